package ask

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"graph/graph"
	"graph/query"
	"graph/query/search"
	"graph/query/word"
	"graph/source/secret"
)

const (
	// mostMessages of a question are sought, each in mostFiles, and each may be on mostPlaces lines.
	mostMessages, mostFiles, mostPlaces = 4, 24, 6
	// A message has at most this many words.
	longestMessage = 30
)

// place is a line that a search of the text found. Fit compares it with the others of that search.
type place struct {
	file *query.MatchedFile
	line uint32
	text string
	fit  int
}

// findQuotes finds the lines that say the question's messages, directly or through the key of a
// translation. It lists the symbols around them, unless the ranking has weighed that evidence.
func (s *session) findQuotes(question string) (sure []graph.NodeID) {
	if s.g.Texts == nil {
		return nil
	}
	for _, message := range s.messagesIn(question) {
		words := messageWords(message)
		catalogs, code := s.filesWith(words)
		places := s.saying(words, code)
		weighed := len(places) > 0 && s.ranking.Kind == search.Report
		if len(places) == 0 {
			places = s.translated(s.saying(words, catalogs))
		}
		for _, p := range places {
			quote := Quote{File: p.file.Path, Line: p.line}
			if isQuotable(&s.g.Files()[p.file.ID]) {
				quote.Text = clip(secret.RedactSource(strings.TrimSpace(p.text)), 140)
			}
			if slices.Contains(s.answer.Quotes, quote) || !addIfFits(s, &s.answer.Quotes, quote) || p.file.ID == graph.Outside {
				continue
			}
			id, ok := p.file.Enclosing(s.g, p.line)
			if !ok {
				id = graph.NewNodeID(p.file.ID, 0)
			}
			if s.marked[id] = append(s.marked[id], p.line); !weighed {
				sure = append(sure, id)
			}
		}
	}
	return sure
}

// messagesIn lists what may be a program's own words: quoted text, what follows "Error:",
// a name that no symbol has, and a sentence that asks nothing.
func (s *session) messagesIn(question string) (messages []string) {
	add := func(text string, fewestWords int) {
		count := len(messageWords(text))
		if strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Lo, r) }) {
			fewestWords = 1 // some scripts put no space between words
		}
		if count >= fewestWords && count <= longestMessage && len(messages) < mostMessages && !slices.Contains(messages, text) {
			messages = append(messages, text)
		}
	}
	if name, _ := s.ranking.OnlyName(); search.LooksLikeCode(cmp.Or(s.missing, name)) {
		return []string{cmp.Or(s.missing, name)}
	}
	for line := range strings.Lines(question) {
		line = strings.TrimSpace(line)
		before, after, _ := strings.Cut(line, ": ")
		if hasSuffix(strings.ToLower(before), "error", "exception", "warning", "panic", "fatal") {
			add(after, 3)
			continue
		}
		for _, text := range quoted(line) {
			if s.ranking.Kind != search.Report {
				add(text, 1)
			} else if !strings.ContainsAny(text, "=(") {
				add(text, 3)
			}
		}
	}
	first, _, _ := strings.Cut(question, " ")
	if len(messages) == 0 && s.ranking.Kind == search.Lookup && !accepts(who+"|how|why|when|find|show|is|are|does|do", first) &&
		(isName(first) || strings.Contains(question, ": ") || s.ranking.Fit() < closeFit) {
		add(question, 3)
	}
	return messages
}

// quoted lists the texts between quotation marks. An apostrophe within a word is none.
func quoted(line string) (texts []string) {
	closers := map[rune]rune{'"': '"', '\'': '\'', '“': '”', '‘': '’', '«': '»', '「': '」', '„': '“'}
	runes := []rune(" " + line + " ")
	for start := 1; start < len(runes); start++ {
		closer, opens := closers[runes[start]]
		if !opens || closer == '\'' && unicode.IsLetter(runes[start-1]) {
			continue
		}
		for end := start + 1; end < min(len(runes)-1, start+longestLine); end++ {
			if runes[end] == closer && (closer != '\'' && closer != '’' || !unicode.IsLetter(runes[end+1])) {
				texts, start = append(texts, string(runes[start+1:end])), end
				break
			}
		}
	}
	return texts
}

