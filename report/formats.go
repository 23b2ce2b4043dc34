package report

import (
	"io"

	"graph/report/export"
	"graph/report/outline"
	"graph/report/wiki"
)

// Format is one form of export: a single file if it has Write, or else a folder.
type Format struct {
	Name, Description string
	// Default is its name in the output folder.
	Default string
	Write   func(io.Writer, *export.View) error
	Files   func(*export.View) (export.Files, error)
	// Shared marks the formats that several projects can load into one database.
	Shared bool
}

// Formats lists every form of export.
func Formats() []Format {
	return []Format{
		{"json", "Node-link JSON, as NetworkX and graphify read it", JSONFile, export.JSON, nil, false},
		{"graphml", "GraphML, for Gephi, yEd and NetworkX", "graph.graphml", export.GraphML, nil, false},
		{"cypher", "MERGE statements for Neo4j", "cypher.txt", export.Cypher, nil, true},
		{"neo4j-csv", "CSV files for Neo4j's bulk importer", "neo4j", nil, export.Neo4jCSV, true},
		{"dot", "Graphviz source with every node", "graph.dot", export.Dot, nil, false},
		{"mermaid", "A Mermaid flowchart, as fine as stays readable", "graph.mmd", export.Mermaid, nil, false},
		{"svg", "A picture, as fine as stays readable", "graph.svg", export.SVG, nil, false},
		{"obsidian", "An Obsidian vault with a note for each symbol", "obsidian", nil, export.Obsidian, false},
		{"wiki", "The wiki's Markdown pages", WikiFolder, nil, wikiFiles, false},
		{"html", "The interactive page", PageFile, exportPage, nil, false},
	}
}

func wikiFiles(v *export.View) (export.Files, error) {
	return wiki.Files(outline.New(v.Dense, v.Clustering), v.SourceRoot), nil
}
