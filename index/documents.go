package index

import (
	"path/filepath"
	"slices"

	"graph/source"
	"graph/source/content"
	"graph/store"
	"graph/store/output"
)

// useDocuments makes this process keep the text of the project's documents in its cache, unless a link is in the way.
func (p Project) useDocuments() (_ content.Documents, ok bool) {
	documents := content.Documents{Folder: filepath.Join(p.Cache(), "documents"), Version: store.Version}
	if ok = output.RefuseLinks(p.trusted(), documents.Folder) == nil; ok {
		documents.UseFor(p.Root)
	}
	return documents, ok
}

// sweepDocuments forgets those that are gone or get another try. A build forgets all.
func (r *run) sweepDocuments(listing *source.Listing, retry []string) {
	if documents, ok := r.useDocuments(); ok {
		documents.KeepOnly(listing.Files, func(path string) bool { return !r.anew && !slices.Contains(retry, path) })
	}
}