// messageWords splits at spaces, and drops the punctuation around the whole.
func messageWords(message string) []string {
	return strings.Fields(strings.TrimFunc(message, func(r rune) bool { return r != '_' && unicode.IsPunct(r) }))
}

// filesWith lists the catalogs of translations and the files of code that have most of some words.
func (s *session) filesWith(words []string) (catalogs, code []string) {
	const mostWords = 8
	words = slices.Clone(words)
	slices.SortStableFunc(words, func(a, b string) int { return len(word.Longest(b)) - len(word.Longest(a)) })
	words = words[:min(len(words), mostWords)]
	counts := map[string]int{}
	for _, w := range words {
		for _, path := range s.g.Texts.Containing(w) {
			counts[path]++
		}
	}
	maps.DeleteFunc(counts, func(_ string, count int) bool { return 2*count < len(words) })
	for _, path := range query.MostFirst(counts) {
		if isCatalog(path) {
			catalogs = append(catalogs, path)
		} else {
			code = append(code, path)
		}
	}
	return catalogs[:min(len(catalogs), mostFiles)], s.inScope(code, mostFiles)
}

// inScope keeps the first few paths that are neither documents nor tests, nor outside Options.In.
func (s *session) inScope(paths []string, most int) []string {
	aside := map[string]bool{}
	for _, file := range s.g.Files() {
		if file.Traits&(graph.TestFile|graph.Prose|graph.Generated) != 0 {
			aside[file.Path] = true
		}
	}
	paths = query.Filter(paths, func(path string) bool {
		return !aside[path] && !query.IsDocument(path) && s.scope.Allows(path)
	})
	return paths[:min(len(paths), most)]
}

// saying finds the lines that have most of a message, by its pairs of words. A line with a placeholder may have half.
func (s *session) saying(words, paths []string) []place {
	const longRun = 7
	pairs := slices.Clone(words[:1])
	for i := 1; i < len(words); i++ {
		pairs = append(pairs[:i-1], words[i-1]+" "+words[i])
	}
	finder := word.NewNames(slices.Compact(slices.Sorted(slices.Values(pairs)))...)
	return s.bestLines(paths, finder, func(_, line string) (fit int) {
		hasPlaceholder := strings.ContainsAny(line, "%{$") || strings.Contains(line, " :") || strings.Contains(line, `" +`)
		has := func(i int) bool { return i >= 0 && i < len(pairs) && strings.Contains(line, pairs[i]) }
		for i, w := range words {
			if has(i-1) || has(i) || hasPlaceholder && len(word.NewNames(w).In([]byte(line), 1)) > 0 {
				fit++
			}
		}
		if fit == len(words) || fit >= longRun || fit >= 3 && (hasPlaceholder && 2*fit >= len(words) || 5*fit >= 4*len(words)) {
			return fit
		}
		return 0
	})
}

// bestLines rates the lines on which a finder has hits, comments aside, and keeps the first few of the best.
func (s *session) bestLines(paths []string, finder *word.Names, rate func(path, line string) int) (best []place) {
	const mostHits = 500
	files := query.Grep(s.g, paths, func(text []byte) []word.Hit { return finder.In(text, mostHits) })
	for i, file := range files {
		for _, m := range query.FirstOfEach(file.Matches, func(m query.TextMatch) uint32 { return m.Line }) {
			text := m.Before + m.Text + m.After
			if fit := rate(file.Path, text); fit > 0 && !m.InComment {
				best = append(best, place{&files[i], m.Line, text, fit})
			}
		}
	}
	slices.SortStableFunc(best, func(a, b place) int {
		return cmp.Or(b.fit-a.fit, query.FalseFirst(a.file.ID == graph.Outside, b.file.ID == graph.Outside))
	})
	best = query.Filter(best, func(p place) bool { return p.fit == best[0].fit })
	if len(best) > mostPlaces && s.ranking.Kind == search.Report {
		return nil // it is too common to be evidence
	} else if len(best) > mostPlaces {
		s.notef("More lines have that text than the %d below.", mostPlaces)
	}
	return best[:min(len(best), mostPlaces)]
}
