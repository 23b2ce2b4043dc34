package install

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"graph/query"
)

// Status says what a scope has installed, then gives a line for each file that
// has drifted since. It is empty where nothing is installed.
func Status(scope Scope) []string {
	p, err := newPlan(scope)
	if err != nil {
		return []string{p.faults[0].Error()}
	} else if !p.files[scope.receipt].existed {
		return nil
	}
	where := "project"
	if scope.user {
		where = "user"
	}
	lines := []string{query.Printable(fmt.Sprintf("%s: %s (installed by graph %s)",
		where, p.Selection(), p.receipt.Version))}
	wanted := p.wanted()
	for _, old := range p.receipt.Pieces {
		if old.Seed {
			continue
		}
		drift := Change{Path: scope.show(old.Path)}
		next := find(wanted, old)
		switch now, ok := p.current(old); {
		case !ok:
			continue
		case now == "":
			drift.Action, drift.Detail = "missing", "'graph install' restores it"
		case now != old.Digest:
			drift.Action, drift.Detail = "edited", "installs leave it alone"
		case next == nil || next.Digest != now:
			drift.Action, drift.Detail = "outdated", "'graph install' renews it"
		default:
			continue
		}
		lines = append(lines, drift.String())
	}
	for _, fault := range p.faults {
		lines = append(lines, query.Printable(fault.Error()))
	}
	return slices.Compact(lines)
}

func (s Selection) String() string {
	text := cmp.Or(strings.Join(s.Platforms, ", "), "no platform")
	if len(s.Kits) > 0 {
		text += "; kits: " + strings.Join(s.Kits, ", ")
	}
	return text
}
