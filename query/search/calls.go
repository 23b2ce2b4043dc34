package search

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/query"
)

const (
	// damping is the share of its likelihood that a symbol passes on, as in PageRank.
	damping = .8
	// slight is the likelihood below which a neighbour is hardly evidence.
	slight = .004
	// leaders is how many of the best symbols have their callers loaded.
	leaders = 5
)

// mass is a likelihood for each of some symbols.
type mass map[graph.NodeID]float32

// walk is what a personalised PageRank from some seeds found.
type walk struct {
	// direct is what came straight from a seed, and all includes that.
	direct, all mass
	visited     []graph.NodeID
}

// describeCalls admits the symbols that the likeliest lead to, and sets the features of the last pass.
func (r *Ranking) describeCalls() {
	likely, spoken := mass{}, mass{}
	for _, c := range r.Candidates {
		likely[c.ID] = c.Score
		v := &c.Features
		if weight := v[named] + v[namedInTitle] + v[namedWithOwner] + v[innermostFrame] + v[namedAsWord]/2; weight > 0 && !r.Aside(c.ID) {
			spoken[c.ID] = weight * weight
		}
	}
	r.normalize(spoken)
	fromHits, fromNamed := r.walkFrom(likely), r.walkFrom(spoken)
	byTests, filesByTests, stems := r.testedCode()
	byDocs := r.documentedCode()
	callers := r.callersOfLeaders()
	r.admitReached(fromHits.all, fromNamed.all, byTests, callers, byDocs)

	direct, leading := r.walkBack(likely, slices.Concat(fromHits.visited, fromNamed.visited))
	inherited := r.basesOf(spoken)
	owners, folders, names := map[graph.NodeID]float32{}, map[string]float32{}, map[string]float32{}
	files, reached, documented, imported := r.byFile(likely), r.byFile(fromHits.all), r.byFile(byDocs), r.importedFiles(likely)
	paths, using, bestOf := map[string]float32{}, r.usingFiles(), map[graph.FileID]float32{}
	stemWords := map[string]float32{}
	for _, c := range r.Candidates {
		paths[r.g.File(c.ID).Path] += likely[c.ID]
		bestOf[c.ID.File()] = max(bestOf[c.ID.File()], likely[c.ID])
		stemWords[lastWord(r.g.File(c.ID).Path)] += likely[c.ID]
	}
	together := r.changedWith(paths)
	for _, c := range r.Candidates {
		owner, _ := r.g.Parent(c.ID)
		owners[owner] += likely[c.ID]
		folders[path.Dir(r.g.File(c.ID).Path)] += likely[c.ID]
		names[r.g.Node(c.ID).Name] += likely[c.ID]
	}
	for _, c := range r.Candidates {
		id, file, filePath := c.ID, c.ID.File(), r.g.File(c.ID).Path
		owner, _ := r.g.Parent(id)
		inType := flag(owner != 0 && r.g.Node(owner).Kind != graph.KindFile)
		for f, likelihood := range [...]float32{
			calledByHits: fromHits.direct[id], reachedFromHits: fromHits.all[id],
			calledByNamed: fromNamed.direct[id], reachedFromNamed: fromNamed.all[id],
			callsHits: direct[id] + callers[id], leadsToHits: leading[id],
			betweenHits:    sqrt((fromHits.all[id] + fromNamed.all[id] + spoken[id]) * leading[id]),
			namesakeOfHits: names[r.g.Node(id).Name] - likely[id],
			ownerOfHits:    owners[id], besideHits: inType * (owners[owner] + likely[owner] - likely[id]),
			inheritedByNamed: inherited[owner],
			fileOfHits:       files[file] - likely[id], fileReached: reached[file], fileImported: imported[file],
			fileUsesHits: using[file], fileChangedWithHits: together[filePath],
			fileNamedLikeHits: stemWords[lastWord(filePath)] - files[file], bestOfFile: slight * 50 * flag(likely[id] > 0 && likely[id] == bestOf[file]),
			folderOfHits: folders[path.Dir(filePath)] - files[file],
			usedByTests:  byTests[id], fileUsedByTests: filesByTests[file], fileNamedByTests: stems[bare(fileStem(filePath))],
			namedByDocs: byDocs[id] + inType*byDocs[owner], fileNamedByDocs: documented[file],
		} {
			if Feature(f) >= calledByHits {
				c.Features[f] = log(1+max(likelihood, 0)/slight) / 4
			}
		}
	}
}

