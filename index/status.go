package index

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"graph/graph"
	"graph/report"
	"graph/source"
	"graph/store"
	"graph/store/output"
)

// Status says what a graph holds, what it lacks, and whether its outputs are current.
type Status struct {
	Root  string `json:"root"`
	Out   string `json:"out"`
	Files int    `json:"files"`
	// Languages come largest first.
	Languages    []Language    `json:"languages"`
	Exclude      []string      `json:"exclude"`
	Skipped      []source.Skip `json:"skipped"`
	Unlinked     []source.Skip `json:"unlinked"`
	SyntaxErrors []SyntaxError `json:"syntax_errors"`
	// Detected names the files that are not UTF-8 and do not say what they are, with how each was read.
	Detected []source.Skip `json:"detected_encodings"`
	// Unread are the text files of kinds that the graph does not hold, most first. Binary counts the other files.
	Unread []FileGroup `json:"not_indexed"`
	Binary int         `json:"binary_files"`
	// Outputs leaves graph.html aside, since hooks do not rewrite it.
	Outputs Freshness `json:"outputs"`
	Page    Freshness `json:"page"`
	// StaleOutputs names the files that an update would change, if they were compared.
	StaleOutputs []string `json:"stale_outputs"`
}

// Language sums up the files of one language.
type Language struct {
	Name    string           `json:"name"`
	Files   int              `json:"files"`
	Lines   int              `json:"lines"`
	Symbols int              `json:"symbols"`
	Calls   graph.CallCounts `json:"calls"`
	// Unparsed counts the files that no grammar reads, which are found by their words alone.
	Unparsed int `json:"unparsed"`
}

// SyntaxError places the first syntax error of a file. The rest of the file is in the graph.
type SyntaxError struct {
	Path string `json:"path"`
	Line uint32 `json:"line"`
}

// Freshness says whether outputs reflect the tree.
type Freshness string

// The values of Freshness.
const (
	Current Freshness = "current"
	Stale   Freshness = "stale"
	// Unverified outputs were not written in this checkout.
	Unverified Freshness = "unverified"
	Missing    Freshness = "missing"
)

// Inspect refreshes the store and describes it. With compare it makes the outputs
// in memory, where it must, to tell for certain whether they are stale.
func Inspect(ctx context.Context, project Project, options ReadOptions, compare bool) (*Status, error) {
	remembered, err := project.loadSettings()
	if err != nil {
		return nil, err
	}
	var status *Status
	err = project.read(ctx, options, func(v view) error {
		status = describe(v.Manifest())
		shared := project.sharedOutputs(ctx, Options{})
		if err := project.compareTrees(ctx, shared, &v.Manifest().Listing); err != nil {
			return err
		}
		status.Outputs, status.Page = project.freshness(v.Manifest(), shared)
		err := project.accountForRest(ctx, v.Manifest(), status)
		if err == nil && compare && status.Outputs != Current {
			err = project.compareOutputs(ctx, v, shared, status)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	status.Root, status.Out, status.Exclude = project.Root, project.Out, append([]string{}, remembered.Exclude...)
	return status, nil
}

func describe(m *store.Manifest) *Status {
	s := &Status{
		Languages: []Language{}, SyntaxErrors: []SyntaxError{}, StaleOutputs: []string{},
		Detected: []source.Skip{}, Unread: []FileGroup{},
		Skipped:  skipped(m),
		Unlinked: append([]source.Skip{}, m.Unlinked...),
	}
	for _, file := range m.Files {
		if file.Path != "" {
			s.add(file)
		}
	}
	slices.SortFunc(s.Languages, func(a, b Language) int {
		return cmp.Or(b.Lines-a.Lines, cmp.Compare(a.Name, b.Name))
	})
	sortSkips(s.Unlinked)
	sortSkips(s.Detected)
	slices.SortFunc(s.SyntaxErrors, func(a, b SyntaxError) int { return cmp.Compare(a.Path, b.Path) })
	return s
}

// skipped lists what the walk passed over and what could not be read or parsed. It is never nil.
func skipped(m *store.Manifest) []source.Skip {
	return sortSkips(append(append([]source.Skip{}, m.Listing.Skipped...), m.Rejected...))
}

func (s *Status) add(file graph.File) {
	if file.Traits&graph.Manifest != 0 {
		file.Language = "manifests"
	}
	i := slices.IndexFunc(s.Languages, func(l Language) bool { return l.Name == file.Language })
	if i < 0 {
		i, s.Languages = len(s.Languages), append(s.Languages, Language{Name: file.Language})
	}
	language := &s.Languages[i]
	s.Files++
	language.Files++
	if file.Traits&graph.Unparsed != 0 {
		language.Unparsed++
	}
	language.Lines += int(file.Lines)
	language.Symbols += int(file.NodeCount) - 1
	language.Calls.Add(file.Calls)
	if file.Unfinished {
		s.Unlinked = append(s.Unlinked, source.Skip{Path: file.Path, Reason: "too intricate to link to the end"})
	}
	if file.Encoding != "" {
		s.Detected = append(s.Detected, source.Skip{Path: file.Path, Reason: file.Encoding})
	}
	if file.ErrorLine > 0 {
		s.SyntaxErrors = append(s.SyntaxErrors, SyntaxError{file.Path, file.ErrorLine})
	}
}

// freshness goes by the ledger of the last run, without making the outputs.
func (p Project) freshness(m *store.Manifest, shared *sharing) (outputs, page Freshness) {
	ledger := output.ReadLedger(p.Out)
	switch {
	case len(ledger.Files) == 0:
		outputs = Unverified
	case p.ledgerHolds(m, shared, true):
		outputs = Current
	default:
		outputs = Stale
	}
	if _, err := os.Lstat(filepath.Join(p.Out, report.PageFile)); errors.Is(err, fs.ErrNotExist) {
		return outputs, Missing
	}
	if outputs == Current && !ledger.Names()[report.PageFile] {
		return outputs, Stale
	}
	return outputs, outputs
}

func (p Project) compareOutputs(ctx context.Context, v view, shared *sharing, status *Status) error {
	o, err := p.cluster(v, Options{})
	if err != nil {
		return err
	}
	folder, err := output.Compare(ctx, p.Out)
	if err != nil {
		return err
	}
	defer folder.Close()
	if _, err := p.write(ctx, folder, o, shared, Options{NoViz: true, compareOnly: true}); err != nil {
		return err
	}
	status.Outputs, status.StaleOutputs = Current, append(status.StaleOutputs, folder.Changed()...)
	if len(status.StaleOutputs) > 0 {
		status.Outputs = Stale
	}
	return nil
}
