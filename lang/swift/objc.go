package swift

import (
	"cmp"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/lang/objc"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// objcName reports whether a declaration has an attribute that shows it to Objective-C, and the name that it gives.
func objcName(n syntax.Node) (name string, shown bool) {
	for _, attribute := range n.All(":modifiers/:attribute") {
		word, argument, _ := strings.Cut(attribute.Text(), "(")
		if e.OneOf(word, "@objc", "@objcMembers", "@IBAction", "@IBOutlet", "@NSManaged") {
			name, shown = cmp.Or(strings.Trim(argument, " )"), name), true
		}
	}
	return name, shown
}

// offerToObjC offers a declaration under the name that the generated header gives it.
func offerToObjC(x *e.Extractor, d *e.Declaration) {
	n, holder := d.Syntax, holderOf(d.Syntax)
	name, shown := objcName(n)
	declared := func() graph.ExprID { return x.Declared(d) }
	switch {
	case d.Kind == graph.Interface && shown:
		x.Later(func() { x.Export(objc.ProtocolSpace, cmp.Or(name, d.Name), declared()) })
	case d.Kind == graph.Class && (shown || len(d.Bases) > 0): // it may descend from NSObject
		x.Later(func() {
			if x.Export(objc.ClassSpace, d.Name, declared()); name != "" && name != d.Name {
				x.Export(objc.ClassSpace, name, declared())
			}
		})
	}
	if d.Kind.IsType() || !holder.Exists() || !shown && !showsMember(holder, d) {
		return
	}
	owner := objc.Owner{Name: holder.Get("name").Text(), Protocol: holder.Is("protocol_declaration")}
	static := d.Flags.Has(graph.Static)
	if !d.Kind.IsCallable() {
		owner.Offer(x, cmp.Or(name, d.Name), static, declared)
		owner.Offer(x, objc.Setter(cmp.Or(name, d.Name)), static, declared)
		return
	}
	var labels []string
	for _, param := range n.All(":parameter") {
		labels = append(labels, strings.TrimPrefix(e.NameText(param.Get("external_name").Or(param.Get("name"))), "_"))
	}
	selector := objc.SelectorOf(d.Name, labels)
	if n.Get(":throws").Exists() && len(labels) == 0 {
		selector += "AndReturnError:"
	} else if n.Get(":throws").Exists() {
		selector += "error:"
	}
	owner.Offer(x, cmp.Or(name, selector), static, declared)
}

// showsMember reports whether Objective-C sees a member that has no attribute of its own.
func showsMember(holder syntax.Node, d *e.Declaration) bool {
	modifiers, own := holder.Get(":modifiers").Text(), d.Syntax.Get(":modifiers").Text()
	return !d.Flags.Has(graph.Private) && !strings.Contains(own, "@nonobjc") &&
		(strings.Contains(modifiers, "@objcMembers") || d.Kind == graph.Constructor && e.HasWord(own, "override") ||
			strings.Contains(modifiers, "@objc") && (isExtension(holder) || holder.Is("protocol_declaration")))
}

// importedGlobal finds a class, protocol or function that a header of Objective-C declares.
func importedGlobal(s *eval.Session, r eval.Request) *eval.Value {
	if !objc.IsPresent(s) {
		return nil
	}
	for _, space := range [...]string{objc.RenamedSpace, objc.ClassSpace, objc.ProtocolSpace, objc.GlobalSpace} {
		found := objc.FindType(s, space, r, func(graph.FileID) bool { return false })
		if found.Is(eval.Symbol) && found.Unit.Rules != r.From.Rules {
			return found
		}
	}
	return nil
}

// withImported adds what Objective-C declares to the members that Swift's own lookup has found.
func withImported(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
	found := lookupMember(s, of, r)
	if of.Kind == eval.Space {
		if found == nil {
			return importedGlobal(s, r)
		}
		return found
	}
	if of.Kind == eval.Symbol || found.Is(eval.Symbol) && found.Unit.Rules == r.From.Rules || !objc.IsPresent(s) {
		return found
	}
	switch imported := objc.Imported(s, of, r); {
	case imported == nil:
		return found
	case imported.Is(eval.Overloads):
		imported.Of = found
		return imported
	default:
		return imported
	}
}

// importedCallee picks a method of Objective-C by the labels of a call, unless one of Swift takes them.
func importedCallee(s *eval.Session, c eval.Call) *eval.Value {
	imported := c.Callee
	if objc.IsImported(imported) {
		if c.Callee = imported.Of; c.Callee == nil {
			c.Callee = eval.Opaque
		}
	}
	own := calleeOrInit(s, c)
	if own.IsCallable() && own.Node().Kind == graph.Method && own.Unit.Rules != c.Unit.Rules && len(c.Args) > 0 {
		own = nil // a selector without a colon, which was found by its name alone
	}
	// Without arguments, the class says more than the init that it inherits.
	if own.Is(eval.TypeObject) && len(c.Args) > 0 && objc.IsPresent(s) && !objc.IsImported(imported) {
		imported = objc.Imported(s, own.Of, eval.Request{From: c.Unit, Name: initName})
	}
	if !objc.IsImported(imported) {
		return own
	}
	if own.Is(eval.Overloads) {
		if target, _, _ := s.ChooseOverload(c, own); target != nil {
			return own
		}
	}
	labels := make([]string, len(c.Args))
	for i, id := range c.Args {
		labels[i] = eval.LabelOf(c.Unit, id)
	}
	return cmp.Or(objc.Choose(imported, labels, trailingLabel), own)
}
