package merge

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// block is a piece between two marker lines.
type block struct{ start, end string }

// span holds the offsets of a block with and without its marker lines.
type span struct{ from, bodyFrom, bodyTo, to int }

func (b block) find(text string) (at span, found bool, err error) {
	var starts, ends, offset int
	for line := range strings.Lines(text) {
		switch strings.TrimSpace(line) {
		case b.start:
			starts++
			at.from, at.bodyFrom = offset, offset+len(line)
		case b.end:
			ends++
			at.bodyTo, at.to = offset, offset+len(line)
		}
		offset += len(line)
	}
	if starts != ends || starts > 1 || at.bodyTo < at.bodyFrom {
		return at, false, fmt.Errorf("needs one line %q and then one line %q, or neither", b.start, b.end)
	}
	return at, starts == 1, nil
}

func (b block) get(text string) (string, bool, error) {
	at, found, err := b.find(text)
	if !found {
		return "", false, err
	}
	return text[at.bodyFrom:at.bodyTo], true, nil
}

func (b block) put(text, piece string) (string, Undo, error) {
	at, found, err := b.find(text)
	if err != nil {
		return "", Undo{}, err
	}
	eol := newline(text)
	// The blank lines are those that Markdown formatters would add.
	body := strings.ReplaceAll("\n"+strings.TrimSpace(piece)+"\n\n", "\n", eol)
	if found {
		return text[:at.bodyFrom] + body + text[at.bodyTo:], Undo{}, nil
	}
	if text != "" {
		text += eol
	}
	return text + b.start + eol + body + b.end + eol, Undo{}, nil
}

func (b block) remove(text string, _ Undo) (string, error) {
	at, found, err := b.find(text)
	if !found {
		return text, err
	}
	before, after := text[:at.from], text[at.to:]
	// The line break that put added goes too, unless that would join two lines.
	trimmed := strings.TrimSuffix(before, newline(text[at.from:at.to]))
	if after == "" || strings.HasSuffix(trimmed, "\n") {
		before = trimmed
	}
	return before + after, nil
}

// tomlBlock is a block that defines the table at key.
type tomlBlock struct {
	block
	key []string
}

func (t tomlBlock) get(text string) (string, bool, error) {
	var table map[string]any
	if err := toml.Unmarshal([]byte(text), &table); err != nil {
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := syntax.Position()
			return "", false, fmt.Errorf("does not parse: line %d: %w", line, err)
		}
		return "", false, fmt.Errorf("does not parse: %w", err)
	}
	if piece, found, err := t.block.get(text); found || err != nil {
		return piece, found, err
	}
	for _, name := range t.key {
		table, _ = table[name].(map[string]any)
	}
	if table != nil {
		return "", false, fmt.Errorf("already has its own [%s]; remove it or leave this platform out",
			strings.Join(t.key, "."))
	}
	return "", false, nil
}

func (t tomlBlock) put(text, piece string) (string, Undo, error) {
	text, undo, err := t.block.put(text, piece)
	if err != nil {
		return "", undo, err
	}
	// A parent written as an inline table is closed to additions.
	if err := toml.Unmarshal([]byte(text), new(map[string]any)); err != nil {
		return "", undo, fmt.Errorf("cannot take a [%s] table: %w", strings.Join(t.key, "."), err)
	}
	return text, undo, nil
}
