package index

import (
	"bytes"
	"encoding/json"
	"path/filepath"

	"graph/lang"
	"graph/source"
	"graph/source/content"
)

// installedFiles lists the files that are wholly the work of `graph install`. They say nothing of the project.
func (p Project) installedFiles() (paths []string) {
	var receipt struct {
		Pieces []struct {
			Path, Format string
			Seed         bool
		}
	}
	// Most projects have no receipt, and `graph status` reports a broken one.
	text, err := content.Read(p.Root, source.Entry{Path: source.InstallReceipt})
	if err != nil || json.Unmarshal(text, &receipt) != nil {
		return nil
	}
	for _, piece := range receipt.Pieces {
		if piece.Format == "file" && !piece.Seed || piece.Format == "markdown" && p.holdsOnlyOurSection(piece.Path) {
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
	return err == nil && len(bytes.TrimSpace(lang.Searchable(path, text))) == 0
}
