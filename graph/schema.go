package graph

// SchemaChange is one thing that a file does to a database's schema. Package schema applies them in order.
type SchemaChange struct {
	Op SchemaOp
	// Object is a table, view, type or trigger. All names are in lower case.
	Object string
	// Column and Key, a foreign key's name, say which part of it changes. Target is a new name, the table
	// that a key leads to, or that of a trigger.
	Column, Key, Target string
	// Node indexes the node that the change declares. The columns of a new table are its children.
	Node, Line uint32
}

// SchemaOp says what a SchemaChange does.
type SchemaOp uint8

// The operations.
const (
	CreateObject SchemaOp = iota
	CreateObjectIfMissing
	DropObject
	RenameObject
	AddColumn
	DropColumn
	// ChangeColumn gives a column the name Target, and a new type if the node's signature has one.
	ChangeColumn
	AddKey
	DropKey
	RenameKey
)
