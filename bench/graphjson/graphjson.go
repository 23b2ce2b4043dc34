// Package graphjson reads as much of graph.json as the scorers need. It shares no code with the writer that it judges.
package graphjson

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
)

// Graph is a graph.json.
type Graph struct {
	Nodes []Node
	Links []Link
}

// A Node is a file or a symbol.
type Node struct {
	ID, Label string
	File      string `json:"source_file"`
	Location  string `json:"source_location"`
	// Span is the first and the last line.
	Span [2]int
}

// Line is where the node is declared, or 0.
func (n Node) Line() int {
	line, _ := strconv.Atoi(strings.TrimPrefix(n.Location, "L"))
	return line
}

// A Link is an edge between the ids of two nodes.
type Link struct{ Source, Target, Relation, Confidence string }

// Read leaves out the links that are marked as guesses.
func Read(path string) (g Graph, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return g, err
	}
	if err := json.Unmarshal(text, &g); err != nil {
		return g, fmt.Errorf("%s: %w", path, err)
	}
	g.Links = slices.DeleteFunc(g.Links, func(l Link) bool { return l.Confidence == "AMBIGUOUS" })
	return g, nil
}
