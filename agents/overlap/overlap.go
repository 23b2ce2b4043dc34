// Package overlap tells whether tasks can run side by side, from the paths that each owns.
package overlap

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"graph/graph"
	"graph/query/history"
	"graph/source/git"
)

// Coupling is code of one task that uses code of another, though they share no path.
type Coupling struct {
	From  string `json:"from"`
	To    string `json:"to"`
	Count int    `json:"count"`
	// Examples are the first few uses, calls first.
	Examples []string `json:"examples"`
}

const maxExamples = 3

// Report is everything that stands between tasks.
type Report struct {
	Tasks   []string   `json:"tasks"`
	Shared  []Shared   `json:"shared,omitempty"`
	Coupled []Coupling `json:"coupled,omitempty"`
	// Since is set if the changes were checked, and Outside lists those that no task owns.
	Since   string   `json:"since,omitempty"`
	Outside []string `json:"outside,omitempty"`
	// Unseen are the tasks that own no indexed file, so that no coupling could show.
	Unseen []string `json:"unseen,omitempty"`
	// Unknown says why the graph could not be believed.
	Unknown string `json:"unknown,omitempty"`

	focus []Task
}

// OK is false if ownership is broken or unknown. Coupling is for people to weigh.
func (r *Report) OK() bool { return len(r.Shared)+len(r.Outside) == 0 && r.Unknown == "" }

// Compare checks the tasks named in focus, or all, against each one that may run at the same time.
func Compare(g *graph.Graph, tasks []Task, focus []string) *Report {
	r := &Report{}
	files := make([][]graph.FileID, len(tasks))
	for i, task := range tasks {
		for id, file := range g.Files() {
			if file.Path != "" && task.owns(file.Path) {
				files[i] = append(files[i], graph.FileID(id))
			}
		}
		if len(focus) == 0 || slices.Contains(focus, task.ID) {
			r.Tasks, r.focus = append(r.Tasks, task.ID), append(r.focus, task)
			if len(files[i]) == 0 {
				r.Unseen = append(r.Unseen, task.ID)
			}
		}
	}
	for i, a := range tasks {
		for j, b := range tasks[:i] {
			if !slices.Contains(r.Tasks, a.ID) && !slices.Contains(r.Tasks, b.ID) ||
				waits(tasks, a, b) || waits(tasks, b, a) {
				continue
			}
			if shared := b.SharedWith(a); len(shared) > 0 {
				r.Shared = append(r.Shared, shared...)
				continue
			}
			r.addCoupling(g, b.ID, a.ID, files[j], files[i])
			r.addCoupling(g, a.ID, b.ID, files[i], files[j])
		}
	}
	return r
}

// addCoupling records the uses of one task's files by another's. The lists must be sorted.
func (r *Report) addCoupling(g *graph.Graph, from, to string, users, used []graph.FileID) {
	var edges []graph.Edge
	for _, file := range users {
		for _, edge := range g.Links(file).Edges {
			_, found := slices.BinarySearch(used, edge.To.File())
			if found && edge.Relation != graph.Imports && g.Node(edge.From) != nil && g.Node(edge.To) != nil {
				edges = append(edges, edge)
			}
		}
	}
	if len(edges) == 0 {
		return
	}
	site := func(e graph.Edge) string { return g.Files()[e.Site].Path }
	slices.SortStableFunc(edges, func(a, b graph.Edge) int {
		return cmp.Or(cmp.Compare(a.Relation, b.Relation), cmp.Compare(site(a), site(b)), cmp.Compare(a.Line, b.Line))
	})
	coupling := Coupling{From: from, To: to, Count: len(edges)}
	for _, e := range edges[:min(len(edges), maxExamples)] {
		user := g.Node(e.From)
		coupling.Examples = append(coupling.Examples,
			fmt.Sprintf("%s:%d %s %s %s", site(e), e.Line,
				cmp.Or(user.Qualified, user.Name), e.Relation, g.PublicID(e.To)))
	}
	r.Coupled = append(r.Coupled, coupling)
}

// CheckChanges finds what changed since the branch left rev, committed or not,
// that neither the report's tasks nor the exempt folders cover.
func (r *Report) CheckChanges(ctx context.Context, root, rev string, exempt []string) error {
	repo := git.Find(root)
	if repo == nil {
		return fmt.Errorf("%s is not in a git repository, so there are no changes to check", root)
	}
	changed, err := history.Differing(ctx, repo.Top, rev)
	if err != nil {
		return err
	}
	prefix, err := git.Output(ctx, root, "rev-parse", "--show-prefix")
	if err != nil {
		return err
	}
	r.Since = rev
	for _, file := range changed {
		path, inside := strings.CutPrefix(file.Path, norm.NFC.String(strings.TrimSuffix(prefix, "\n")))
		switch {
		case !inside:
			r.Outside = append(r.Outside, ":/"+path) // git's spelling of a path from the repository's top
		case !slices.ContainsFunc(r.focus, func(t Task) bool { return t.owns(path) }) &&
			!slices.ContainsFunc(exempt, func(folder string) bool { return strings.HasPrefix(path, folder+"/") }):
			r.Outside = append(r.Outside, path)
		}
	}
	return nil
}

// Text has a line for each finding, and says what was clear or not checked.
func (r *Report) Text() string {
	var b strings.Builder
	fmt.Fprintf(&b, "Tasks: %s\n", strings.Join(r.Tasks, ", "))
	for _, s := range r.Shared {
		fmt.Fprintf(&b, "SHARED   %s owns %s, and %s owns %s\n", s.Tasks[0], s.Paths[0], s.Tasks[1], s.Paths[1])
	}
	for _, path := range r.Outside {
		fmt.Fprintf(&b, "OUTSIDE  %q changed, but is not owned\n", path)
	}
	for _, c := range r.Coupled {
		fmt.Fprintf(&b, "COUPLED  %s uses %s (sites: %d)\n           %s\n", c.From,
			c.To, c.Count, strings.Join(c.Examples, "\n           "))
	}
	for _, id := range r.Unseen {
		fmt.Fprintf(&b, "UNSEEN   %s owns no indexed file, so its coupling cannot be told\n", id)
	}
	if r.Unknown != "" {
		fmt.Fprintf(&b, "UNKNOWN  %s\n", r.Unknown)
	}
	if len(r.Shared) == 0 {
		b.WriteString("No path is shared between tasks that can run at once.\n")
	}
	if r.Since == "" {
		b.WriteString("Changes were not checked: give --since.\n")
	} else if len(r.Outside) == 0 {
		fmt.Fprintf(&b, "Every change since %s is owned.\n", r.Since)
	}
	return b.String()
}
