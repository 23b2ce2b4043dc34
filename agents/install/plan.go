// Package install sets coding agents up to use the graph, and undoes that. It
// works out a whole Plan in memory first, so that a refusal writes nothing.
package install

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"graph/agents/catalog"
	"graph/agents/merge"
)

// Selection names platforms and kits.
type Selection struct {
	Platforms, Kits []string
	// ReplaceGraphify has an install take graphify's files out first.
	ReplaceGraphify bool
}

// Empty reports whether nothing is named.
func (s Selection) Empty() bool { return len(s.Platforms)+len(s.Kits) == 0 }

// Validate checks the names.
func (s Selection) Validate() error {
	if unknown := without(s.Platforms, catalog.PlatformNames()); len(unknown) > 0 {
		return fmt.Errorf("no platform %q: choose from %s", unknown[0], strings.Join(catalog.PlatformNames(), ", "))
	}
	for _, kit := range s.Kits {
		if _, err := catalog.FindWorkflow(kit); err != nil {
			return err
		}
	}
	return nil
}

// Plan is the changes to one scope.
type Plan struct {
	// Dropped lists the kits that an uninstall removes.
	Dropped []string

	scope   Scope
	receipt receipt
	// recorded is the receipt as it was found.
	recorded string
	files    map[string]*file
	// kept are the paths of our pieces that the user has edited.
	kept   []string
	faults []error
}

// file is a file's text before and after the plan.
type file struct {
	before, after string
	existed       bool
	faulty        bool
}

func newPlan(scope Scope) (*Plan, error) {
	p := &Plan{scope: scope, files: map[string]*file{}}
	if f := p.open(scope.receipt); f.existed {
		var err error
		if p.receipt, err = parseReceipt(f.before); err != nil {
			p.fail(scope.receipt, err)
		}
	}
	p.recorded = p.receipt.String()
	// Since the last install, a file may have become a link to another.
	pieces := p.receipt.Pieces
	p.receipt.Pieces = nil
	for _, old := range pieces {
		old.Path = scope.follow(old.Path)
		p.receipt.Pieces = addShared(p.receipt.Pieces, old)
	}
	return p, p.refusal()
}

// Install plans to add a selection to what the scope has, and to bring all of it
// up to this version. With no platforms named it serves those in use. Languages
// are those of the graph; nil keeps the recorded ones.
func Install(scope Scope, add Selection, languages []string, version string) (*Plan, error) {
	p, err := newPlan(scope)
	if err != nil {
		return nil, err
	}
	r := &p.receipt
	if len(add.Platforms) == 0 {
		add.Platforms = p.inUse()
	}
	if r.Platforms = union(r.Platforms, add.Platforms); len(r.Platforms) == 0 {
		r.Platforms = []string{"agents", copilot}
	}
	if r.Kits = union(r.Kits, add.Kits); len(r.Kits) > 0 {
		r.Platforms = union(r.Platforms, []string{copilot})
		if languages != nil {
			r.Languages = withInstructions(languages)
		}
	}
	// A name that this version lacks came from a newer one, whose files must not be taken for obsolete.
	if err := p.Selection().Validate(); err != nil {
		return nil, scope.fault(scope.receipt, err)
	}
	if add.ReplaceGraphify {
		p.removeGraphify()
	}
	wanted := p.wanted()
	p.removeWhere(func(old *piece) bool { return find(wanted, old) == nil })
	for _, piece := range wanted {
		p.put(piece)
	}
	p.record(version)
	return p, p.refusal()
}

// Uninstall plans to remove a selection, or everything if it is empty.
func Uninstall(scope Scope, drop Selection) (*Plan, error) {
	p, err := newPlan(scope)
	if err != nil {
		return nil, err
	}
	r := &p.receipt
	if drop.Empty() {
		drop.Platforms = r.Platforms
	}
	if slices.Contains(drop.Platforms, copilot) {
		drop.Kits = r.Kits
	}
	p.Dropped = common(r.Kits, drop.Kits)
	r.Platforms, r.Kits = without(r.Platforms, drop.Platforms), without(r.Kits, drop.Kits)
	if len(r.Kits) == 0 {
		r.Languages = nil
	}
	p.removeWhere(func(old *piece) bool {
		old.For = without(old.For, slices.Concat(drop.Platforms, drop.Kits))
		return len(old.For) == 0
	})
	p.record(r.Version)
	return p, p.refusal()
}

