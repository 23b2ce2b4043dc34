package flow

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"graph/agents"
	"graph/agents/catalog"
	"graph/store/output"
)

// stamp is the layout of the time that starts a stamped id.
const stamp = "20060102_150405_"

// New writes the card of a new item, with the given fields set, and returns the item.
func (b *Board) New(w *catalog.Workflow, id string, set map[string][]string, now time.Time) (*Item, error) {
	if !regexp.MustCompile(`^[\pL\pN][\pL\pN_-]{0,63}$`).MatchString(id) ||
		strings.EqualFold(id+".md", path.Base(w.Registry)) {
		return nil, fmt.Errorf("%q cannot be an id: use up to 64 letters, digits, - and _", id)
	}
	if w.Stamped {
		id = now.Format(stamp) + id
	}
	if i := slices.IndexFunc(b.Items, func(it *Item) bool { return strings.EqualFold(it.ID, id) }); i >= 0 {
		return nil, fmt.Errorf("%s exists already: %s", id, b.Items[i].Steps[0].Artifact)
	}
	text, err := card(w, id, set)
	if err != nil {
		return nil, err
	}
	target := filepath.Join(b.root, strings.ReplaceAll(w.Card(), "{id}", id))
	if err := output.RefuseLinks(b.root, target); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return nil, err
	}
	// Of two agents that choose one id at once, the second fails here.
	file, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return nil, err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	return loadItem(b.root, w, id), nil
}

func card(w *catalog.Workflow, id string, set map[string][]string) (string, error) {
	front := &yaml.Node{Kind: yaml.MappingNode}
	var names []string
	for _, field := range append([]catalog.Field{{Name: "title", Default: id}}, w.Fields...) {
		text := cmp.Or(strings.Join(set[field.Name], ","), field.Default)
		value := &yaml.Node{Kind: yaml.ScalarNode, Value: text, LineComment: field.Hint}
		if text == "" {
			value.Style = yaml.DoubleQuotedStyle
		}
		if field.List {
			value.Kind, value.Style = yaml.SequenceNode, yaml.FlowStyle
			for _, item := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' }) {
				value.Content = append(value.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: strings.TrimSpace(item)})
			}
		}
		names = append(names, field.Name)
		front.Content = append(front.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: field.Name}, value)
	}
	for _, name := range slices.Sorted(maps.Keys(set)) {
		if !slices.Contains(names, name) {
			return "", fmt.Errorf("a %s card has no field %q: choose from %s", w.Name, name, strings.Join(names, ", "))
		}
	}
	text, err := yaml.Marshal(front)
	return fmt.Sprintf("---\n%s---\n\n# %s\n\n## %s\n", text, id, strings.Join(w.Steps[0].Sections, "\n\n## ")), err
}

const registryMark = "<!-- Written by `graph flow registry`. Edit the cards, not this file. -->"

// WriteRegistry writes the table of a workflow's items, with links to their artifacts.
func (b *Board) WriteRegistry(w *catalog.Workflow) error {
	target := filepath.Join(b.root, w.Registry)
	if err := output.RefuseLinks(b.root, target); err != nil {
		return err
	}
	old, err := agents.ReadText(b.root, w.Registry)
	if err == nil && !strings.Contains(old, registryMark) {
		return fmt.Errorf("%s was not written by this command; move it away", w.Registry)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	text := registryMark + "\n\n# Registry\n\n| Id | Title | Type | Status | State | Next | Artifacts |\n" +
		strings.Repeat("| --- ", 7) + "|\n"
	for _, it := range b.Items {
		if it.workflow == w {
			text += it.registryRow()
		}
	}
	if text == old {
		return nil
	}
	return output.WriteKept(target, text, 0o666)
}

func (it *Item) registryRow() string {
	var links []string
	for _, p := range slices.Concat(it.Steps, it.Failures) {
		if target, err := filepath.Rel(path.Dir(it.workflow.Registry), p.Artifact); err == nil && p.written() {
			label := p.Step
			if p.Round > 0 {
				label = fmt.Sprintf("%s %d", p.Step, p.Round)
			}
			links = append(links,
				fmt.Sprintf("[%s](%s)", label, (&url.URL{Path: filepath.ToSlash(target)}).EscapedPath()))
		}
	}
	cells := []string{it.ID, it.Title, it.card.field("type"), it.card.field("status"), string(it.State), it.Next().Role}
	markup := regexp.MustCompile("[\\\\`*_\\[\\]<>|&~$]")
	for i := range cells {
		cells[i] = markup.ReplaceAllString(cells[i], `\$0`)
	}
	return "| " + strings.Join(append(cells, strings.Join(links, ", ")), " | ") + " |\n"
}
