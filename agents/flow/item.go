// Package flow is the one engine of all workflows. It keeps no state: where an
// item stands follows from the text of its artifacts, never from their times.
package flow

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"graph/agents/catalog"
)

// State is where a step or an item stands.
type State string

// The states of a step. An item can be Waiting, Unknown or Cancelled too.
const (
	Missing State = "missing"
	// Optional is a missing step that nothing waits for.
	Optional State = "optional"
	Draft    State = "draft"
	// Waiting is for a person.
	Waiting   State = "waiting"
	Passed    State = "passed"
	Failed    State = "failed"
	Unknown   State = "unknown"
	Cancelled State = "cancelled"
)

// The states that only an item has.
const (
	Active  State = "active"
	Blocked State = "blocked"
	Capped  State = "capped"
	Done    State = "done"
)

// Progress is one step of an item, in its current round.
type Progress struct {
	Step     string `json:"step"`
	Role     string `json:"role"`
	Round    int    `json:"round,omitempty"`
	Artifact string `json:"artifact"`
	State    State  `json:"state"`
	Reason   string `json:"reason,omitempty"`

	step *catalog.Step
	// reviewed is set on a loop's first step once a later one has written in this round.
	reviewed bool
}

func (p Progress) satisfied() bool { return p.State == Passed || p.State == Optional }

func (p Progress) written() bool { return p.State != Missing && p.State != Optional }

func (p Progress) String() string {
	return fmt.Sprintf("%s is %s: %s: %s", p.Step, p.State, p.Artifact, p.Reason)
}

// Item is a spec, feature or task.
type Item struct {
	ID    string `json:"id"`
	Kit   string `json:"kit"`
	Title string `json:"title,omitempty"`
	State State  `json:"state"`
	// Reason explains any state but Done.
	Reason string     `json:"reason,omitempty"`
	Steps  []Progress `json:"steps"`
	// Failures are those of all rounds, oldest first.
	Failures []Progress `json:"failures,omitempty"`

	root     string
	workflow *catalog.Workflow
	card     artifact
}

// Open reports whether there is work left in the item.
func (it *Item) Open() bool { return it.State != Done && it.State != Cancelled }

func loadItem(root string, w *catalog.Workflow, id string) *Item {
	it := &Item{ID: id, Kit: w.Name, root: root, workflow: w}
	it.card, _ = readArtifact(root, it.path(w.Card(), 0)) // the first step reports the fault
	it.Title = it.card.field("title")
	for steps := w.Steps; len(steps) > 0; {
		size := 1
		for steps[0].Repeats() && size < len(steps) && steps[size].Repeats() && steps[size].Loop == steps[0].Loop {
			size++
		}
		it.addLoop(steps[:size])
		steps = steps[size:]
	}
	it.State, it.Reason = it.ownState()
	return it
}

func (it *Item) path(pattern string, round int) string {
	return strings.NewReplacer("{id}", it.ID, "{n}", strconv.Itoa(round)).Replace(pattern)
}

// addLoop adds the current round of a loop, or a lone step. A failure opens the next round.
func (it *Item) addLoop(loop []catalog.Step) {
	var current []Progress
	for _, round := range it.rounds(loop) {
		current = it.round(loop, round)
		for _, p := range current {
			if p.State == Failed {
				it.Failures = append(it.Failures, p)
			}
		}
	}
	if i := slices.IndexFunc(current, func(p Progress) bool { return p.State == Failed }); i >= 0 &&
		!slices.ContainsFunc(current, func(p Progress) bool { return p.State == Cancelled }) {
		failure := current[i]
		current = it.round(loop, failure.Round+1)
		current[0].Reason = fmt.Sprintf("it must answer %s, where %s", failure.Artifact, failure.Reason)
	}
	current[0].reviewed = slices.ContainsFunc(current[1:], Progress.written)
	it.Steps = append(it.Steps, current...)
}

// rounds lists, in order, the first round and those that have an artifact.
func (it *Item) rounds(loop []catalog.Step) []int {
	if !loop[0].Repeats() {
		return []int{0}
	}
	rounds := map[int]bool{1: true}
	for _, step := range loop {
		for _, number := range wildcardValues(it.root, strings.ReplaceAll(step.Artifact, "{id}", it.ID), "{n}") {
			if n, err := strconv.ParseInt(number, 10, 31); err == nil && n > 0 {
				rounds[int(n)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(rounds))
}

// wildcardValues lists what the entries of one folder have in place of a pattern's first wildcard.
func wildcardValues(root, pattern, wildcard string) (texts []string) {
	head, tail, _ := strings.Cut(pattern, wildcard)
	folder, prefix := path.Split(head)
	suffix, _, _ := strings.Cut(tail, "/")
	entries, _ := os.ReadDir(filepath.Join(root, folder)) // no folder, no artifacts
	for _, entry := range entries {
		if rest, ok := strings.CutPrefix(entry.Name(), prefix); ok && strings.HasSuffix(rest, suffix) {
			texts = append(texts, strings.TrimSuffix(rest, suffix))
		}
	}
	return texts
}

func (it *Item) round(loop []catalog.Step, round int) (steps []Progress) {
	for i := range loop {
		step := &loop[i]
		p := Progress{Step: step.Name, Role: step.Role, Round: round, step: step}
		p.Artifact = it.path(step.Artifact, round)
		if p.State, p.Reason = it.evaluate(step, p.Artifact); p.State == Missing && it.optional(step) {
			p.State, p.Reason = Optional, ""
		}
		steps = append(steps, p)
	}
	return steps
}

// optional stops holding for a step that has failed: it must see the repair.
func (it *Item) optional(step *catalog.Step) bool {
	for field, values := range step.Unless {
		if slices.Contains(values, it.card.word(field)) {
			return true
		}
	}
	return step.Optional && !slices.ContainsFunc(it.Failures, func(p Progress) bool { return p.step == step })
}

// pending is the index of the first step that is not satisfied, or -1.
func (it *Item) pending() int {
	return slices.IndexFunc(it.Steps, func(p Progress) bool { return !p.satisfied() })
}

// ownState is the state that the item has whatever other items do.
func (it *Item) ownState() (State, string) {
	if i := slices.IndexFunc(it.Steps, func(p Progress) bool { return p.State == Cancelled }); i >= 0 {
		return Cancelled, it.Steps[i].String()
	}
	extra, _ := strconv.Atoi(it.card.field("extra_rounds"))
	failures := map[string]int{}
	for _, p := range it.Failures {
		phase := cmp.Or(p.step.Phase, p.Step)
		if failures[phase]++; p.step.Cap > 0 && failures[phase]-p.step.Cap >= max(extra, 0) {
			return Capped, fmt.Sprintf("%s reached its cap of %d rounds; what remains is in %s. "+
				"A person can finish the work, cancel it, or set extra_rounds in %s",
				phase, failures[phase], p.Artifact, it.Steps[0].Artifact)
		}
	}
	if needs := it.card.field("needs"); needs != "" {
		return Blocked, fmt.Sprintf("%s says it needs: %s", it.Steps[0].Artifact, needs)
	}
	i := it.pending()
	if i < 0 {
		return Done, ""
	}
	switch p := it.Steps[i]; {
	case p.State == Unknown:
		return Unknown, p.String()
	case p.State == Waiting || p.Role == catalog.Human:
		return Waiting, p.String()
	default:
		return Active, p.String()
	}
}
