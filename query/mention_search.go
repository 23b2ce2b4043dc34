package query

import (
	"cmp"
	"maps"
	"slices"

	"graph/graph"
	"graph/query/word"
)

// MentionSearch looks for the names of some symbols in the project's text.
type MentionSearch struct {
	Targets []Target
	// Listed holds the lines that the rest of the answer shows.
	Listed map[Line]bool
	Scope  MentionScope
	// Limit caps the lists, and with them the reading. 0 reads and shows everything.
	Limit int
}

// MentionScope says which lines a search is for. Each leaves out more than the one before.
type MentionScope int

const (
	// AllLines are those that a rename must look at.
	AllLines MentionScope = iota
	// UnlinkedFiles leaves out comments, documents, unrelated code, and plain code in files with an edge to a target.
	UnlinkedFiles
	// OutsideCode leaves out all plain code, unless the target was removed.
	OutsideCode
)

// Line is one line of one file.
type Line struct {
	File   string
	Number uint32
}

// fewRows is how many doubtful rows an answer may show before they are noise.
const fewRows = 8

// Run finds nothing if the graph has no tree to read.
func (s MentionSearch) Run(g *graph.Graph) Mentions {
	const mostTargets, matchesPerFile = 300, 1000
	found := Mentions{Likely: First[Mention](nil, 0), Other: First[Mention](nil, 0)}
	targets := Filter(s.Targets, func(t Target) bool { return Spelling(t.Node) != "" })
	if g.Texts == nil || len(targets) == 0 {
		return found
	}
	if s.Limit > 0 && len(targets) > mostTargets {
		targets, found.UnsoughtSymbols = targets[:mostTargets], len(targets)-mostTargets
	}
	names := soughtNames(g, targets)
	paths, unread := s.filesToRead(g, names)
	matcher, most := word.NewNames(slices.Collect(maps.Keys(names))...), min(s.Limit, 1)*matchesPerFile
	var rows []mentionRow
	for _, file := range Grep(g, paths, func(text []byte) []word.Hit { return matcher.In(text, most) }) {
		if most > 0 && len(file.Matches) >= most {
			unread++
		}
		rows = append(rows, s.rows(g, names, &file)...)
	}
	likely, other := splitRows(rows)
	show := func(row mentionRow) Mention { return row.describe(g, s.Limit == 0) }
	found.Likely, found.Other = Capped(likely, s.Limit, show), Capped(other, min(s.Limit, fewRows), show)
	uses := len(Filter(other, mentionRow.mayBeUse))
	if s.Limit > 0 {
		found.Other.Items = found.Other.Items[:min(uses, len(found.Other.Items))]
	}
	if s.Limit > 0 && uses > fewRows && !other[0].name.isCompound {
		found.Other.Items = []Mention{}
	}
	found.UnreadFiles, found.Unsearched = unread, g.Texts.Unsearched()
	found.MayBeUsed = len(likely)+uses+unread > 0
	return found
}

// splitRows counts the plausible rows of a name as likely if they are few, and joins the rows of each file.
func splitRows(rows []mentionRow) (likely, other []mentionRow) {
	doubtful := map[*soughtName]int{}
	for _, row := range rows {
		if row.odds == plausible {
			doubtful[row.name]++
		}
	}
	for _, row := range rows {
		list := &other
		if row.odds == probable || row.odds == plausible && doubtful[row.name] <= fewRows {
			list, row.odds = &likely, probable
		}
		if last := len(*list) - 1; last >= 0 && (*list)[last].file == row.file && (*list)[last].name == row.name {
			joined := &(*list)[last]
			joined.matches, joined.linked = append(joined.matches, row.matches...), joined.linked && row.linked
		} else {
			*list = append(*list, row)
		}
	}
	// What only adds lines to a file that the answer lists comes last.
	slices.SortStableFunc(likely, func(a, b mentionRow) int { return FalseFirst(a.linked, b.linked) })
	slices.SortStableFunc(other, func(a, b mentionRow) int { return cmp.Compare(b.odds, a.odds) })
	return likely, other
}

// promise orders files by how likely they are to hold a use that no edge shows.
type promise int

const (
	relatedUnparsed promise = iota
	unparsed
	relatedCode
	otherCode
	// unpromising files are documents, and code where the name probably means something else.
	unpromising
)

