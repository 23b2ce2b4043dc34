package search

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"graph/graph"
)

// maxFrames bounds the stack frames that are resolved, and maxAlike the files that one path may mean.
const maxFrames, maxAlike = 120, 12

// pathMention is a path or a dotted module in the question.
type pathMention struct {
	token *token
	// parts lack the extension.
	parts     []string
	extension string
	// files end in the most parts, which is matched.
	files   []graph.FileID
	matched int
	// rest is what follows the extension on its line.
	rest string
}

// findPaths tallies the files that the question names, and the symbols in its stack traces.
// Only the end of a path need match, since a report comes from another machine.
func (r *Ranking) findPaths() {
	var mentions []*pathMention
	byStem := map[string][]*pathMention{}
	for i := range r.question.tokens {
		for _, m := range pathMentions(&r.question.tokens[i]) {
			if stem := m.parts[len(m.parts)-1]; len(mentions) < 4*maxMentions {
				mentions, byStem[stem] = append(mentions, m), append(byStem[stem], m)
			}
		}
	}
	for id := 1; id < len(r.tally.files) && len(mentions) > 0; id++ {
		filePath := r.tally.files[id].Path
		whole := strings.TrimSuffix(filePath, path.Ext(filePath))
		for _, m := range byStem[path.Base(whole)] {
			m.consider(graph.FileID(id), whole, path.Ext(filePath))
		}
	}
	var frames []graph.NodeID
	innermostFirst := 0
	for _, m := range mentions {
		if len(m.files) == 0 || len(m.files) > maxAlike {
			continue
		}
		slices.SortFunc(m.files, func(a, b graph.FileID) int {
			return strings.Compare(r.tally.files[a].Path, r.tally.files[b].Path)
		})
		if id, ok := r.frameOf(m); ok && len(frames) < maxFrames {
			frames, innermostFirst = append(frames, id), innermostFirst+frameOrder(m.token.line.text)
		} else if m.matched > 1 || len(m.parts) == 1 {
			for _, id := range m.files {
				named := &r.tally.file(id).sums[pathNamed]
				// A module is as often imported for the example's sake.
				*named = max(*named, 1/float32(len(m.files))/(1+4*flag(m.extension == "")))
				r.tally.symbol(id, 0)
			}
		}
	}
	if innermostFirst <= 0 {
		slices.Reverse(frames)
	}
	r.tallyFrames(frames)
}

// pathMentions reads a token as a file's path, or else as a module and each module around it.
func pathMentions(t *token) (mentions []*pathMention) {
	folder, base := path.Split(t.text)
	if dot := strings.LastIndexByte(base, '.'); dot > 0 {
		end := strings.IndexAny(base[dot:]+":", ":#") + dot
		_, rest, _ := strings.Cut(t.line.text, base[:end])
		parts := nameParts(folder)
		mentions = append(mentions, &pathMention{
			token: t, parts: append(parts, base[:dot]), extension: base[dot:end], rest: rest,
		})
	}
	parts := nameParts(t.text)
	for end := 2; end <= len(parts) && !t.location; end++ {
		mentions = append(mentions, &pathMention{token: t, parts: parts[:end]})
	}
	return mentions
}

func (m *pathMention) consider(id graph.FileID, whole, extension string) {
	matched := 0
	for rest := "/" + whole; matched < len(m.parts); matched++ {
		var ok bool
		if rest, ok = strings.CutSuffix(rest, "/"+m.parts[len(m.parts)-1-matched]); !ok {
			break
		}
	}
	// A frame may name the compiled form of a file.
	if m.extension != "" && m.extension != extension && m.lineNumber() == 0 {
		return
	}
	if matched > m.matched {
		m.files, m.matched = nil, matched
	}
	if matched == m.matched {
		m.files = append(m.files, id)
	}
}

// lineNumber is the number just after the path, in any of the ways that tools write it, or 0.
func (m *pathMention) lineNumber() uint32 {
	rest := strings.TrimLeft(strings.TrimPrefix(strings.TrimLeft(m.rest, `"',:(# `), "line"), "L ")
	number, _ := strconv.ParseUint(rest[:digitsEnd([]byte(rest), 0)], 10, 32)
	return uint32(number)
}

// frameOf finds the symbol of a stack frame. Lines drift between versions, so a name on
// the frame's line counts first, then one on the line above, and the number only chooses among them.
func (r *Ranking) frameOf(m *pathMention) (best graph.NodeID, found bool) {
	number, at := m.lineNumber(), m.token.line
	if number == 0 && m.extension != "" && !strings.HasPrefix(m.rest, " in ") ||
		m.extension == "" && frameOrder(at.text) < 0 {
		return 0, false
	}
	here, above := identifiersIn(at.text), map[string]bool{}
	if at.above != nil && !strings.Contains(at.above.text, m.extension+":") && frameOrder(at.text) > 0 {
		above = identifiersIn(at.above.text)
	}
	most := float32(0)
	for _, file := range m.files {
		nodes := graph.WithoutRationale(r.g.Nodes(file))
		for i := range nodes[:min(len(nodes), maxNodes)] {
			n := &nodes[i]
			distance := max(int(n.FirstLine)-int(number), int(number)-int(n.LastLine), 0)
			// Of the symbols around a line the innermost is meant.
			fit := 1/float32(2+distance) + .01/float32(1+n.LastLine-n.FirstLine)
			switch {
			case n.Kind.IsCallable() && (here[n.Name] || above[n.Name]):
				parent := nodes[n.Parent].Name
				fit += 2 + flag(here[n.Name]) + flag(n.Parent != 0 && (here[parent] || above[parent]))
			case distance > 0 || number == 0 || m.matched == 1 && (len(m.parts) > 1 || len(m.files) > 1):
				continue
			}
			if fit > most {
				best, most = r.g.NodeAt(file, i), fit
			}
		}
	}
	return best, most > 0
}

func identifiersIn(text string) map[string]bool {
	found := map[string]bool{}
	for _, t := range appendTokens(nil, &line{text: text}) {
		parts := nameParts(path.Base(t.text))
		if strings.Contains(t.text, "/") && !t.marked {
			continue // a file's name is not its function's
		}
		for _, part := range parts {
			for word := range strings.SplitSeq(strings.Trim(part, "-"), "$") {
				found[word] = true
			}
		}
	}
	return found
}

// frameOrder is 1 for a frame in the style of the traces that start with the innermost call, and otherwise -1.
func frameOrder(line string) int {
	has := func(mark string) bool { return strings.Contains(line, mark) }
	if strings.HasPrefix(line, "at ") || line[0] == '#' || has(" +0x") || has(":in ") || has("@") {
		return 1
	}
	return -1
}

// tallyFrames takes the innermost frame first.
func (r *Ranking) tallyFrames(frames []graph.NodeID) {
	depth := float32(1)
	for _, id := range frames {
		s := r.tally.symbol(id.File(), describeNode(r.g.Index(id), r.g.Node(id), 0))
		if s == nil || *s.sum(innermostFrame) > 0 {
			continue
		}
		*s.sum(innermostFrame) = 1 / sqrt(depth)
		r.Frames, depth = append(r.Frames, id), depth+flag(!r.g.IsTest(id))
	}
}

// LinesOf lists the line numbers that follow a file's name in the question.
func (r *Ranking) LinesOf(filePath string) (numbers []uint32) {
	for _, l := range r.question.lines {
		if _, rest, ok := strings.Cut(l.text, path.Base(filePath)); ok {
			numbers = append(numbers, (&pathMention{rest: rest}).lineNumber())
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}
