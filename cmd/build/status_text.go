package build

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"

	"graph/cmd/cli"
	"graph/index"
	"graph/query"
	"graph/source"
)

type statusReport struct {
	*index.Status
	Sections map[string][]string `json:"sections"`
	all      bool
}

func (s *statusReport) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s in %s\nOutputs in %s: %s\n", query.Count(s.Files, "file"), s.Root, cli.ShortPath(s.Out),
		s.freshness())
	if len(s.Exclude) > 0 {
		fmt.Fprintf(&text, "Excluded: %q\n", s.Exclude)
	}
	s.writeLanguages(&text)
	s.writeUnread(&text)
	s.writeSkips(&text, "Skipped", s.Skipped)
	s.writeSkips(&text, "Not UTF-8", s.Detected)
	s.writeSkips(&text, "Calls not linked", s.Unlinked)
	if len(s.SyntaxErrors) > 0 {
		places := make([]string, len(s.SyntaxErrors))
		for i, e := range s.SyntaxErrors {
			places[i] = fmt.Sprintf("%s:%d", e.Path, e.Line)
		}
		fmt.Fprintf(&text, "\nSyntax errors in %s (the rest of each is indexed):\n", query.Count(len(places), "file"))
		s.writeList(&text, "  ", places)
	}
	for _, title := range slices.Sorted(maps.Keys(s.Sections)) {
		fmt.Fprintf(&text, "\n%s:\n  %s\n", title, strings.Join(s.Sections[title], "\n  "))
	}
	return text.String()
}

func (s *statusReport) freshness() string {
	switch {
	case len(s.StaleOutputs) > 0:
		return "stale (" + cli.SomeOf(s.StaleOutputs) + ")"
	case s.Outputs == index.Stale:
		return "stale; run 'graph update'"
	case s.Outputs == index.Unverified:
		return "not written in this checkout; 'graph status --check' compares them"
	case s.Page == index.Stale:
		return "current, but for graph.html; 'graph update' renews it"
	default:
		return "current"
	}
}

func (s *statusReport) writeLanguages(text *strings.Builder) {
	if len(s.Languages) == 0 {
		return
	}
	table := tabwriter.NewWriter(text, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprint(table, "\nLanguage\tFiles\tLines\tSymbols\tCall sites\n")
	for _, l := range s.Languages {
		calls := "0"
		if total := int64(l.Calls.Linked) + int64(l.Calls.External) + int64(l.Calls.Unresolved); total > 0 {
			share := func(n uint32) float64 { return 100 * float64(n) / float64(total) }
			calls = fmt.Sprintf("%s: %.0f%% linked, %.0f%% external, %.0f%% unresolved",
				humanize.Comma(total), share(l.Calls.Linked), share(l.Calls.External), share(l.Calls.Unresolved))
		}
		if l.Unparsed == l.Files {
			calls = "no grammar: found by words only"
		}
		_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", l.Name,
			humanize.Comma(int64(l.Files)), humanize.Comma(int64(l.Lines)), humanize.Comma(int64(l.Symbols)), calls)
	}
	_ = table.Flush()
}

func (s *statusReport) writeUnread(text *strings.Builder) {
	const shownKinds = 12
	if len(s.Unread) == 0 {
		return
	}
	var kinds []string
	files, others := 0, 0
	for i, group := range s.Unread {
		if files += len(group.Paths); i < shownKinds {
			kinds = append(kinds, fmt.Sprintf("%s (%d)", query.Printable(group.Kind), len(group.Paths)))
		} else {
			others += len(group.Paths)
		}
	}
	if others > 0 {
		kinds = append(kinds, fmt.Sprintf("and %d more", others))
	}
	fmt.Fprintf(text, "\nNot indexed, %s of other kinds", query.Count(files, "text file"))
	if !s.all {
		fmt.Fprintf(text, " (--all names them):\n  %s\n", strings.Join(kinds, ", "))
		return
	}
	text.WriteString(":\n")
	for _, group := range s.Unread {
		fmt.Fprintf(text, "  %s (%d):\n", query.Printable(group.Kind), len(group.Paths))
		s.writeList(text, "    ", group.Paths)
	}
}

func (s *statusReport) writeSkips(text *strings.Builder, title string, skips []source.Skip) {
	if len(skips) == 0 {
		return
	}
	byReason := map[string][]string{}
	for _, skip := range skips {
		byReason[skip.Reason] = append(byReason[skip.Reason], skip.Path)
	}
	fmt.Fprintf(text, "\n%s:\n", title)
	for _, reason := range slices.Sorted(maps.Keys(byReason)) {
		fmt.Fprintf(text, "  %s (%d):\n", query.Printable(reason), len(byReason[reason]))
		s.writeList(text, "    ", byReason[reason])
	}
}

func (s *statusReport) writeList(text *strings.Builder, indent string, items []string) {
	for i, item := range items {
		if i == cli.ShownItems && !s.all {
			fmt.Fprintf(text, "%sand %d more (--all names them)\n", indent, len(items)-i)
			return
		}
		fmt.Fprintf(text, "%s%s\n", indent, query.Printable(item))
	}
}