// filesToRead lists the most promising files first. Under a limit it takes only so many of each promise.
func (s MentionSearch) filesToRead(g *graph.Graph, names map[string]*soughtName) (paths []string, unread int) {
	const fewUnpromising, filesPerName = 20, 4
	holding := map[string][]*soughtName{}
	for _, name := range names {
		for _, path := range g.Texts.Containing(name.text) {
			holding[path] = append(holding[path], name)
		}
	}
	all := slices.Sorted(maps.Keys(holding))
	ids := fileIDs(g, all)
	var groups [unpromising + 1][]string
	for _, path := range all {
		file, best := classify(g, path, ids[path]), unpromising
		held := Filter(holding[path], func(name *soughtName) bool { return name.mayBeIn(file) })
		for _, name := range held {
			best = min(best, name.promiseOf(file))
		}
		if best != unpromising || s.Scope == AllLines && len(held) > 0 {
			groups[best] = append(groups[best], path)
		}
	}
	for promise, group := range groups {
		traits := func(path string) graph.Traits { return g.Files()[ids[path]].Traits &^ graph.Unparsed }
		slices.SortStableFunc(group, func(a, b string) int { return cmp.Compare(traits(a), traits(b)) })
		allowed := len(group)
		if s.Limit > 0 && promise == int(unpromising) {
			allowed = min(allowed, fewUnpromising)
		} else if s.Limit > 0 {
			allowed = min(allowed, 2*max(s.Limit, DefaultLimit)+filesPerName*len(names))
		}
		paths, unread = append(paths, group[:allowed]...), unread+len(group)-allowed
	}
	return paths, unread
}

// mentionRow is a Mention in the making.
type mentionRow struct {
	file    *MatchedFile
	name    *soughtName
	matches []TextMatch
	odds    odds
	// linked says that the matches are plain code in a target's own file, or in one with an edge to it.
	linked, isSource bool
}

func (r mentionRow) mayBeUse() bool { return r.odds >= possible }

// rows groups, by name and odds, the matches of a file that nothing accounts for.
func (s MentionSearch) rows(g *graph.Graph, names map[string]*soughtName, matched *MatchedFile) (rows []mentionRow) {
	file := classify(g, matched.Path, matched.ID)
	explained := Remembered(func(name *soughtName) map[uint32]int { return name.explainedIn(file) })
	for _, match := range matched.Matches {
		name := names[match.Text]
		if !name.mayBeAt(file, match) {
			continue
		}
		isCode := name.isOwn && name.couldLinkFrom(file) && !match.inString()
		linked := isCode && name.linked[file.path]
		if s.Listed[Line{file.path, match.Line}] || s.Scope >= UnlinkedFiles && linked ||
			s.Scope == OutsideCode && isCode && name.targets[0].ID != 0 {
			continue
		}
		if counts := explained(name); counts[match.Line] > 0 {
			counts[match.Line]--
			continue
		}
		odds := name.oddsOf(file, match)
		if s.Scope != AllLines && odds == unlikely {
			continue
		}
		i := slices.IndexFunc(rows, func(r mentionRow) bool { return r.name == name && r.odds == odds })
		if i < 0 {
			i = len(rows)
			rows = append(rows, mentionRow{matched, name, nil, odds, true, file.isSource})
		}
		rows[i].matches, rows[i].linked = append(rows[i].matches, match), rows[i].linked && linked
	}
	slices.SortFunc(rows, func(a, b mentionRow) int {
		return cmp.Or(cmp.Compare(a.name.text, b.name.text), cmp.Compare(b.odds, a.odds))
	})
	return rows
}

func (r mentionRow) describe(g *graph.Graph, whole bool) Mention {
	mention := Mention{Name: r.name.text, File: r.file.Path, whole: whole}
	slices.SortStableFunc(r.matches, func(a, b TextMatch) int { return cmp.Compare(a.Line, b.Line) })
	for _, match := range r.matches {
		mention.Lines = append(mention.Lines, match.Line)
	}
	mention.Lines = slices.Compact(mention.Lines)
	if !r.isSource || r.linked {
		return mention
	}
	first, ok := r.file.Enclosing(g, mention.Lines[0])
	if last, _ := r.file.Enclosing(g, mention.Lines[len(mention.Lines)-1]); ok && first == last {
		mention.In = Describe(g, first).Name
	}
	if r.mayBeUse() && !g.Files()[r.file.ID].Has(graph.Settings) {
		mention.Text = quote(r.matches[0])
	}
	return mention
}
