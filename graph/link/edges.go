package link

import (
	"slices"

	"graph/graph"
	"graph/graph/link/mentions"
)

// output gathers a file's links.
type output struct {
	graph.Links
	edges []graph.Edge
	seen  map[graph.Edge]bool
	// reached holds the files that uses lead to; it is filled when imports are linked, last.
	reached map[graph.FileID]bool
}

func (s *session) link() *graph.Links {
	finished := s.withinBudget(s.linkAll)
	links := s.out.Links
	links.Unfinished = !finished
	links.Edges = slices.Clone(s.out.edges)
	slices.SortStableFunc(links.Edges, func(a, b graph.Edge) int { return int(a.Line) - int(b.Line) })
	slices.Sort(links.Packages)
	links.Packages = slices.Compact(links.Packages)
	return &links
}

// linkAll links imports after the other references, since the import of a package leads to the files of it that are used.
func (s *session) linkAll() {
	var imports []graph.Ref
	for _, ref := range s.home.Refs {
		switch ref.Relation {
		case graph.Imports:
			imports = append(imports, ref)
		case graph.Calls:
			s.linkCall(ref)
		default:
			s.linkUse(ref)
		}
	}
	for _, ref := range imports {
		s.linkImport(ref)
	}
	s.linkHierarchy()
	mentions.Link(&s.tree, s.home.id, s.addUnlessSeen)
	s.linkRouting()
}

func (s *session) addEdge(from, to graph.NodeID, relation graph.Relation, line uint32, inferred bool) {
	edge := graph.Edge{From: from, To: to, Line: line, Relation: relation}
	if inferred {
		edge.Confidence = graph.Inferred
	}
	s.addUnlessSeen(edge)
}

// addUnlessSeen keeps one call between two nodes for each line, and the first site of any other relation.
func (s *session) addUnlessSeen(edge graph.Edge) {
	key := graph.Edge{From: edge.From, To: edge.To, Relation: edge.Relation}
	if edge.Relation.IsCall() {
		key.Line = edge.Line
	} else if edge.From == edge.To {
		return
	}
	if !s.out.seen[key] {
		s.out.seen[key], edge.Site = true, s.home.id
		s.out.edges = append(s.out.edges, edge)
	}
}

// addRef adds the edge of a reference to a declaration, or to the definitions of a prototype.
func (s *session) addRef(ref graph.Ref, relation graph.Relation, target *value, inferred bool) {
	for _, defined := range s.defined(target) {
		s.addEdge(s.home.nodeID(ref.From), defined.id(), relation, ref.Line, inferred || target.inferred || defined.inferred)
	}
}

// defined is a declaration itself or, for a prototype, its definitions if the tree tells which they are.
func (s *session) defined(v *value) []*value {
	if definitions := v.unit.rules.definitions; definitions != nil && v.has(graph.Prototype) {
		if found := definitions(s, v); len(found) > 0 {
			return found
		}
	}
	return []*value{v}
}

// linkUse links a reference that is no call and no import.
func (s *session) linkUse(ref graph.Ref) {
	if s.home.Exprs[ref.Expr].Op == graph.OpPair {
		s.linkPair(ref)
		return
	}
	denoted := s.denote(s.home, ref.Expr)
	if ref.Relation != graph.References {
		denoted = typesAmong(denoted)
	}
	for _, target := range s.declarationsIn(denoted) {
		switch kind := target.node().Kind; {
		case ref.Relation == graph.HasMethod:
			s.addEdge(target.id(), s.home.nodeID(ref.From), graph.HasMethod, ref.Line, false)
		case ref.Relation == graph.Inherits || ref.Relation == graph.Implements:
			s.linkBase(ref, target)
		case kind != graph.KindFile:
			s.addRef(ref, ref.Relation, target, false)
		}
	}
}

func (s *session) linkBase(ref graph.Ref, base *value) {
	if !base.node().Kind.IsType() { // a variable that holds the class
		s.addRef(ref, graph.References, base, false)
		if base = s.instanceOf(s.home, base); !base.is(instance) {
			return
		}
	}
	relation := ref.Relation
	if base.node().Kind == graph.Interface && s.home.Nodes[ref.From].Kind != graph.Interface {
		relation = graph.Implements
	}
	s.addRef(ref, relation, base, false)
}

// linkPair adds the edges between two things that the file names, and need not declare.
func (s *session) linkPair(ref graph.Ref) {
	pair := s.home.Exprs[ref.Expr]
	for _, named := range s.declarationsIn(s.denote(s.home, graph.ExprID(pair.A))) {
		if ref.Relation == graph.Overrides && named.node().Kind != graph.Function && named.node().Kind != graph.Method {
			continue
		}
		for _, from := range s.defined(named) {
			for _, to := range s.declarationsIn(s.denote(s.home, graph.ExprID(pair.B))) {
				s.addEdge(from.id(), to.id(), ref.Relation, ref.Line, from.inferred || to.inferred)
			}
		}
	}
}

