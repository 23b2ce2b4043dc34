package store

import (
	"graph/graph"
	"graph/source"
)

// Manifest says which state of the tree a store reflects.
type Manifest struct {
	// Files, and Hashes of their texts, are indexed by FileID. A free id has an empty Path.
	Files  []graph.File
	Hashes []uint64
	// Packages are the third-party packages, by name.
	Packages []Package
	Listing  source.Listing
	// Rejected are the listed files that could not be read or parsed, and
	// Unlinked those that could not be linked. Both are sorted by path.
	Rejected, Unlinked []source.Skip
	// Timeouts counts, by path, the times that parsing a file as it is now has run out of time.
	Timeouts map[string]int
	// Clustered is false if files have changed since the communities were found.
	Clustered bool
}

// Package is a third-party package and the number of files that lead to it.
type Package struct {
	Name  string
	Users int
}
