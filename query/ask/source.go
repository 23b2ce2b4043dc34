package ask

import (
	"cmp"
	"slices"
	"strings"

	"graph/graph"
	"graph/query"
	"graph/query/search"
)

// leastShown is the likelihood below which a symbol's source is not even read.
const leastShown = .004

// passage is a few lines of a symbol, which are shown together or not at all.
type passage struct {
	file   *listing
	symbol *graph.Node
	// first and last are line numbers.
	first, last int
	// worth is the likelihood, for each byte, that the reader is after these lines.
	worth float32
}

// addSource shows the passages that are worth most, until the budget is spent or the rest are not worth reading.
func (s *session) addSource() {
	// A whole budget of the weakest passages shown would add this much likelihood.
	// A report is a job to do, so a further call costs more than it does after a sentence.
	most, leastGain := 8, float32(.6)
	if s.ranking.Kind == search.Report || s.answer.Kind == Name {
		most, leastGain = 20, .12
	}
	var files []*listing
	var passages []passage
	fileOf := query.Remembered(func(id graph.FileID) *listing {
		file := s.readListing(id)
		if file != nil {
			files = append(files, file)
		}
		return file
	})
	for _, step := range s.answer.Flow { // files come in the order of the flow
		if len(s.marked[step.Symbol.Node]) > 0 {
			fileOf(step.Symbol.Node.File())
		}
	}
	for rank, hit := range s.withHelpers(s.hits[:min(len(s.hits), most)]) {
		if hit.Score >= leastShown {
			hit.Score *= 1 + 2/float32(1+rank) // the best had better be whole
			passages = append(passages, s.passagesOf(fileOf(hit.ID.File()), hit)...)
		}
	}
	for _, id := range s.markedInOrder() {
		for _, line := range s.marked[id] {
			if file := fileOf(id.File()); file != nil && int(line) < len(file.lines) {
				passages = append(passages, passage{file, s.g.Node(id), int(line), file.statementEnd(int(line)), 1})
			}
		}
	}
	passages = query.Filter(passages, func(p passage) bool { return p.worth*float32(s.room()) >= leastGain })
	slices.SortStableFunc(passages, func(a, b passage) int { return cmp.Compare(b.worth, a.worth) })
	// The cost of a passage is an estimate, since gaps close and secrets are hidden afterwards.
	for room := s.spare(); room > 0; room += min(s.spare(), -room/50) {
		if s.answer.Sources = choose(files, passages, room); s.spare() >= 0 {
			return
		}
	}
	s.answer.Sources = nil
}

// withHelpers adds the functions that the best hits call and few others do, since those are read next.
func (s *session) withHelpers(hits []search.Hit) []search.Hit {
	const best, fewUsers, share = 3, 4, .6
	if s.answer.Kind == Name {
		return hits
	}
	all := slices.Clone(hits)
	for _, hit := range hits[:min(len(hits), best)] {
		helpers := query.Filter(s.ranking.Steps(hit.ID), func(step search.Step) bool {
			return step.Way == search.Calls && s.g.Node(step.To).Kind.IsCallable() && s.g.UserFiles(step.To) <= fewUsers
		})
		helpers = query.FirstOfEach(helpers, func(step search.Step) graph.NodeID { return step.To })
		for _, step := range helpers {
			i := slices.IndexFunc(all, func(h search.Hit) bool { return h.ID == step.To })
			if i < 0 {
				i, all = len(all), append(all, search.Hit{ID: step.To})
			}
			all[i].Score += share * hit.Score / float32(len(helpers)+1)
		}
	}
	return all
}

func (s *session) markedInOrder() (ids []graph.NodeID) {
	for _, step := range s.answer.Flow {
		ids = append(ids, step.Symbol.Node)
	}
	for _, match := range s.answer.Matches {
		ids = append(ids, match.Node)
	}
	return query.FirstOfEach(ids, func(id graph.NodeID) graph.NodeID { return id })
}