// declarationsIn lists the nodes that a value names.
func (s *session) declarationsIn(v *value) []*value {
	if v.is(module) {
		v = s.wholeExport(v)
	}
	switch {
	case v == nil || v.vague:
		return nil
	case v.kind == overloads: // with no arguments to go by
		return []*value{v.args[0].inferredIf(v.inferred || len(v.args) > 1 && v.args[1].unit == v.args[0].unit)}
	case v.kind == typeObject && v.of.is(instance) && !v.inferred && !v.of.self:
		return []*value{v.of}
	case v.kind == symbol:
		return []*value{v}
	case v.kind == union:
		return slices.DeleteFunc(slices.Clone(v.choices()), func(v *value) bool { return v.kind != symbol })
	}
	return nil
}

// linkImport leads from the file to the files or package that an import names.
func (s *session) linkImport(ref graph.Ref) {
	home := s.home
	if home.rules.imported != nil {
		home.rules.imported(s, ref)
		return
	}
	from := home.nodeID(0)
	use := func(target graph.NodeID) {
		if home.rules.partsImport && ref.From != 0 {
			s.addEdge(home.nodeID(ref.From), target, graph.References, ref.Line, false)
		}
	}
	to := func(file graph.FileID) {
		s.addEdge(from, graph.NewNodeID(file, 0), graph.Imports, ref.Line, false)
		use(graph.NewNodeID(file, 0))
	}
	imported := s.denote(home, ref.Expr)
	m := s.denote(home, home.rootOf(ref.Expr))
	if !m.is(module) {
		return
	}
	found := s.find(m)
	if imported.is(module) && s.find(imported).InTree() {
		found = s.find(imported)
	}
	switch {
	case found.file != nil:
		to(found.file.id)
	case found.Space == "":
		if found.Package != "" {
			s.addPackage(found.Package, ref.Line)
			use(graph.PackageID(found.Package))
		}
	case !imported.is(module):
		for _, declaration := range s.declarationsIn(imported) {
			to(declaration.unit.id)
		}
	default:
		for _, file := range s.filesUsedIn(found.Space) {
			to(file)
		}
	}
}

func (s *session) addPackage(name string, line uint32) {
	s.addEdge(s.home.nodeID(0), graph.PackageID(name), graph.Imports, line, false)
	s.out.Packages = append(s.out.Packages, name)
}

// filesUsedIn lists the files of a shared space that the edges so far lead to, or else the one that stands for it.
func (s *session) filesUsedIn(space string) []graph.FileID {
	var used []graph.FileID
	for _, file := range s.filesOffering(space, graph.SpaceMarker) {
		if s.out.reaches(file) && s.unit(file).Offers(space, graph.SpaceMarker) {
			used = append(used, file)
		}
	}
	if first := s.firstIn(space); len(used) == 0 && first != nil {
		return []graph.FileID{first.id}
	}
	return used
}

func (o *output) reaches(file graph.FileID) bool {
	if o.reached == nil {
		o.reached = map[graph.FileID]bool{}
		for _, edge := range o.edges {
			o.reached[edge.To.File()] = true
		}
	}
	return o.reached[file]
}

// linkHierarchy adds the edges that no reference spells out: overrides, and interfaces that are met without saying so.
func (s *session) linkHierarchy() {
	home := s.home
	if home.rules.hierarchy != nil {
		home.rules.hierarchy(s)
	}
	for i := 1; i < len(home.Nodes); i++ {
		node := &home.Nodes[i]
		switch {
		case home.rules.structural:
			if node.Kind.IsType() && node.Kind != graph.Interface && !node.Flags.Has(graph.Alias) {
				s.linkInterfaces(&value{kind: instance, unit: home, index: uint32(i)})
			}
		case node.Kind == graph.Method && !node.Flags.Has(graph.Private) && home.OwnerOf(uint32(i)) != 0:
			s.linkOverrides(s.symbolAt(home, uint32(i)), &value{kind: instance, unit: home, index: home.OwnerOf(uint32(i))})
		case node.Kind == graph.Method && home.rules.extensions != "" && home.rules.overloads:
			if owner := s.instanceAt(home, home.Decls[i].Owner); owner.is(instance) {
				s.linkOverrides(s.symbolAt(home, uint32(i)), owner)
			}
		}
	}
}

// linkOverrides leads from a method to the nearest one of its name along each line of ancestors.
func (s *session) linkOverrides(method, owner *value) {
	node, rules := method.node(), s.home.rules
	if rules.overloads && node.Flags.Has(graph.Static) {
		return
	}
	var overridden []*value
	for _, ancestor := range s.lineage(owner)[1:] {
		if !ancestor.is(instance) || slices.ContainsFunc(overridden, func(nearer *value) bool { return s.isA(nearer, ancestor) }) {
			continue
		}
		for _, base := range s.membersVia(owner, ancestor, request{s.home, node.Name, rules.overloads}, node.Flags.Has(graph.Static)) {
			if !base.has(graph.Private) && (base.isCallable() || ancestor.node().Kind == graph.Interface) &&
				(!rules.virtual || (base.node().Flags | node.Flags).Has(graph.Virtual)) &&
				(!rules.overloads || s.sameParams(s.signatureOf(method), s.signatureOf(base))) {
				s.addRef(graph.Ref{From: method.index, Line: node.Line}, graph.Overrides, base, false)
				overridden = append(overridden, ancestor)
				break
			}
		}
	}
}
