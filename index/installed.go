package index

import (
	"bytes"
	"encoding/json"
	"path/filepath"

	"graph/agents"
	"graph/agents/merge"
	"graph/parse"
	"graph/source"
	"graph/source/content"
)

// installedFiles lists the files that are wholly the work of `graph install`. They say nothing of the project.
func (p Project) installedFiles() (paths []string) {
	var receipt struct {
		Pieces []struct {
			Path   string
			Format merge.Format
			Seed   bool
		}
	}
	// Most projects have no receipt, and `graph status` reports a broken one.
	if text, err := agents.ReadText(p.Root, agents.Receipt); err != nil || json.Unmarshal([]byte(text), &receipt) != nil {
		return nil
	}
	for _, piece := range receipt.Pieces {
		if piece.Format == merge.Whole && !piece.Seed || piece.Format == merge.Markdown && p.holdsOnlyOurSection(piece.Path) {
			paths = append(paths, piece.Path)
		}
	}
	return paths
}

func (p Project) holdsOnlyOurSection(path string) bool {
	if !filepath.IsLocal(path) {
		return false
	}
	text, err := content.Read(p.Root, source.Entry{Path: path})
	return err == nil && len(bytes.TrimSpace(parse.Searchable(path, text))) == 0
}