// Selection is what the scope has once the plan is applied.
func (p *Plan) Selection() Selection {
	return Selection{Platforms: p.receipt.Platforms, Kits: p.receipt.Kits}
}

// wanted renders every piece that the receipt's platforms and kits need.
func (p *Plan) wanted() (pieces []*piece) {
	add := func(platform, owner string, files []catalog.File) {
		for _, f := range files {
			if path := p.place(catalog.Platforms()[platform], f); path != "" {
				pieces = addShared(pieces, &piece{
					Path: p.scope.follow(path), Slot: f.Slot, For: []string{owner},
					Digest: digest(f.Canonical(f.Text)), Seed: f.Seed, text: f.Text,
				})
			}
		}
	}
	for _, name := range catalog.PlatformNames() {
		if slices.Contains(p.receipt.Platforms, name) {
			add(name, name, catalog.Platforms()[name].Files)
		}
	}
	for _, name := range p.receipt.Kits {
		if workflow, err := catalog.FindWorkflow(name); err == nil {
			add(copilot, name, workflow.Kit(p.receipt.Languages))
		}
	}
	return pieces
}

// current gives the digest of what stands in a piece's place, or "" if nothing does.
func (p *Plan) current(piece *piece) (sum string, ok bool) {
	f := p.open(piece.Path)
	if f.faulty {
		return "", false
	}
	text, found, err := piece.Get(f.after)
	if err != nil {
		p.fail(piece.Path, err)
	}
	if found {
		sum = digest(text)
	}
	return sum, err == nil
}

// put adds or renews a piece, unless the user has edited it or has something else in its place.
func (p *Plan) put(next *piece) {
	old := find(p.receipt.Pieces, next)
	if old != nil {
		old.For = next.For
	}
	// A whole seed that the user has deleted stays deleted.
	if next.Seed && (p.open(next.Path).existed || old != nil && next.Format == merge.Whole) {
		return
	}
	switch now, ok := p.current(next); {
	case !ok:
	case now == next.Digest:
		// With no record, it was the user's before we came, and stays so.
		if old != nil {
			old.Digest = now
		}
	case now == "":
		next.Undo = p.write(next)
		others := slices.DeleteFunc(p.receipt.Pieces, func(each *piece) bool { return each == old })
		p.receipt.Pieces = append(others, next)
	case old == nil:
		p.fail(next.Path,
			fmt.Errorf("%s is there already, and graph install did not write it; move it away", next.what()))
	case now == old.Digest:
		p.write(next)
		old.Digest = next.Digest
	default:
		p.kept = append(p.kept, next.Path)
	}
}

func (p *Plan) write(piece *piece) merge.Undo {
	f := p.open(piece.Path)
	text, undo, err := piece.Put(f.after, piece.text)
	if err != nil {
		p.fail(piece.Path, err)
	}
	f.after = text
	return undo
}

// removeWhere takes out pieces, but leaves and remembers those that the user has edited.
func (p *Plan) removeWhere(unwanted func(*piece) bool) {
	for i, old := range slices.Backward(slices.Clone(p.receipt.Pieces)) {
		if !unwanted(old) {
			continue
		}
		old.For = nil
		switch now, ok := p.current(old); {
		case !ok:
		case now == old.Digest:
			f := p.open(old.Path)
			if rest, err := old.Remove(f.after, old.Undo); err != nil {
				p.fail(old.Path, err)
			} else if !old.Seed || rest == "" {
				f.after = rest
			}
		case now != "":
			if p.kept = append(p.kept, old.Path); !old.Seed {
				continue
			}
		}
		p.receipt.Pieces = slices.Delete(p.receipt.Pieces, i, i+1)
	}
}

// open reads a file once. One that cannot be read is noted as a fault.
func (p *Plan) open(path string) *file {
	if p.files[path] == nil {
		text, exists, err := p.scope.read(path)
		if p.files[path] = (&file{before: text, after: text, existed: exists}); err != nil {
			p.fail(path, err)
		}
	}
	return p.files[path]
}

// userHas reports whether a path exists that no install created.
func (p *Plan) userHas(path string) bool {
	_, err := os.Lstat(p.scope.onDisk(path))
	return err == nil && !slices.Contains(p.receipt.Created, path)
}

func (p *Plan) fail(path string, err error) {
	p.files[path].faulty = true
	p.faults = append(p.faults, p.scope.fault(path, err))
}

func (p *Plan) refusal() error {
	if len(p.faults) == 0 {
		return nil
	}
	return fmt.Errorf("nothing was changed, because:\n%w", errors.Join(p.faults...))
}
