package graph

import "iter"

// Facts are all that linking needs of one file, and depend on no other file.
// Apart from Nodes and Names they hold no pointers, so they are cheap to keep and store.
type Facts struct {
	// Nodes starts with the file's own node.
	Nodes []Node
	// Decls runs parallel to Nodes.
	Decls []Decl
	// Names is indexed by NameID; the first is empty.
	Names []string
	// Exprs is indexed by ExprID; the first is Unknown.
	Exprs []Expr
	// Lists is indexed by ListID: a length, then that many operands. The first is empty.
	Lists   []ExprID
	Refs    []Ref
	Exports []Export
	// Opens are the modules and types whose members the file can name unqualified.
	Opens []ExprID
	// Settings are what a manifest or a file's header says about finding modules.
	Settings []Setting
	// Mentions are the Refs of prose.
	Mentions []Mention
	Routing  Routing[ExprID]
	Schema   []SchemaChange
	// Crossings are those whose keys the reader knows. The linker finds the others in Terms.
	Crossings []Crossing[ExprID]
	Terms     TermTable
	// Comments and ImportStatements, those of the top level, are not stored.
	Comments, ImportStatements []Span

	Language  string
	Traits    Traits
	ErrorLine uint32
}

// Span is a range of bytes in a file's decoded text.
type Span struct{ Start, End uint32 }

// NameID, ExprID and ListID index the tables of one file's Facts. Zero means none.
type (
	NameID uint32
	ExprID uint32
	ListID uint32
)

// List returns the operands of a list.
func (f *Facts) List(id ListID) []ExprID { return f.Lists[id+1 : id+1+ListID(f.Lists[id])] }

// Setting returns the first value of a setting, or "".
func (f *Facts) Setting(key string) string {
	for value := range f.SettingValues(key) {
		return value
	}
	return ""
}

// SettingValues yields every value of a setting.
func (f *Facts) SettingValues(key string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, s := range f.Settings {
			if f.Names[s.Key] == key && !yield(f.Names[s.Value]) {
				return
			}
		}
	}
}

// Decl is what a node's declaration says about types.
type Decl struct {
	// Type is the declared type of a variable, the OpFunc of a callable (a union
	// of them for overloads that share a body) or the definition of a type.
	Type ExprID
	// Value is what a variable is given, for when Type is missing. Of a type it is
	// the space that its parts share, or the objects whose members it offers as its own.
	Value      ExprID
	TypeParams ListID
	Bases      ListID
	// Owner is the type of a member that is declared outside it.
	Owner ExprID
}

// Ref is a use of something, to become an edge.
type Ref struct {
	// From indexes Facts.Nodes.
	From     uint32
	Expr     ExprID
	Line     uint32
	Relation Relation
	_        [3]byte
}

// Export offers a name to other files.
type Export struct {
	// Space is a namespace that files share, such as a package, or 0 for the file's own module.
	Space NameID
	Name  NameID
	Value ExprID
}

// Setting is a key and one of its values.
type Setting struct{ Key, Value NameID }