// sorted lists the symbols of a mass, likeliest first, in an order that does not depend on the store.
func (r *Ranking) sorted(m mass) []graph.NodeID {
	return slices.SortedFunc(maps.Keys(m), func(a, b graph.NodeID) int {
		if order := cmp.Compare(m[b], m[a]); order != 0 {
			return order
		}
		return query.Compare(r.g, a, b)
	})
}

func (r *Ranking) normalize(m mass) {
	var total float32
	for _, id := range r.sorted(m) {
		total += m[id]
	}
	for id := range m {
		m[id] /= total
	}
}

func (r *Ranking) byFile(m mass) map[graph.FileID]float32 {
	files := map[graph.FileID]float32{}
	for _, id := range r.sorted(m) {
		files[id.File()] += m[id]
	}
	return files
}

// shares divides 1 among a symbol's steps. More goes to what has the question's words, and less to what all files use.
func (r *Ranking) shares(id graph.NodeID) mass {
	if shares, known := r.sharesOf[id]; known {
		return shares
	}
	shares, total := mass{}, float32(0)
	for _, step := range r.Steps(id) {
		if shares[step.To] == 0 {
			share := exp(r.wordScore(r.tallyOf(step.To))/3) / sqrt(1+float32(r.g.UserFiles(step.To)))
			shares[step.To] = share * (1 - flag(step.Way >= Uses)/2)
			total += shares[step.To]
		}
	}
	for to := range shares {
		shares[to] /= total
	}
	r.sharesOf[id] = shares
	return shares
}

// walkFrom passes likelihood along the steps, always from the symbol that has most left to pass on.
func (r *Ranking) walkFrom(seeds mass) walk {
	w := walk{direct: mass{}, all: mass{}}
	waiting, order := maps.Clone(seeds), r.sorted(seeds)
	unspent := maps.Clone(seeds)
	for range min(effort[r.Kind].visits, 1000*len(seeds)) {
		from := slices.MaxFunc(order, func(a, b graph.NodeID) int { return cmp.Compare(waiting[a], waiting[b]) })
		amount, shares := waiting[from], r.shares(from)
		if amount < slight/4 {
			break
		}
		waiting[from], w.visited = 0, append(w.visited, from)
		for _, to := range r.sorted(shares) {
			if _, seen := waiting[to]; !seen {
				order = append(order, to)
			}
			w.direct[to] += unspent[from] * shares[to]
			w.all[to] += amount * shares[to]
			waiting[to] += damping * amount * shares[to]
		}
		unspent[from] = 0
	}
	return w
}

// walkBack finds how much of the likelihood lies one step on, and any number of steps on, from each
// candidate. It follows only steps that are cheap to know.
func (r *Ranking) walkBack(likely mass, visited []graph.NodeID) (direct, all mass) {
	const longest = 5
	for _, c := range r.Candidates[:min(len(r.Candidates), effort[r.Kind].visits)] {
		visited = append(visited, c.ID)
	}
	visited = query.FirstOfEach(visited, func(id graph.NodeID) graph.NodeID { return id })
	for depth := range longest {
		next := mass{}
		for _, from := range visited {
			for _, step := range r.Steps(from) {
				next[from] = max(next[from], likely[step.To]+damping*all[step.To])
			}
		}
		if all = next; depth == 0 {
			direct = next
		}
	}
	return direct, all
}

func (r *Ranking) callersOfLeaders() mass {
	callers := mass{}
	for _, c := range r.Candidates[:min(len(r.Candidates), leaders)] {
		if r.g.UserFiles(c.ID) > fewUsers {
			continue
		}
		edges := query.Filter(r.g.In(c.ID), func(e graph.Edge) bool { return query.IsUse(e.Relation) && !r.Aside(e.From) })
		for _, edge := range edges {
			callers[edge.From] += c.Score / float32(len(edges))
		}
	}
	return callers
}

