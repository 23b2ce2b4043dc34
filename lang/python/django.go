package python

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// modelSpace is followed by the label of a Django app, and holds the classes of its models module.
const modelSpace = "django models "

// appOf is the label of the app whose models a file declares, or "".
func appOf(file string) string {
	parts := strings.Split(graph.TrimExt(file), "/")
	for i, part := range slices.Backward(parts) {
		if part == "models" && i > 0 {
			return parts[i-1]
		}
	}
	return ""
}

func exportModels(x *e.Extractor) {
	app := appOf(x.Path)
	if app == "" {
		return
	}
	for _, d := range x.Declarations()[1:] {
		if d.Parent == 0 && d.Kind == graph.Class {
			x.Export(modelSpace+app, d.Name, x.Declared(d))
		}
	}
}

// namesModel reports whether a string is the target of a relation, as in ForeignKey("people.Buyer").
func namesModel(n syntax.Node) bool {
	args := n.Parent()
	if args.Is("keyword_argument") && args.First().Text() == "to" {
		args = args.Parent()
	} else if args.First() != n {
		return false
	}
	return args.Is("argument_list") &&
		e.OneOf(calleeName(args.Parent()), "ForeignKey", "OneToOneField", "ManyToManyField")
}

// namedModel reads "self", "Model" and "app.Model".
func namedModel(x *e.Extractor, n syntax.Node) graph.ExprID {
	text := n.Get(":string_content").Text()
	app, name, qualified := strings.Cut(text, ".")
	if class := x.ClassAt(n); text == "self" && class != nil {
		return x.Declared(class)
	}
	if !qualified {
		app, name = appOf(x.Path), text
	}
	if app == "" || !e.IsCapitalized(name) { // SQLAlchemy's ForeignKey names a column
		return 0
	}
	return x.Member(x.Atom(graph.OpSpace, modelSpace+app), name)
}

// lookupMember tells a manager which model it serves: the one in whose field it was found.
func lookupMember(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
	found := s.DefaultMember(of, r)
	if !found.Is(eval.External) || !found.Of.Is(eval.Foreign) || len(found.Of.Args) > 0 ||
		!e.OneOf(found.Of.Name, "Manager", "QuerySet") || !of.Is(eval.Symbol) || of.Env == nil {
		return found
	}
	manager := found.Of.With(func(v *eval.Value) { v.Args = []*eval.Value{of.Env.Self} })
	return found.With(func(v *eval.Value) { v.Of = manager })
}
