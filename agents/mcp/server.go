// Package mcp serves a project's graph over the Model Context Protocol.
package mcp

import (
	"context"
	_ "embed"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"go.yaml.in/yaml/v3"

	"graph/graph"
	"graph/index"
)

//go:embed descriptions.yaml
var descriptions []byte

// Options say which graph to serve.
type Options struct {
	// Dir and Out are given to index.Locate on every call, so the graph may be built after the server starts.
	Dir, Out string
	// File is a graph.json to answer from instead.
	File    string
	Version string
}

// Serve answers one client until its input ends. It holds the store only while it answers.
func Serve(ctx context.Context, in io.Reader, out io.Writer, options Options) error {
	s := &server{options: options}
	if err := yaml.Unmarshal(descriptions, &s.descriptions); err != nil {
		return err
	}
	s.Server = sdk.NewServer(
		&sdk.Implementation{Name: "graph", Version: options.Version},
		&sdk.ServerOptions{Instructions: s.descriptions["server"]},
	)
	s.addTools()
	s.addResources()
	return s.Run(ctx, &stdio{in: in, out: out})
}

type server struct {
	options      Options
	descriptions map[string]string
	*sdk.Server
}

// call is one request's view of a project.
type call struct {
	ctx     context.Context
	project index.Project
	g       *graph.Graph
	notes   []string
}

// read computes a text from the fresh graph of the project at dir, or of the server's own.
func (s *server) read(ctx context.Context, dir string, compute func(*call) (string, error)) (text string, err error) {
	// One bad request must not take the client's session down.
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal error: %v", fault)
		}
	}()
	project, err := s.locate(dir)
	if err != nil {
		return "", err
	}
	err = index.Read(ctx, project, index.ReadOptions{}, func(g *graph.Graph) (err error) {
		c := &call{ctx: ctx, project: project, g: g}
		text, err = compute(c)
		text = strings.Join(append(c.notes, strings.TrimRight(text, "\n")), "\n")
		return err
	})
	return text, err
}

func (s *server) locate(dir string) (index.Project, error) {
	switch {
	case dir == "" && s.options.File != "":
		return index.LocateByJSON(s.options.File)
	case dir == "":
		return index.Locate(s.options.Dir, s.options.Out)
	case !filepath.IsAbs(dir):
		dir = filepath.Join(s.options.Dir, dir)
	}
	return index.Locate(dir, "")
}
