package flow

import (
	"fmt"
	"slices"
	"strings"

	"graph/agents/catalog"
)

// Assignment says who acts next and what they must write.
type Assignment struct {
	ID     string `json:"id"`
	State  State  `json:"state"`
	Reason string `json:"reason,omitempty"`
	// Role is empty when nobody can act, and Agent when the role is a person's.
	Role     string `json:"role,omitempty"`
	Agent    string `json:"agent,omitempty"`
	Round    int    `json:"round,omitempty"`
	Artifact string `json:"artifact,omitempty"`
	// Fields are lines of front matter, each with what it takes.
	Fields   []string `json:"fields,omitempty"`
	Sections []string `json:"sections,omitempty"`
	// Optional lists the roles that may go first.
	Optional []string `json:"optional,omitempty"`
	// Attempts are the failures that led to a cap.
	Attempts []Progress `json:"attempts,omitempty"`
}

// Next names the step at which work goes on.
func (it *Item) Next() *Assignment {
	i := it.pending()
	switch {
	case it.State == Capped:
		return &Assignment{ID: it.ID, State: Capped, Reason: it.Reason, Role: catalog.Human, Attempts: it.Failures}
	case i < 0 || it.State == Cancelled || it.State == Blocked:
		return &Assignment{ID: it.ID, State: it.State, Reason: it.Reason}
	}
	role := it.Steps[i].Role
	if it.State == Waiting {
		role = catalog.Human
	}
	next := it.assign(role, it.Steps[i])
	for i--; i >= 0 && it.Steps[i].State == Optional; i-- {
		if role := it.Steps[i].Role; role != catalog.Human && next.Role != catalog.Human {
			next.Optional = slices.Insert(next.Optional, 0, role)
		}
	}
	return next
}

// Gate lets a role act if every step before its own is satisfied and nothing has
// stopped the item. The role "done" passes when the whole item has.
func (it *Item) Gate(role string) (*Assignment, error) {
	refuse := func(reason string) (*Assignment, error) {
		return nil, fmt.Errorf("the gate of %s is closed to %s: %s", it.ID, role, reason)
	}
	if role == string(Done) {
		if it.State != Done {
			return refuse(it.Reason)
		}
		return it.Next(), nil
	}
	name := strings.TrimPrefix(role, it.workflow.Plugin+":")
	member := it.workflow.Member(strings.TrimPrefix(name, it.workflow.Agent("")))
	if member == nil {
		var roles []string
		for _, m := range it.workflow.Team {
			roles = append(roles, m.Role)
		}
		return refuse("its roles are " + strings.Join(roles, ", "))
	}
	own, before := it.stepOf(member)
	if it.State == Capped || it.State == Cancelled || it.State == Blocked && before > 0 {
		return refuse(it.Reason)
	}
	if i := it.pending(); i >= 0 && i < before {
		return refuse(it.Steps[i].String())
	}
	next := it.assign(member.Role, own)
	next.State, next.Reason = "open", own.Reason
	return next, nil
}

// stepOf gives a role's step, if it has one, and the number of steps that it waits for.
func (it *Item) stepOf(member *catalog.Member) (own Progress, before int) {
	for i, p := range it.Steps {
		switch {
		case p.Step == member.After:
			before = i + 1
		case p.Role == member.Role && (own.step == nil || own.State == Passed):
			own, before = p, i
		}
	}
	// More work on what has been reviewed is a new round, or the old verdicts would cover it.
	if own.State == Passed && own.reviewed {
		own.Round++
		own.Artifact = it.path(own.step.Artifact, own.Round)
	}
	return own, before
}

func (it *Item) assign(role string, p Progress) *Assignment {
	next := &Assignment{ID: it.ID, State: it.State, Reason: it.Reason, Role: role, Round: p.Round, Artifact: p.Artifact}
	if role != catalog.Human {
		next.Agent = it.workflow.Agent(role)
	}
	switch {
	case p.step == nil:
		return next
	case role == catalog.Human:
		next.Fields = []string{"status: " + strings.Join(statuses(p.step), " | "), "approved_by: your name"}
		return next
	case p.step.Approval:
		next.Fields = []string{"status: draft"}
	default:
		verdicts := slices.Concat(p.step.Pass[:1], p.step.Fail[:min(1, len(p.step.Fail))])
		next.Fields = []string{"status: " + strings.Join(verdicts, " | ")}
	}
	for _, rule := range p.step.Rules {
		next.Fields = append(next.Fields, rule.Field+": "+rule.Hint)
	}
	next.Sections = p.step.Sections
	return next
}
