package calls

import (
	"fmt"
	"path"
	"slices"

	"graph/bench/graphjson"
)

// A Score counts distinct pairs of caller and callee.
type Score struct {
	Right, Unjudged int
	// Found is how many of the calls that the oracle requires have an edge.
	Found int
	// Wrong and Missed describe each error, starting with its file and line.
	Wrong, Missed []string
}

// Judged is the number of edges that are known to be right or wrong.
func (s Score) Judged() int { return s.Right + len(s.Wrong) }

// Precision is the percentage of judged edges that are right.
func (s Score) Precision() float64 { return 100 * float64(s.Right) / float64(max(s.Judged(), 1)) }

// Recall is the percentage of required calls that have an edge.
func (s Score) Recall() float64 {
	return 100 * float64(s.Found) / float64(max(s.Found+len(s.Missed), 1))
}

type pair struct{ caller, callee definition }

type scorer struct {
	*Truth
	Score
	// credited holds the calls that an edge from a definition may stand for.
	credited map[definition][]site
	// calledWithin holds the names that are called in the functions of a class or file.
	calledWithin map[definition]map[string]bool
	required     map[pair]site
	found        map[pair]bool
}

// Compare judges the calls and instantiates links of a graph.
func Compare(truth *Truth, graph graphjson.Graph) Score {
	s := scorer{
		Truth: truth, credited: map[definition][]site{}, calledWithin: map[definition]map[string]bool{},
		required: map[pair]site{}, found: map[pair]bool{},
	}
	for _, call := range truth.sites {
		s.credit(call)
	}
	nodes, seen := truth.match(graph.Nodes), map[pair]bool{}
	for _, link := range graph.Links {
		edge := pair{truth.asCaller(nodes[link.Source]), truth.asCallee(nodes[link.Target])}
		isCall := link.Relation == "calls" || link.Relation == "instantiates"
		wasRead := truth.analysed(edge.caller.file) && !truth.isSkipped(edge.caller)
		// A target without a file stands for something outside the tree.
		if isCall && wasRead && edge.callee.file != "" && !seen[edge] {
			seen[edge] = true
			s.judge(edge.caller, edge.callee)
		}
	}
	for call, at := range s.required {
		if s.found[call] {
			s.Found++
		} else {
			s.Missed = append(s.Missed, fmt.Sprintf("%s:%d: missed: %s -> %s",
				call.caller.file, at.line, call.caller.name, call.callee))
		}
	}
	slices.Sort(s.Wrong)
	slices.Sort(s.Missed)
	return s.Score
}

// match returns the definition that each node id stands for.
func (t *Truth) match(nodes []graphjson.Node) map[string]definition {
	taken := map[definition]bool{}
	for _, n := range nodes {
		if d, found := t.nearest(n.File, bareName(n.Label), n.Line()); found && !isFile(n) && d.startsAt(n.Line()) {
			taken[d] = true
		}
	}
	matched := map[string]definition{}
	for _, n := range nodes {
		name, line := bareName(n.Label), n.Line()
		d, found := t.nearest(n.File, name, line)
		switch own := (definition{file: n.File, line: line, kind: unmatched, name: name}); {
		case isFile(n):
			d = topLevelOf(n.File)
		case t.isSkipped(own) && !d.startsAt(line):
			d = own
		case !found || taken[d] && !d.startsAt(line): // if taken, the node is a namesake, such as a field
			d = own
			// What has no single name, such as `export default () => ...`, is matched by its line.
			onLine := func(d definition) bool { return !taken[d] && (line == d.first || line == d.line) }
			if i := slices.IndexFunc(t.definitions[n.File], onLine); i >= 0 {
				d = t.definitions[n.File][i]
			}
		}
		matched[n.ID] = d
	}
	return matched
}

func isFile(n graphjson.Node) bool { return n.File != "" && path.Base(n.Label) == path.Base(n.File) }

func (s *scorer) credit(call site) {
	all, functions := s.around(call.caller.file, call.line)
	all = append(all, topLevelOf(call.caller.file))
	callers := append([]definition{call.caller}, functions...)
	if call.caller.kind == topLevel || !slices.ContainsFunc(functions, func(d definition) bool { return !d.local }) {
		callers = append(callers, all...) // the top level, or the body of a class
	}
	for _, d := range callers {
		d = s.asCaller(d)
		s.credited[d] = append(s.credited[d], call)
	}
	for _, d := range all {
		if !slices.Contains(callers, d) {
			if d = s.asCaller(d); s.calledWithin[d] == nil {
				s.calledWithin[d] = map[string]bool{}
			}
			s.calledWithin[d][call.name] = true
		}
	}
	edge := pair{s.asCaller(call.caller), call.callee}
	_, known := s.required[edge]
	recursive := edge.callee == s.asCallee(edge.caller)
	if call.kind == required && call.callee.file != "" && !call.callee.local && !recursive && !known {
		s.required[edge] = call
	}
}

// constructorCalls are the names under which a class's constructor is called, as in super().
var constructorCalls = []string{"__init__", "__new__", "super"}

func (s *scorer) judge(source, target definition) {
	line := source.line
	if source.kind == unmatched { // a variable or field, whose calls are those of its scope
		_, functions := s.around(source.file, source.line)
		if source = topLevelOf(source.file); len(functions) > 0 {
			source = s.asCaller(functions[len(functions)-1])
		}
	}
	name, truth := bareName(target.name), "there is no such call"
	var right, callsName, unknown bool
	for _, call := range s.credited[source] {
		switch {
		case call.callee == target:
			right, s.found[pair{s.asCaller(call.caller), target}] = true, true
		case call.kind == unresolved:
			unknown = unknown || call.name == name ||
				target.kind == class && slices.Contains(constructorCalls, call.name)
		case call.name == name && call.kind == outside:
			callsName, line, truth = true, call.line, "it calls a parameter, or leaves the tree"
		case call.name == name:
			callsName, line, truth = true, call.line, "it calls "+call.callee.String()
		}
	}
	unanalysed := !s.analysed(target.file) && s.extensions[path.Ext(target.file)] || s.isSkipped(target)
	alias := target.kind == unmatched && target.file == source.file // as in `const f = require("./f")`
	switch {
	case right:
		s.Right++
	case unknown || s.calledWithin[source][name] || unanalysed && callsName || alias:
		s.Unjudged++
	default:
		fault := fmt.Sprintf("%s:%d: wrong: %s -> %s; %s", source.file, line, source.name, target, truth)
		s.Wrong = append(s.Wrong, fault)
	}
}
