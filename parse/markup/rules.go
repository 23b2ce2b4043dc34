package markup

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/library"
	"graph/parse/english"
	"graph/parse/extract"
)

// These prefixes keep what a template asks for apart from the names of its host language.
const variablePrefix, propertyPrefix = "variable ", "property "

// Variable is a value that a template is given. Nothing declares its type, but by custom post is a Post.
func Variable(b *extract.Builder, name string) graph.ExprID {
	return b.Atom(graph.OpName, variablePrefix+name)
}

// Property is a member that a template reads, and which may be a field or a getter.
func Property(b *extract.Builder, of graph.ExprID, name string) graph.ExprID {
	if of == 0 {
		return 0
	}
	return b.Member(of, propertyPrefix+name)
}

// Host describes the program whose objects a template shows.
type Host struct {
	Rules *eval.Rules
	// Languages name those whose classes a Variable may have.
	Languages []string
	// Getters are the prefixes, such as get, of the methods that a Property calls.
	Getters []string
	// FieldPrefix comes before the name of a field.
	FieldPrefix string
}

// Rules are those of a host, and also resolve Variable and Property.
func Rules(host Host) *eval.Rules {
	rules := *host.Rules
	rules.Names.Free = func(s *eval.Session, u *eval.Unit, name string) *eval.Value {
		if variable, is := strings.CutPrefix(name, variablePrefix); is {
			return host.variable(s, u, variable)
		}
		if free := host.Rules.Names.Free; free != nil {
			return free(s, u, name)
		}
		return nil
	}
	rules.Members.Lookup = host.member
	return &rules
}

// variable is an object of the class that a name spells, or a list of them. With no such class it is an empty
// union and not nil, as the name would then be taken for a library's.
func (h Host) variable(s *eval.Session, u *eval.Unit, name string) *eval.Value {
	object := func(noun string) *eval.Value {
		classes := slices.DeleteFunc(TypesNamed(s, extract.PascalCase(noun, "_")), func(v *eval.Value) bool {
			return !slices.Contains(h.Languages, v.Unit.Language)
		})
		if classes = eval.ChooseUnambiguous(u, classes); len(classes) != 1 {
			return nil
		}
		return s.InstanceOfType(classes[0]).InferredIf(true)
	}
	choices := object(name).Choices()
	if noun := english.Singular(name); noun != name {
		if one := object(noun); one != nil {
			choices = append(choices, eval.Container(library.List, one))
		}
	}
	return &eval.Value{Kind: eval.Union, Args: choices, Inferred: true}
}

func (h Host) member(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
	name, isProperty := strings.CutPrefix(r.Name, propertyPrefix)
	if !isProperty {
		return s.DefaultMember(of, r)
	}
	var requests []eval.Request
	for _, getter := range h.Getters {
		getter += extract.PascalCase(name, " ")
		requests = append(requests, eval.Request{From: r.From, Name: getter, Method: true})
	}
	requests = append(requests, eval.Request{From: r.From, Name: h.FieldPrefix + name},
		eval.Request{From: r.From, Name: name, Method: true})
	for _, request := range requests {
		found := s.DefaultMember(of, request)
		if found.Is(eval.Overloads) {
			found, _, _ = s.ChooseOverload(eval.Call{Unit: r.From}, found)
		}
		if !eval.IsMissing(found) {
			return found.With(func(v *eval.Value) { v.Read = v.IsCallable() })
		}
	}
	return nil
}

// maxNamesakes is how many declarations may share a name before none of them is looked at.
const maxNamesakes = 200

// TypesNamed lists by path the types of a name that stand at the top of a file which is no test.
func TypesNamed(s *eval.Session, name string) (types []*eval.Value) {
	postings := s.Named(name)
	if len(postings) > maxNamesakes {
		return nil
	}
	for _, posting := range postings {
		u := s.UnitOf(posting.File)
		if n := &u.Nodes[posting.Value]; n.Name == name && n.Kind.IsType() && n.Parent == 0 && !u.IsTest() {
			types = append(types, s.SymbolAt(u, posting.Value))
		}
	}
	slices.SortStableFunc(types, func(a, b *eval.Value) int { return strings.Compare(a.Unit.Path, b.Unit.Path) })
	return types
}
