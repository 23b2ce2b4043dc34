package schema

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"graph/graph"
)

// history is one database: the files that change it, in order, and what they have made of it so far.
type history struct {
	folder  string
	files   []*file
	objects map[string]*object
	// renamed has the objects under the names that they have lost. Django goes on changing a table by such a name.
	renamed map[string]*object
	// all has the dropped objects too.
	all []*object
}

// object is a table, view, type or trigger, under all the names that it has in turn.
type object struct {
	// node declares its present name. It is nil for a table that the history changes but never names in full.
	node *node
	// former are the nodes of its earlier names.
	former  []*node
	columns map[string]*node
	keys    []*foreignKey
	// on is the table of a trigger.
	on               string
	created, dropped bool
	// dumped is the same table in a dump of the history's result, which then stands for it.
	dumped *object
}

type foreignKey struct {
	graph.SchemaChange
	file *file
	// target is the table that had the name Target when the key was added.
	target *object
}

func (h *history) add(name string, n *node) *object {
	o := &object{node: n, columns: map[string]*node{}}
	h.objects[name], h.all = o, append(h.all, o)
	return o
}

func (h *history) replay() {
	for _, f := range h.files {
		for _, change := range f.changes {
			h.apply(f, change)
		}
	}
}

func (h *history) apply(f *file, c graph.SchemaChange) {
	o, n := h.objects[c.Object], &f.nodes[c.Node]
	switch c.Op {
	case graph.CreateObject, graph.CreateObjectIfMissing:
		existing := o
		o = h.add(c.Object, n)
		o.created, o.on = true, c.Target
		for i := c.Node + 1; int(i) < len(f.nodes) && f.nodes[i].Parent == c.Node; i++ {
			o.setColumn(strings.ToLower(f.nodes[i].Name), &f.nodes[i])
		}
		if c.Op == graph.CreateObjectIfMissing && existing != nil && existing.created {
			h.objects[c.Object], o.dropped = existing, true
		}
	case graph.DropObject:
		if o != nil && (c.Target == "" || c.Target == o.on) {
			o.dropped = true
			delete(h.objects, c.Object)
		}
	default:
		if o = cmp.Or(o, h.renamed[c.Object]); o == nil {
			o = h.add(c.Object, nil)
		}
		h.alter(o, f, c)
	}
}

func (h *history) alter(o *object, f *file, c graph.SchemaChange) {
	n := &f.nodes[c.Node]
	switch c.Op {
	case graph.RenameObject:
		if old := o.node; old != nil {
			old.removed, n.Kind, n.Doc = true, old.Kind, cmp.Or(old.Doc, n.Doc)
			o.former = append(o.former, old)
		}
		delete(h.objects, c.Object)
		h.objects[c.Target], h.renamed[c.Object], o.node = o, o, n
	case graph.AddColumn:
		if n.removed = o.columns[c.Column] != nil && o.columns[c.Column] != n; !n.removed {
			o.columns[c.Column] = n
		}
	case graph.DropColumn:
		o.setColumn(c.Column, nil)
		o.keys = slices.DeleteFunc(o.keys, func(k *foreignKey) bool { return k.Column == c.Column })
	case graph.ChangeColumn:
		old := o.columns[c.Column]
		if n.removed = old == nil && o.created && len(o.columns) > 0 && c.Column != c.Target; n.removed {
			return // there is nothing to rename
		}
		if old != nil {
			if n.Doc = cmp.Or(old.Doc, n.Doc); n.Signature == n.Name {
				n.Signature += strings.TrimPrefix(old.Signature, old.Name)
			}
		}
		o.setColumn(c.Column, nil)
		o.setColumn(c.Target, n)
	case graph.AddKey:
		target := cmp.Or(h.objects[c.Target], h.renamed[c.Target])
		o.keys, f.keyLines[c.Line] = append(o.keys, &foreignKey{c, f, target}), true
	case graph.DropKey:
		o.keys = slices.DeleteFunc(o.keys, func(k *foreignKey) bool { return k.Key == c.Key })
	}
	for _, k := range o.keys {
		if c.Op == graph.ChangeColumn && k.Column == c.Column {
			k.Column = c.Target
		} else if c.Op == graph.RenameKey && k.Key == c.Key {
			k.Key = c.Target
		}
	}
}

// setColumn replaces a column, or with nil drops it.
func (o *object) setColumn(name string, n *node) {
	if old := o.columns[name]; old != nil {
		old.removed = true
	}
	if delete(o.columns, name); n != nil {
		o.columns[name] = n
	}
}

// shows reports whether a history already has the effect of one of another's changes, as a dump of its result would.
func (h *history) shows(other *history) bool {
	isShown := func(c graph.SchemaChange) bool {
		o := h.objects[c.Object]
		switch c.Op {
		case graph.CreateObject, graph.CreateObjectIfMissing:
			return o != nil
		case graph.RenameObject:
			return o == nil && h.objects[c.Target] != nil
		case graph.AddColumn:
			return o != nil && o.columns[c.Column] != nil
		case graph.ChangeColumn:
			return o != nil && c.Target != c.Column && o.columns[c.Target] != nil
		}
		return false
	}
	return slices.ContainsFunc(other.files, func(f *file) bool { return slices.ContainsFunc(f.changes, isShown) })
}

// replayBeside replays migrations that have scripts without a version nearby, nearest first. Such a script
// is either the schema that they start from, or a dump of the one that they end with.
func (h *history) replayBeside(scripts []*history) {
	var dumps []*history
	for _, script := range scripts {
		if script.shows(h) {
			dumps = append(dumps, script)
			continue
		}
		for name, o := range script.objects {
			if h.objects[name] == nil && o.created && !o.dropped {
				h.objects[name] = o
			}
		}
	}
	h.replay()
	// Of a table that they did not create, the migrations show only a part, and a dump the whole.
	for name, o := range h.objects {
		if !o.created && slices.ContainsFunc(dumps, func(dump *history) bool { return dump.objects[name] != nil }) {
			o.dropped = true
		}
	}
	for _, dump := range dumps {
		h.yieldTo(dump)
	}
}

// yieldTo lets a dump that has most of the history's tables stand for those that it has in full.
func (h *history) yieldTo(dump *history) {
	var shared []string
	for name := range h.objects {
		if twin := dump.objects[name]; twin != nil && twin.created {
			shared = append(shared, name)
		}
	}
	for _, name := range shared {
		o, twin := h.objects[name], dump.objects[name]
		lacks := func(column string) bool { return twin.columns[column] == nil }
		if 2*len(shared) > len(h.objects) && o.dumped == nil &&
			(o.dropped || !slices.ContainsFunc(slices.Collect(maps.Keys(o.columns)), lacks)) {
			o.dropped, o.dumped = true, twin
		}
	}
}

// current is the node that now stands for an object which had a name: whatever has that name
// at the end, since a table is often rebuilt by way of a copy, or else the object under its last name.
func (h *history) current(name string, o *object) *node {
	for _, o := range []*object{h.objects[name], o} {
		if o != nil && o.dumped != nil {
			return o.dumped.node
		}
		if o != nil && !o.dropped && o.node != nil {
			return o.node
		}
	}
	return nil
}
