package live

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"slices"
	"sync"

	"graph/agents/catalog"
	"graph/graph"
	"graph/index"
	"graph/query"
	"graph/query/ask"
	"graph/query/history"
	"graph/query/impact"
	"graph/report"
	"graph/report/page"
)

// site answers the page's requests. It holds the store only while it does.
type site struct {
	project index.Project
	// rendered is the page for the tree with that version.
	lock     sync.Mutex
	version  string
	rendered bytes.Buffer
}

var errNotIndexed = errors.New("no such file is indexed")

func fail(w http.ResponseWriter, err error) {
	status := http.StatusInternalServerError
	if _, misused := errors.AsType[ask.UsageError](err); misused {
		status = http.StatusBadRequest
	} else if errors.Is(err, errNotIndexed) {
		status = http.StatusNotFound
	}
	http.Error(w, err.Error(), status)
}

func (s *site) servePage(w http.ResponseWriter, r *http.Request) {
	s.lock.Lock()
	defer s.lock.Unlock()
	version, err := index.TreeVersion(r.Context(), s.project)
	if err == nil && version != s.version {
		s.version = ""
		s.rendered.Reset()
		formats := report.Formats()
		html := formats[slices.IndexFunc(formats, func(f report.Format) bool { return f.Default == report.PageFile })]
		_, _, err = index.WriteExport(r.Context(), s.project, index.ReadOptions{},
			index.Export{Format: html, Stream: &s.rendered})
	}
	if err != nil {
		fail(w, err)
		return
	}
	s.version = version
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	// The page's script runs once all is parsed, and this makes it live. Marshal escapes what could end the element.
	state, _ := json.Marshal(map[string]string{"version": version, "project": filepath.Base(s.project.Root)})
	head, rest, _ := bytes.Cut(s.rendered.Bytes(), []byte(page.OfflinePolicy)) // the server has its own
	_, _ = fmt.Fprintf(w, `%s%s<script type="application/json" id="live">%s</script>`, head, rest, state)
}

func serveHighlighter(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	_, _ = io.WriteString(w, page.Highlighter)
}

func (s *site) serveVersion(w http.ResponseWriter, r *http.Request) {
	version, err := index.TreeVersion(r.Context(), s.project)
	writeJSON(w, version, err)
}

func writeJSON(w http.ResponseWriter, value any, err error) {
	if err != nil {
		fail(w, err)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value)
}

// answering computes a value from the fresh graph.
func (s *site) answering(compute func(*http.Request, *graph.Graph) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var value any
		err := index.Read(r.Context(), s.project, index.ReadOptions{}, func(g *graph.Graph) (err error) {
			value, err = compute(r, g)
			return err
		})
		writeJSON(w, value, err)
	})
}

// use is a symbol that a line leads to.
type use struct {
	Line uint32 `json:"line"`
	Name string `json:"name"`
	ID   string `json:"id"`
	// Crossing is the relation, if the line names the symbol only by a key.
	Crossing string `json:"crossing,omitempty"`
}

// source looks a path up in the graph, so that no other file can be read.
func (s *site) source(r *http.Request, g *graph.Graph) (any, error) {
	path := r.FormValue("path")
	file := graph.FileID(max(0, slices.IndexFunc(g.Files(), func(f graph.File) bool { return f.Path == path })))
	if file == graph.Outside {
		return nil, errNotIndexed
	}
	if g.Files()[file].Traits&graph.OnlyKeys != 0 {
		return nil, fmt.Errorf("%w as source: the values of settings are never shown", errNotIndexed)
	}
	excerpt, err := query.Source(s.project.Root, g, graph.NewNodeID(file, 0))
	if err != nil {
		return nil, err
	}
	uses := []use{}
	for _, edge := range g.Links(file).Edges {
		if n := g.Node(edge.To); n != nil && edge.To.File() != graph.Outside {
			u := use{Line: edge.Line, Name: n.Name, ID: g.PublicID(edge.To)}
			if edge.Relation.IsCrossing() {
				u.Crossing = edge.Relation.String()
			}
			uses = append(uses, u)
		}
	}
	return map[string]any{"lines": excerpt.Lines, "uses": uses}, nil
}

func (s *site) matches(r *http.Request, g *graph.Graph) (any, error) {
	return ask.Question(g, r.FormValue("q"), ask.Options{Root: s.project.Root})
}

func (s *site) impact(r *http.Request, _ *graph.Graph) (verdict any, err error) {
	const limit = 200
	revisions := history.Revisions{Omit: catalog.IsArtifact}
	err = index.ReadDiff(r.Context(), s.project, index.ReadOptions{}, revisions, func(graphs history.Graphs) error {
		verdict, err = impact.OfDiff(graphs, impact.Options{Limit: limit})
		return err
	})
	return verdict, err
}
