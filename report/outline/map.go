package outline

import (
	"slices"
	"strconv"

	"graph/report/markdown"
)

// Box stands for a module in a diagram.
func (m *Module) Box() markdown.Box {
	return markdown.Box{ID: "m" + strconv.Itoa(int(m.ID)), Label: m.Name}
}

// moduleMap draws the strongest dependencies among sibling modules.
type moduleMap struct {
	markdown.Diagram
	// Partial means that it has only the largest.
	Partial bool
	Hubs    []*Module
}

func newModuleMap(modules []*Module, limit int) (d moduleMap) {
	const usesEach = 2
	d.Hubs = hubsOf(modules[:min(len(modules), limit)])
	modules = slices.DeleteFunc(slices.Clone(modules), func(m *Module) bool {
		return len(m.Files) == 0 || slices.Contains(d.Hubs, m)
	})
	modules, d.Partial = modules[:min(len(modules), limit)], len(modules) > limit
	drawn := map[*Module]bool{}
	draw := func(from, to *Module) {
		d.Arrows = append(d.Arrows, markdown.Arrow{From: from.Box(), To: to.Box()})
		drawn[from], drawn[to] = true, true
	}
	for _, m := range modules {
		for _, target := range m.mainUses(modules, usesEach) {
			draw(m, target)
		}
	}
	for _, m := range modules {
		i := slices.IndexFunc(m.UsedBy, func(use *Dependency) bool { return slices.Contains(modules, use.Module) })
		if i >= 0 && !drawn[m] {
			draw(m.UsedBy[i].Module, m)
		}
		d.Alone = append(d.Alone, m.Box())
	}
	return d
}

// mainUses lists those of some siblings that m uses most, in the siblings' order.
func (m *Module) mainUses(siblings []*Module, limit int) []*Module {
	const slight = 25 // one in this many of a module's edges is no main use
	var used []*Module
	total := 0
	for _, d := range m.Uses {
		total += d.Edges
	}
	for _, d := range m.Uses {
		// An arrow against a much stronger one would hide which way the layers run.
		if len(used) < limit && slices.Contains(siblings, d.Module) && slight*d.Edges >= total &&
			2*d.Edges > d.Module.EdgesTo(m) {
			used = append(used, d.Module)
		}
	}
	return slices.DeleteFunc(slices.Clone(siblings), func(s *Module) bool { return !slices.Contains(used, s) })
}

// hubsOf finds the modules that would take so many of a large map's arrows that no others were left.
func hubsOf(modules []*Module) []*Module {
	const large, most = 9, 2
	if len(modules) < large {
		return nil
	}
	arrows := map[*Module]int{}
	for _, m := range modules {
		for _, target := range m.mainUses(modules, most) {
			arrows[target]++
		}
	}
	hubs := slices.DeleteFunc(slices.Clone(modules), func(m *Module) bool { return 2*arrows[m] < len(modules) })
	return hubs[:min(len(hubs), most)]
}