// choose takes each passage that fits the room, with the lines that place it.
func choose(files []*listing, passages []passage, room int) (runs []*query.Excerpt) {
	const gapMark = 12
	for _, file := range files {
		file.shown, file.symbols = make([]bool, len(file.lines)), nil
	}
	for _, p := range passages {
		file, cost := p.file, 0
		lines := query.Filter(file.withContext(p), func(line int) bool { return !file.shown[line] })
		for _, line := range lines {
			if cost += file.size(line, line); !file.shown[line-1] && !slices.Contains(lines, line-1) {
				cost += gapMark
			}
		}
		if len(file.symbols) == 0 {
			cost += len(file.path) + gapMark
		}
		if cost <= room {
			room, file.symbols = room-cost, append(file.symbols, p.symbol)
			for _, line := range lines {
				file.shown[line] = true
			}
		}
	}
	for _, file := range files {
		runs = append(runs, file.runs()...)
	}
	return runs
}

// passagesOf shares a hit's likelihood among its passages.
func (s *session) passagesOf(file *listing, hit search.Hit) (passages []passage) {
	const longestRead = 3000
	if file == nil {
		return nil
	}
	n := s.g.Node(hit.ID)
	first, last := file.span(n)
	if last = min(last, first+longestRead); hit.Named && n.Kind.IsData() && first <= last {
		file.omitted[first] = false
	}
	weights := s.weighLines(file, hit.ID, first, last)
	var total float32
	for _, p := range file.split(first, last) {
		for _, weight := range weights[p.first-first : p.last-first+1] {
			p.worth, total = p.worth+weight, total+weight
		}
		p.symbol, p.worth = n, p.worth/float32(file.size(p.first, p.last))
		passages = append(passages, p)
	}
	for i := range passages {
		passages[i].worth *= hit.Score / total
	}
	return passages
}

// weighLines says how likely each line of a symbol is to matter. A line weighs its size, and more
// if it or one near it has words of the question, is in a stack trace, or leads to another hit.
func (s *session) weighLines(file *listing, id graph.NodeID, first, last int) []float32 {
	const near, inMember, usualLength = 4, .1, 120
	// Whoever sees a gap in the function that matters asks for it again, so the lines of a
	// function of usual length weigh nearly alike, and are shown or left out together.
	mostEvident := float32(.1)
	if last-first > usualLength {
		mostEvident = 5
	}
	evidence := make([]float32, max(last-first+1, 0))
	most := float32(1)
	for i := range evidence {
		if !file.omitted[first+i] {
			evidence[i] = s.ranking.Match(query.Shorten(file.lines[first+i], longestLine))
			most = max(most, evidence[i])
		}
	}
	note := func(line uint32, weight float32) {
		if first <= int(line) && int(line) <= last {
			evidence[int(line)-first] += weight * most
		}
	}
	for _, edge := range s.g.OutHere(id) {
		if slices.ContainsFunc(s.hits[:min(len(s.hits), flowSize/2)], func(hit search.Hit) bool {
			return hit.ID == edge.To
		}) {
			note(edge.Line, .5)
		}
	}
	for _, line := range s.marked[id] {
		note(line, 2)
	}
	if slices.Contains(s.ranking.Frames, id) {
		for _, line := range s.ranking.LinesOf(s.g.File(id).Path) {
			note(line, 1)
		}
	}
	weights := make([]float32, len(evidence))
	for i := range weights {
		for j := max(i-near, 0); j <= min(i+near, len(evidence)-1); j++ {
			weights[i] = max(weights[i], evidence[j]/most*(1-float32(max(i-j, j-i))/(near+1)))
		}
		weights[i] = (1 + mostEvident*weights[i]) * float32(file.size(first+i, first+i))
	}
	// What a type or a file has besides its members says most of it, since they are hits of their own.
	if !s.g.Node(id).Kind.IsCallable() {
		for _, member := range s.g.Nodes(id.File()) {
			from, to := max(int(member.FirstLine), first), min(int(member.LastLine), last)
			for line := from; member.Kind.IsCallable() && line <= to; line++ {
				weights[line-first] *= inMember
			}
		}
	}
	return weights
}

// readListing gives nil for a file whose text is not to be shown.
func (s *session) readListing(id graph.FileID) *listing {
	file := &s.g.Files()[id]
	if !isQuotable(file) {
		return nil
	}
	text, err := query.FileText(s.options.Root, file.Path)
	if err != nil {
		s.notef("No source is shown: %v.", err)
		return nil
	}
	return newListing(file.Path, strings.TrimSuffix(string(text), "\n"), s.g.Nodes(id))
}

// isQuotable leaves out documents, and configuration, any part of which may be a secret.
func isQuotable(file *graph.File) bool {
	return file.Path != "" && file.Traits&(graph.Manifest|graph.Prose) == 0 && !file.Has(graph.Settings)
}
