package grep

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"graph/graph"
	"graph/query"
	"graph/source/secret"
)

// The default bounds of an answer: its matching lines or its files, and its bytes.
const (
	DefaultLimit = 150
	DefaultRoom  = 16_000
)

// Layout says how to show what was found.
type Layout struct {
	// Before and After count the lines of context.
	Before, After int
	// Functions widens the context to the function around each match, as far as so many bytes allow in all.
	Functions int
	// FilesOnly leaves out the lines, and Counts adds their number to each file.
	FilesOnly, Counts bool

	// reach is how many lines of a function are shown on each side of a match.
	reach int
}

// Matches is the answer to a search.
type Matches struct {
	// Lines counts all that match, and Shown those in Files.
	Lines int              `json:"lines"`
	Shown int              `json:"shown"`
	Files query.List[File] `json:"files"`
	// SearchedFiles includes the UnreadFiles, which came after too many matches.
	SearchedFiles int      `json:"searched_files"`
	UnreadFiles   int      `json:"unread_files,omitempty"`
	Unsearched    []string `json:"unsearched,omitempty"`

	layout Layout
}

// File is a file with matches. One that came too late for its lines to be shown has no Groups.
type File struct {
	Path   string  `json:"file"`
	Count  int     `json:"count"`
	Groups []Group `json:"groups,omitempty"`

	shown int
}

// Group is a run of matches within one symbol, or outside all.
type Group struct {
	Symbol *query.Symbol `json:"symbol,omitempty"`
	Lines  []Line        `json:"lines"`
}

// Line is a match or its context, with secrets hidden.
type Line struct {
	Number  int    `json:"line"`
	Text    string `json:"text"`
	Context bool   `json:"context,omitempty"`
}

// Answer shows at most limit lines, or files if that is all it lists; 0 shows all.
// The best files share the lines, so that no one file crowds out the rest.
func (f *Found) Answer(layout Layout, limit int) *Matches {
	const farthest = 60
	for layout.reach = min(layout.Functions, farthest); ; layout.reach = layout.reach * 2 / 3 {
		if m := f.answer(layout, limit); layout.reach == 0 || len(m.Text()) <= layout.Functions {
			return m
		}
	}
}

func (f *Found) answer(layout Layout, limit int) *Matches {
	const leastShare, linesPerNamedFile = 2, 5
	m := &Matches{SearchedFiles: f.searched, UnreadFiles: f.unread, Unsearched: f.unsearched, layout: layout}
	var counts []int
	for _, file := range f.files {
		counts, m.Lines = append(counts, len(file.Matches)), m.Lines+len(file.Matches)
	}
	m.Files = query.Capped(f.files, limit, func(file rankedFile) File {
		return File{Path: file.Path, Count: len(file.Matches)}
	})
	if layout.FilesOnly || layout.Counts {
		return m
	}
	limit = cmp.Or(limit, m.Lines)
	share := max(fairShare(counts, limit), leastShare)
	for i := range m.Files.Items {
		file := &m.Files.Items[i]
		if file.shown = min(file.Count, share, limit-m.Shown); file.shown == 0 {
			m.Files = m.Files.Head(i + limit/linesPerNamedFile)
			break
		}
		file.Groups, m.Shown = f.groups(&f.files[i], file.shown, layout), m.Shown+file.shown
	}
	return m
}

// fairShare is the most that each claim may get, if together they get no more than the total.
func fairShare(claims []int, total int) int {
	for i, claim := range slices.Sorted(slices.Values(claims)) {
		if share := total / (len(claims) - i); claim > share {
			return share
		}
		total -= claim
	}
	return slices.Max(append(claims, 0))
}

// groups reads the best matches of a file again, whole, since a secret that is cut short cannot be recognised.
func (f *Found) groups(file *rankedFile, count int, layout Layout) (groups []Group) {
	order := make([]int, len(file.Matches))
	matches := map[int]*query.TextMatch{}
	for i := range order {
		order[i], matches[int(file.Matches[i].Line)] = i, &file.Matches[i]
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(file.merits[b], file.merits[a]) })
	order = order[:count]
	slices.Sort(order)
	f.g.Texts.Read(file.Path, func(text []byte) {
		lines := strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
		written, last := 0, 0
		for i, index := range order {
			number := int(file.Matches[index].Line)
			var symbol *query.Symbol
			var node *graph.Node
			if id, ok := file.Enclosing(f.g, uint32(number)); ok {
				symbol, node = new(query.Describe(f.g, id)), f.g.Node(id)
				symbol.Signature, symbol.Doc = "", ""
			}
			first, end := file.around(node, number, layout.reach)
			// The function around an earlier match may go on past this one.
			first, last = min(first, number-layout.Before), max(last, end, number+layout.After)
			if i == 0 || !isSame(symbol, groups[len(groups)-1].Symbol) {
				groups = append(groups, Group{Symbol: symbol})
			}
			group, end := &groups[len(groups)-1], min(last, len(lines))
			if i+1 < len(order) {
				end = min(end, int(file.Matches[order[i+1]].Line)-1)
			}
			for at := max(first, written+1); at <= end; at++ {
				line := clip(secret.RedactLine(file.Path, lines, at-1), matches[at])
				group.Lines = append(group.Lines, Line{at, line, matches[at] == nil})
			}
			written = end
		}
	})
	return groups
}

