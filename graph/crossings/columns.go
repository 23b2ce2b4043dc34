package crossings

import (
	"slices"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"graph/graph"
)

// writtenMark comes before a column that is written.
const writtenMark = "="

// maxColumns is how many fit in a detail.
const maxColumns = 56

// ColumnsDetail is the detail of a use of a table. It holds hashes, since a word that proves to be no column
// may be a value.
func ColumnsDetail(read, written []string) string {
	var keys []string
	for i, name := range slices.Concat(written, read) {
		key := columnKey(name)
		if i < len(written) {
			key = writtenMark + key
		}
		if len(keys) < maxColumns && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return strings.Join(keys, " ")
}

func columnKey(name string) string {
	const fiveDigits = 36 * 36 * 36 * 36 * 36
	return strconv.FormatUint(xxh3.HashString(folded(name))%fiveDigits, 36)
}

// column is one of a table, or a field of a model.
type column struct {
	id        graph.NodeID
	name, key string
	line      uint32
}

// columnIndex lists the columns of tables and the fields of models, a file at a time.
type columnIndex struct {
	base    graph.Source
	read    map[graph.FileID]bool
	columns map[graph.NodeID][]column
}

// indexColumns starts with the schemas, where one file adds columns to the tables of another.
func indexColumns(base graph.Source) columnIndex {
	x := columnIndex{base, map[graph.FileID]bool{}, map[graph.NodeID][]column{}}
	for i, file := range base.Files() {
		if id := graph.FileID(i); file.ChangesSchema {
			x.add(id, base.Links(id).Edges)
		}
	}
	return x
}

func (x columnIndex) add(file graph.FileID, edges []graph.Edge) {
	holders, nodes := map[graph.NodeID]graph.NodeID{}, x.base.Nodes(file)
	for _, edge := range edges {
		if edge.Relation == graph.Contains {
			holders[edge.To] = edge.From
		}
	}
	for _, n := range nodes {
		id := graph.NewNodeID(file, n.Key)
		if holder, elsewhere := holders[id]; n.Kind == graph.Field || n.Flags.Has(graph.Property) {
			if !elsewhere {
				holder = graph.NewNodeID(file, nodes[n.Parent].Key)
			}
			x.columns[holder] = append(x.columns[holder], column{id, n.Name, columnKey(n.Name), n.Line})
		}
	}
	x.read[file] = true
}

func (x columnIndex) of(holder graph.NodeID) []column {
	if !x.read[holder.File()] {
		x.add(holder.File(), nil)
	}
	return x.columns[holder]
}

// find takes owner for owner_id too, as models do.
func (x columnIndex) find(holder graph.NodeID, key string) (column, bool) {
	columns := x.of(holder)
	i := slices.IndexFunc(columns, func(c column) bool { return c.key == key })
	if i < 0 {
		i = slices.IndexFunc(columns, func(c column) bool {
			stem, refers := strings.CutSuffix(folded(c.name), "id")
			return refers && columnKey(stem) == key
		})
	}
	if i < 0 {
		return column{}, false
	}
	return columns[i], true
}

// linkColumns leads to the columns that a use names. By way of a model, it names them as their fields.
func (d *database) linkColumns(use, table, model *End) {
	for word := range strings.FieldsSeq(use.Detail) {
		key, isWritten := strings.CutPrefix(word, writtenMark)
		if model != nil && model != table {
			if field, found := d.columns.find(model.Node, key); found {
				key = columnKey(d.columnName(field))
			}
		}
		relation := graph.Reads
		if isWritten {
			relation = graph.Writes
		}
		if c, found := d.columns.find(table.Node, key); found && (c.key == key || isIdentity(use.Key) || model != nil) {
			d.link(use, c.id, relation, Column, graph.KeyName(table.Key)+"."+c.name)
		}
	}
}
