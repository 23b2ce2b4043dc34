package prompt

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/zeebo/xxh3"

	"graph/query"
	"graph/query/ask"
	"graph/store/output"
)

// mostKeys is enough for some thirty answers. The oldest keys go first.
const mostKeys, keySize = 8192, 4

// Conversation knows which symbols and lines an agent has been given. All conversations share one file,
// which has only hashes. If two write it at once, one may be given something twice.
type Conversation struct {
	id, file string
	keys     []uint32
}

// Recall reads a conversation from a project's cache. One with no id has no past, and is not saved.
func Recall(cache, id string) *Conversation {
	c := &Conversation{id: id}
	file := filepath.Join(cache, "given")
	if id == "" || output.RefuseLinks(filepath.Dir(cache), file) != nil {
		return c
	}
	c.file = file
	data, _ := os.ReadFile(file) // there is none at first
	for ; len(data) >= keySize; data = data[keySize:] {
		c.keys = append(c.keys, binary.LittleEndian.Uint32(data))
	}
	return c
}

// Save keeps what has been given, if it can.
func (c *Conversation) Save() {
	if c.file != "" {
		data, _ := binary.Append(nil, binary.LittleEndian, c.keys[max(0, len(c.keys)-mostKeys):])
		_ = output.WriteFile(c.file, output.Text(string(data)))
	}
}

func (c *Conversation) key(parts ...any) uint32 {
	return uint32(xxh3.HashString(fmt.Sprintln(c.id, parts)))
}

func (c *Conversation) has(parts ...any) bool { return slices.Contains(c.keys, c.key(parts...)) }
func (c *Conversation) add(parts ...any)      { c.keys = append(c.keys, c.key(parts...)) }
func (c *Conversation) hasBegun() bool        { return c.has("answer") }

// admit reports whether an answer's best match is new, and most of its best three. If so it takes out the source
// that was given before, and notes the rest.
func (c *Conversation) admit(a *ask.Answer) bool {
	const judged = 3
	best := query.Map(query.First(a.Matches, judged).Items, func(s query.Symbol) string { return s.ID })
	if len(best) == 0 { // an exact answer, such as a list of callers
		best = []string{a.Text()}
	}
	if old := query.Filter(best, func(id string) bool { return c.has(id) }); c.has(best[0]) || 2*len(old) > len(best) {
		return false
	}
	a.Sources = query.Filter(a.Sources, c.trim)
	for _, run := range a.Sources {
		for i, line := range run.Lines {
			c.add(run.File, run.FirstLine+i, line)
		}
	}
	for _, id := range best {
		c.add(id)
	}
	c.add("answer")
	return true
}

// trim takes the lines that were given off both ends of a run, and reports whether any is left.
func (c *Conversation) trim(run *query.Excerpt) bool {
	given := func(i int) bool { return c.has(run.File, run.FirstLine+i, run.Lines[i]) }
	for len(run.Lines) > 0 && given(0) {
		run.Lines, run.FirstLine = run.Lines[1:], run.FirstLine+1
	}
	for last := len(run.Lines) - 1; last >= 0 && given(last); last-- {
		run.Lines, run.Cut = run.Lines[:last], run.Cut+1
	}
	return len(run.Lines) > 0
}
