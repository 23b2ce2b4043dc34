package install

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"graph/agents/merge"
	"graph/source"
)

// receipt records what was installed, so that it can be told from the user's own work.
type receipt struct {
	Version   string   `json:"version"`
	Platforms []string `json:"platforms,omitempty"`
	Kits      []string `json:"kits,omitempty"`
	Languages []string `json:"languages,omitempty"`
	// Created lists the files and folders that were not there before.
	Created []string `json:"created,omitempty"`
	// Pieces are in the order of writing, and are removed in reverse.
	Pieces []*piece `json:"pieces"`
}

// piece is one thing that we put in a file.
type piece struct {
	Path string `json:"path"`
	merge.Slot
	// For names the platforms and kits that need it.
	For    []string `json:"for,omitempty"`
	Digest string   `json:"digest"`
	// A Seed is written once, for the user to change.
	Seed bool `json:"seed,omitempty"`
	merge.Undo

	text string
}

func digest(canonical string) string {
	sum := sha256.Sum256([]byte(canonical))
	return hex.EncodeToString(sum[:8])
}

// find returns the piece that has the same place as like, or nil.
func find(pieces []*piece, like *piece) *piece {
	for _, p := range pieces {
		if p.Path == like.Path && p.Format == like.Format && slices.Equal(p.Key, like.Key) {
			return p
		}
	}
	return nil
}

// addShared adds a piece, or only its owners if another has its place.
func addShared(pieces []*piece, next *piece) []*piece {
	if shared := find(pieces, next); shared != nil {
		shared.For = union(shared.For, next.For)
		return pieces
	}
	return append(pieces, next)
}

func parseReceipt(raw string) (r receipt, err error) {
	text, err := source.Decode([]byte(raw))
	if err == nil {
		err = json.Unmarshal(text, &r)
	}
	if err != nil {
		return r, fmt.Errorf("does not parse: %w", err)
	}
	r.Pieces = slices.DeleteFunc(r.Pieces, func(p *piece) bool { return p == nil })
	return r, nil
}

// String gives each piece one line, to keep the diffs of a committed receipt short.
func (r *receipt) String() string {
	var pieces []string
	for _, p := range r.Pieces {
		line, _ := json.Marshal(p) // strings and numbers cannot fail
		pieces = append(pieces, "\n    "+string(line))
	}
	head := *r
	head.Pieces = nil
	text, _ := json.MarshalIndent(head, "", "  ")
	return strings.TrimSuffix(string(text), "null\n}") + "[" + strings.Join(pieces, ",") + "\n  ]\n}\n"
}

func union(lists ...[]string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(lists...))))
}

func without(list, unwanted []string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(s string) bool { return slices.Contains(unwanted, s) })
}

func common(a, b []string) []string { return without(a, without(a, b)) }

// what names a piece in a message.
func (p *piece) what() string {
	switch p.Format {
	case merge.Whole:
		return "a file"
	case merge.Markdown:
		return "a graph section"
	default:
		return strings.Join(p.Key, ".")
	}
}
