package index

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"slices"

	"graph/lang"
	"graph/source"
	"graph/source/content"
)

// installedPiece is something that `graph install` has put in a file.
type installedPiece struct {
	Path, Format string
	Seed         bool
}

func (p Project) installedPieces() []installedPiece {
	var receipt struct{ Pieces []installedPiece }
	// Most projects have no receipt, and `graph status` reports a broken one.
	text, err := content.Read(p.Root, source.Entry{Path: source.InstallReceipt})
	if err != nil || json.Unmarshal(text, &receipt) != nil {
		return nil
	}
	return receipt.Pieces
}

// installedFiles lists the files that are wholly the work of `graph install`. They say nothing of the project.
func (p Project) installedFiles() (paths []string) {
	for _, piece := range p.installedPieces() {
		if piece.Format == "file" && !piece.Seed || piece.Format == "markdown" && p.holdsOnlyOurSection(piece.Path) {
			paths = append(paths, piece.Path)
		}
	}
	return paths
}

// ownFiles tells which files of a diff are our outputs or installed. Beside the receipt, so are those that we share.
func (p Project) ownFiles(changed []string) func(path string) bool {
	own := append(p.installedFiles(), source.InstallReceipt)
	if slices.Contains(changed, source.InstallReceipt) {
		for _, piece := range p.installedPieces() {
			own = append(own, piece.Path)
		}
	}
	return func(path string) bool {
		return slices.Contains(own, path) || isWithin(filepath.Join(p.Root, path), p.Out)
	}
}

func (p Project) holdsOnlyOurSection(path string) bool {
	if !filepath.IsLocal(path) {
		return false
	}
	text, err := content.Read(p.Root, source.Entry{Path: path})
	return err == nil && len(bytes.TrimSpace(lang.Searchable(path, text))) == 0
}