// around gives the lines within reach of a match that explain it: those of its function, a few of a type or
// a template, and none of a test, a document or a list of imports.
func (f *rankedFile) around(symbol *graph.Node, line, reach int) (first, last int) {
	const few = 3
	switch {
	case f.role == otherText:
		return line - min(reach, few), line + min(reach, few)
	case f.role != production || symbol == nil:
		return line, line
	case !symbol.Kind.IsCallable():
		reach = min(reach, few)
	}
	return max(line-reach, int(symbol.FirstLine)), min(line+reach, int(symbol.LastLine))
}

func isSame(a, b *query.Symbol) bool { return a == b || a != nil && b != nil && a.Node == b.Node }

// clip keeps of a long line the part around its match.
func clip(line string, match *query.TextMatch) string {
	const longest, lead = 240, 80
	if match != nil && len(line) > longest {
		at := strings.Index(line, match.Before+match.Text)
		if at >= 0 {
			at += len(match.Before)
		} else {
			at = strings.Index(line, match.Text)
		}
		if at > 2*lead {
			line = "..." + strings.ToValidUTF8(line[at-lead:], "")
		}
	}
	return query.Shorten(line, longest)
}

// Text heads each file with its path, and each group with its symbol. As in grep, ":" follows the number of
// a match and "-" that of its context.
func (m *Matches) Text() string { return m.Listing() + m.Remarks() }

// Listing is the text without its remarks.
func (m *Matches) Listing() string {
	var text strings.Builder
	var named []string
	for _, file := range m.Files.Items {
		switch path := query.Printable(file.Path); {
		case m.layout.Counts:
			fmt.Fprintf(&text, "%s:%d\n", path, file.Count)
		case m.layout.FilesOnly:
			text.WriteString(path + "\n")
		case file.shown == 0:
			named = append(named, fmt.Sprintf("  %s (%d)\n", path, file.Count))
		default:
			file.write(&text)
		}
	}
	if len(named) > 0 {
		text.WriteString("Also in:\n" + strings.Join(named, ""))
	}
	return text.String()
}

// Remarks say what was cut, and where the search did not look.
func (m *Matches) Remarks() string {
	var text strings.Builder
	const more = "(--limit 0 shows all)"
	switch cut := m.Files.Total - len(m.Files.Items); {
	case m.Lines == 0:
		fmt.Fprintf(&text, "No line matches in %s.\n", query.Count(m.SearchedFiles, "file"))
	case m.Shown > 0 && m.Shown < m.Lines:
		fmt.Fprintf(&text, "Shown: %d of %s in %s %s.\n", m.Shown, query.Count(m.Lines, "matching line"),
			query.Count(m.Files.Total, "file"), more)
	case cut > 0:
		fmt.Fprintf(&text, "... %s %s\n", query.Count(cut, "more file"), more)
	}
	if m.UnreadFiles > 0 {
		fmt.Fprintf(&text, "Not read: %s, after so many matches.\n", query.Count(m.UnreadFiles, "more file"))
	}
	for _, gap := range (&query.Mentions{Unsearched: m.Unsearched}).Gaps() {
		text.WriteString(gap + "\n")
	}
	return text.String()
}

func (f File) write(text *strings.Builder) {
	text.WriteString(query.Printable(f.Path))
	if f.shown < f.Count {
		fmt.Fprintf(text, " (%d of %d)", f.shown, f.Count)
	}
	text.WriteString("\n")
	for i, group := range f.Groups {
		if s := group.Symbol; s != nil {
			fmt.Fprintf(text, " %s %s %d-%d\n", s.Kind, query.Printable(s.Name), s.Line, max(s.Line, s.EndLine))
		} else if i > 0 {
			text.WriteString(" (top level)\n")
		}
		for _, line := range group.Lines {
			mark := ':'
			if line.Context {
				mark = '-'
			}
			fmt.Fprintf(text, "%d%c%s\n", line.Number, mark, query.Printable(line.Text))
		}
	}
	text.WriteString("\n")
}
