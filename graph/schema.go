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

// The settings of a migration whose name does not give its order: its own id, and those that it comes after.
const (
	RevisionSetting = "revision"
	FollowsSetting  = "follows"
)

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

// ChangesSchema also holds for a migration that only gives others their order.
func (f *Facts) ChangesSchema() bool { return len(f.Schema) > 0 || f.Setting(RevisionSetting) != "" }
