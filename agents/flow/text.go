package flow

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
)

func table(fill func(io.Writer)) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fill(columns)
	_ = columns.Flush() // writes to memory
	return text.String()
}

// Text has a line for each item.
func (b *Board) Text() string {
	if len(b.Items) == 0 {
		return "No items: start one with 'graph flow new KIT ID'."
	}
	return table(func(w io.Writer) {
		for _, it := range b.Items {
			_, _ = fmt.Fprintf(w, "%s\t%s\t%s\t%s\n", it.ID, it.Kit, it.State, it.Summary())
		}
	})
}

// Summary says in a few words what the item waits for.
func (it *Item) Summary() string {
	if role := it.Next().Role; role != "" {
		return "next: " + role
	}
	return cmp.Or(it.Reason, "-")
}

// Text has a line for each step.
func (it *Item) Text() string {
	return fmt.Sprintf("%s (%s) is %s\n", it.ID, it.Kit, it.State) + table(func(w io.Writer) {
		for _, p := range it.Steps {
			_, _ = fmt.Fprintf(w, "  %s\t%s\t%s\t%s\n", p.Step, p.Role, p.State, p.Artifact)
		}
	}) + it.Reason
}

// Text ends with the outline of the artifact to write.
func (t *Assignment) Text() string {
	var b strings.Builder
	line := func(label, value string) {
		if value != "" {
			fmt.Fprintf(&b, "%s: %s\n", label, value)
		}
	}
	line(t.ID, string(t.State))
	line("why", t.Reason)
	for _, p := range t.Attempts {
		line(fmt.Sprintf("round %d", p.Round), p.Artifact+": "+p.Reason)
	}
	line("optional first", strings.Join(t.Optional, ", "))
	line("next", t.Role)
	line("agent", t.Agent)
	line("write", t.Artifact)
	if t.Artifact != "" {
		fmt.Fprintf(&b, "  ---\n  %s\n  ---\n", strings.Join(t.Fields, "\n  "))
	}
	for _, section := range t.Sections {
		fmt.Fprintf(&b, "  ## %s\n", section)
	}
	return b.String()
}
