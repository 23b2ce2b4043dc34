// Package syntax runs tree-sitter and copies its tree, in one cgo call, into a
// flat array that Go walks at no further cost.
//
// tree.go and selector.go read that array. abridge.go spares tree-sitter the text
// that tells it nothing, and handwritten.go fills the array without tree-sitter.
package syntax

// #include "flatten.h"
import "C"

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"
	"unsafe"

	sitter "github.com/smacker/go-tree-sitter"
)

// maxDepth bounds recursion; what lies deeper counts as a syntax error.
const maxDepth = 2000

// timeLimit, in processor time, stops the error recovery that some inputs make quadratic or endless. It allows hundreds
// of times what sound text needs, and yet a small, half-typed file cannot hold up a query for long.
func timeLimit(bytes int) time.Duration {
	return min(2*time.Second+time.Duration(bytes)*50*time.Microsecond, 20*time.Second)
}

// ErrTimeLimit means that a parse used up its processor time.
var ErrTimeLimit = errors.New("parsing took too long")

// Release gives the system back the memory of the trees parsed so far.
func Release() { C.release_memory() }

type (
	flat   = C.Flat
	cUint  = C.uint32_t
	cShort = C.uint16_t
)

// Grammar is a tree-sitter language with its names at hand.
type Grammar struct {
	language *sitter.Language
	// own is a handwritten parser, used in place of language.
	own    *handwritten
	filler Filler
	// Kinds and Fields are indexed by the numbers in the tree.
	Kinds, Fields []string
	parsers       sync.Pool
}

// NewGrammar reads the names of a language.
func NewGrammar(language *sitter.Language, filler Filler) *Grammar {
	g := &Grammar{language: language, filler: filler, Fields: []string{""}}
	for symbol := range language.SymbolCount() {
		g.Kinds = append(g.Kinds, language.SymbolName(sitter.Symbol(symbol)))
	}
	g.Kinds = append(g.Kinds, "ERROR")
	for language.FieldName(len(g.Fields)) != "" {
		g.Fields = append(g.Fields, language.FieldName(len(g.Fields)))
	}
	return g
}

// Bare parses all of a text and drops the tree, to measure what parsing alone costs.
func (g *Grammar) Bare(text []byte) error {
	if g.own != nil {
		g.own.draft(string(text))
		return nil
	}
	tree, err := g.parse(text)
	if err == nil {
		tree.Close()
	}
	return err
}

// Parse fills t, reusing its memory. The tree refers to text, which must not change.
func (g *Grammar) Parse(text []byte, t *Tree) error {
	*t = Tree{grammar: g, Text: unsafe.String(unsafe.SliceData(text), len(text)), nodes: t.nodes[:0],
		abridged: t.abridged}
	if g.own != nil {
		g.own.fill(t)
		return nil
	}
	if g.filler == (Filler{}) {
		return g.fill(text, t)
	}
	t.abridged.abridge(g.filler, t.Text)
	if err := g.fill(t.abridged.short, t); err != nil {
		return err
	}
	if !t.abridged.confirmedBy(t) {
		return g.fill(text, t)
	}
	t.abridged.restore(t)
	return nil
}

// fill parses text with tree-sitter, and copies the result into t.
func (g *Grammar) fill(text []byte, t *Tree) error {
	tree, err := g.parse(text)
	if err != nil {
		return err
	}
	defer tree.Close()
	// The binding's node starts with the C struct that it wraps.
	root := *(*C.TSNode)(unsafe.Pointer(tree.RootNode()))
	room := int(C.ts_node_descendant_count(root))
	all := slices.Grow(t.nodes[:0], room)[:room]
	done := C.flatten(root, &all[0], C.uint32_t(room), maxDepth)
	t.nodes, t.comments, t.ErrorLine = all[:done.nodes], all[room-int(done.comments):], uint32(done.error_line)
	slices.Reverse(t.comments)
	return nil
}

func (g *Grammar) parse(text []byte) (*sitter.Tree, error) {
	limit := timeLimit(len(text))
	return g.parseWithin(text, limit, limit+limit/4)
}

// parseWithin gives up only when one attempt has used the limit in processor time. tree-sitter stops by the wall
// clock, which also runs while the process is paused or waits for a core, so each new attempt gets longer.
func (g *Grammar) parseWithin(text []byte, limit, wallTime time.Duration) (*sitter.Tree, error) {
	parser, pooled := g.parsers.Get().(*sitter.Parser)
	if !pooled {
		parser = sitter.NewParser()
		parser.SetLanguage(g.language)
	}
	defer g.parsers.Put(parser)
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for ; ; wallTime *= 2 {
		began := C.thread_nanoseconds()
		parser.SetOperationLimit(int(wallTime.Microseconds()))
		// A context that can be cancelled may leave the parser's cancel flag set for good.
		tree, err := parser.ParseCtx(context.Background(), nil, text)
		if !errors.Is(err, sitter.ErrOperationLimit) {
			return tree, err
		}
		parser.Reset() // a parse that is resumed may recover from errors in another way
		if time.Duration(C.thread_nanoseconds()-began) >= limit {
			return nil, ErrTimeLimit
		}
	}
}
