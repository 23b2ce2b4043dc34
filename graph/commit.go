package graph

// Commit is one of the latest of a project. Its message is not kept.
type Commit struct {
	ID string
	// Words are the sorted keys that the words of its message would have in Terms.
	Words []uint32
	// Paths are the files that it changed. A large commit, such as one that reformats, ties none together and has none.
	Paths []string
}

// Log lists the commits up to one, or to HEAD for "", newest first and without merges. It is empty if git cannot tell.
type Log func(commit string) []Commit
