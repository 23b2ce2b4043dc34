package flow

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"graph/agents/catalog"
	"graph/agents/overlap"
)

// Board is all the items of a project, by workflow and id.
type Board struct {
	Items []*Item `json:"items"`
	root  string
}

// Load reads every item below root, a path with no symbolic link in it.
func Load(root string) *Board {
	b := &Board{Items: []*Item{}, root: root}
	for _, w := range catalog.Workflows() {
		for _, id := range wildcardValues(root, w.Card(), "{id}") {
			card := strings.ReplaceAll(w.Card(), "{id}", id)
			if _, err := os.Lstat(filepath.Join(root, card)); err == nil && card != w.Registry {
				b.Items = append(b.Items, loadItem(root, w, id))
			}
		}
	}
	for _, it := range b.Items {
		if it.Open() && it.State != Capped && it.Steps[0].satisfied() {
			if reason := b.obstacle(it); reason != "" {
				it.State, it.Reason = Blocked, reason
			}
		}
	}
	return b
}

// obstacle finds what other items put in an item's way, or "".
func (b *Board) obstacle(it *Item) string {
	for _, id := range it.card.list("depends_on") {
		if other, err := b.Find(id); err != nil {
			return "depends_on: " + err.Error()
		} else if other.State != Done {
			return fmt.Sprintf("it depends on %s, which is not done", id)
		}
	}
	task, err := it.task()
	if err != nil {
		return err.Error()
	}
	for _, other := range b.Items {
		if other == it || !other.Open() ||
			!slices.ContainsFunc(other.Steps, func(p Progress) bool { return p.step.Exclusive && p.written() }) {
			continue
		}
		claimed, _ := other.task() // its own state reports the fault
		if shared := task.SharedWith(claimed); len(shared) > 0 {
			return fmt.Sprintf("%s is claimed and owns %s, which meets %s",
				other.ID, shared[0].Paths[1], shared[0].Paths[0])
		}
	}
	return ""
}

func (it *Item) task() (overlap.Task, error) {
	var owns []string
	for _, value := range it.card.list("owns") {
		owns = append(owns, strings.Split(value, ",")...)
	}
	task, err := overlap.NewTask(it.root, it.ID, owns)
	task.After = it.card.list("depends_on")
	return task, err
}

// Tasks lists the open items that own paths. It fails if a card that may own some cannot be read.
func (b *Board) Tasks() (tasks []overlap.Task, err error) {
	for _, it := range b.Items {
		if !it.Open() {
			continue
		}
		if it.card.fields == nil &&
			slices.ContainsFunc(it.workflow.Steps, func(s catalog.Step) bool { return s.Exclusive }) {
			return nil, fmt.Errorf("%s: %s", it.Steps[0].Artifact, it.Steps[0].Reason)
		}
		task, err := it.task()
		if err != nil {
			return nil, err
		}
		if len(task.Owns)+len(task.After) > 0 {
			tasks = append(tasks, task)
		}
	}
	return tasks, nil
}

// Folders lists where the board's workflows keep their artifacts.
func (b *Board) Folders() (folders []string) {
	for _, it := range b.Items {
		for _, step := range it.workflow.Steps {
			fixed, _, _ := strings.Cut(step.Artifact, "{")
			if folder := path.Dir(fixed); !slices.Contains(folders, folder) {
				folders = append(folders, folder)
			}
		}
	}
	return folders
}

// Find takes an id in any case. The time at the start of a stamped id may be left out.
func (b *Board) Find(id string) (*Item, error) {
	var matches []*Item
	var names []string
	for _, it := range b.Items {
		if strings.EqualFold(it.ID, id) ||
			it.workflow.Stamped && len(it.ID) > len(stamp) && strings.EqualFold(it.ID[len(stamp):], id) {
			matches, names = append(matches, it), append(names, it.Steps[0].Artifact)
		}
	}
	if exact := slices.DeleteFunc(slices.Clone(matches), func(it *Item) bool { return it.ID != id }); len(exact) == 1 {
		matches = exact
	}
	switch len(matches) {
	case 0:
		return nil, fmt.Errorf("no item %q: 'graph flow status' lists them", id)
	case 1:
		return matches[0], nil
	default:
		return nil, fmt.Errorf("%q could be any of %s", id, strings.Join(names, ", "))
	}
}
