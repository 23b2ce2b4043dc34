package catalog

import (
	"regexp"
	"slices"
	"testing"
)

func TestWorkflowsNameOnlyWhatExists(t *testing.T) {
	cast := map[string]bool{}
	for _, w := range Workflows() {
		var roles []string
		for _, m := range w.Team {
			cast[m.Role], roles = true, append(roles, m.Handoffs...)
			if role := Roles()[m.Role]; role.Description == "" || role.Brief == "" || len(role.Graph) == 0 {
				t.Errorf("%s: role %s is missing, or names no graph command", w.Name, m.Role)
			}
			if m.After != "" && !slices.ContainsFunc(w.Steps, func(s Step) bool { return s.Name == m.After }) {
				t.Errorf("%s: no step %s", w.Name, m.After)
			}
		}
		for _, step := range w.Steps {
			if step.Role != Human {
				roles = append(roles, step.Role)
			}
			if len(step.Pass) == 0 || len(step.Fail) > 0 && !step.Repeats() {
				t.Errorf("%s: step %s cannot pass, or can fail outside a loop", w.Name, step.Name)
			}
			for _, rule := range step.Rules {
				regexp.MustCompile(rule.Matches)
			}
		}
		for _, prompt := range w.Prompts {
			roles = append(roles, prompt.Role)
		}
		for _, role := range roles {
			if w.Member(role) == nil {
				t.Errorf("%s: %s is not in the cast", w.Name, role)
			}
		}
		for _, name := range w.Instructions {
			if !slices.ContainsFunc(Instructions(), func(i Instruction) bool { return i.Name == name }) {
				t.Errorf("%s: no instruction %s", w.Name, name)
			}
		}
	}
	for role := range Roles() {
		if !cast[role] {
			t.Errorf("no workflow has a %s", role)
		}
	}
}