func (r *Ranking) admitReached(masses ...mass) {
	total := mass{}
	for _, m := range masses {
		for id, likelihood := range m {
			if r.byID[id] == nil && !r.Aside(id) {
				total[id] += likelihood
			}
		}
	}
	var hits []Hit
	for _, id := range r.sorted(total)[:min(len(total), effort[r.Kind].reached)] {
		hits = append(hits, Hit{ID: id})
	}
	r.admit(hits)
}

// basesOf passes the likelihood of types to their bases.
func (r *Ranking) basesOf(types mass) mass {
	bases := mass{}
	for _, id := range r.sorted(types)[:min(len(types), 4*leaders)] {
		if r.g.Node(id).Kind.IsType() {
			for _, base := range query.Bases(r.g, id) {
				bases[base] += types[id]
			}
		}
	}
	return bases
}

// importedFiles passes the likelihood of files to those that they use.
func (r *Ranking) importedFiles(likely mass) map[graph.FileID]float32 {
	imported := map[graph.FileID]float32{}
	for _, c := range r.Candidates[:min(len(r.Candidates), 4*leaders)] {
		used := map[graph.FileID]bool{}
		for _, edge := range r.g.Links(c.ID.File()).Edges {
			used[edge.To.File()] = edge.To.File() != c.ID.File()
		}
		for file, other := range used {
			imported[file] += flag(other) * likely[c.ID] / sqrt(float32(len(used)))
		}
	}
	return imported
}

// likelihoods turns the scores of the first pass, best first, into shares of 1.
func (r *Ranking) likelihoods(hits []Hit) mass {
	m := mass{}
	for _, hit := range hits {
		m[hit.ID] = exp(hit.Score - hits[0].Score)
	}
	r.normalize(m)
	return m
}

// testedCode goes from the tests that match the question to the symbols and files that they
// use, and to the names of their own files without the word that marks a test.
func (r *Ranking) testedCode() (used mass, files map[graph.FileID]float32, stems map[string]float32) {
	used, stems = mass{}, map[string]float32{}
	tests := r.likelihoods(r.shortlist(effort[r.Kind].tests, true))
	for _, test := range r.sorted(tests) {
		for to, share := range r.shares(test) {
			used[to] += tests[test] * share
		}
		words := slices.DeleteFunc(Words(fileStem(r.g.File(test).Path)), func(word string) bool { return sideTraits[0].cues()[word] })
		stems[strings.Join(words, "")] += tests[test]
	}
	delete(stems, "")
	return used, r.byFile(used), stems
}

// documentedCode goes from the prose that matches the question to the symbols that it names.
func (r *Ranking) documentedCode() mass {
	named := mass{}
	if effort[r.Kind].tests == 0 {
		return named
	}
	prose := proseRanking(r.g, r.question, Options{Weights: r.options.Weights})
	sections := r.likelihoods(prose.shortlist(effort[r.Kind].tests, false))
	for _, section := range r.sorted(sections) {
		edges := query.Filter(r.g.OutHere(section), func(e graph.Edge) bool {
			return e.Relation.IsProse() && e.To.File() != graph.Outside && !r.g.File(e.To).IsProse() && r.g.Node(e.To) != nil
		})
		for _, edge := range edges {
			named[edge.To] += sections[section] / float32(len(edges))
		}
	}
	return named
}

func lastWord(filePath string) string {
	words := append([]string{""}, Words(fileStem(filePath))...)
	return words[len(words)-1]
}

// usingFiles passes the likelihood of the best symbols to the other files that use them.
func (r *Ranking) usingFiles() map[graph.FileID]float32 {
	using := map[graph.FileID]float32{}
	for _, c := range r.Candidates[:min(len(r.Candidates), 4*leaders)] {
		users := r.g.Postings(graph.Users, graph.NodeKey(c.ID))
		for _, p := range users {
			using[p.File] += c.Score / sqrt(float32(len(users)))
		}
	}
	return using
}
