package wiki

import (
	"fmt"
	"slices"

	"graph/query"
	"graph/report/markdown"
	"graph/report/outline"
)

const (
	shownNeighbours = 8
	shownFiles      = 30
	shownTests      = 10
)

func (w writer) module(m *outline.Module) markdown.Page {
	page := markdown.Page{
		Title: markdown.Text(m.Name),
		Intro: []string{w.trail(m.Parent) + " › " + markdown.Text(m.Name), w.quote(m.Purpose), w.facts(m)},
	}
	for _, section := range []func(*outline.Module) markdown.Section{
		w.parts, w.offers, w.neighbourhood, w.uses, w.usedBy, w.routes, w.tests, w.files, w.otherFiles,
	} {
		page.Sections = append(page.Sections, section(m))
	}
	return page
}

func (w writer) facts(m *outline.Module) string {
	facts := fmt.Sprintf("Community %d", m.ID)
	if len(m.Files) > 0 {
		facts += ": " + query.Count(len(m.Files), "source file")
	}
	if len(m.Folders) > 0 && !slices.Equal(m.Folders, []string{"."}) {
		facts += ", mainly in " + w.Folders(m)
	}
	var gods []string
	for _, god := range w.Gods {
		if home := w.ModuleOf(god.Node); home == m || home.Parent == m || home.Root() == m {
			gods = append(gods, w.Page(w.Code(god.Node), god.Page))
		}
	}
	if len(gods) > 0 {
		facts += ". God Nodes: " + markdown.Join(gods, len(gods), func(link string) string { return link })
	}
	return facts + "."
}

func (w writer) parts(m *outline.Module) markdown.Section {
	const boxes = 12
	section := outline.Map("Parts", m.Children, boxes)
	if len(section.Diagram.Arrows) == 0 {
		section.Intro = ""
	}
	section.Items, section.More = markdown.Items(m.Children, len(m.Children), w.Summary), moreCommunities
	return section
}

func (w writer) offers(m *outline.Module) markdown.Section {
	const withMembers, members, ofParent = 8, 4, 12
	symbols := m.Interface
	if len(m.Children) > 0 {
		symbols = symbols[:min(len(symbols), ofParent)]
	}
	section := markdown.Section{Title: "Public Interface", Intro: "The most used first."}
	for i, symbol := range symbols {
		item := w.declaration(symbol)
		if i < withMembers {
			for _, member := range w.Members(symbol, members) {
				if w.UserFiles(member) > 0 {
					item += "\n  - " + w.declaration(member)
				}
			}
		}
		section.Items = append(section.Items, item)
	}
	return section
}

func (w writer) neighbourhood(m *outline.Module) markdown.Section {
	const each = 4
	diagram := markdown.Diagram{Focus: m.Box().ID}
	for _, other := range strongest(m.UsedBy, each) {
		diagram.Arrows = append(diagram.Arrows, markdown.Arrow{From: other.Box(), To: m.Box()})
	}
	for _, other := range strongest(m.Uses, each) {
		diagram.Arrows = append(diagram.Arrows, markdown.Arrow{From: m.Box(), To: other.Box()})
	}
	return markdown.Section{Title: "Relationships", Intro: "An arrow leads to what is used.", Diagram: diagram}
}

// strongest lists the first few modules by id, an order that a change of strength leaves alone.
func strongest(dependencies []*outline.Dependency, limit int) []*outline.Module {
	var modules []*outline.Module
	for _, d := range dependencies[:min(len(dependencies), limit)] {
		modules = append(modules, d.Module)
	}
	slices.SortFunc(modules, func(a, b *outline.Module) int { return int(a.ID - b.ID) })
	return modules
}

func (w writer) uses(m *outline.Module) markdown.Section {
	items := markdown.Items(m.Uses, shownNeighbours, w.dependency)
	if len(m.Packages) > 0 {
		items = append(items, "Outside the project: "+markdown.Join(m.Packages, len(m.Packages), w.Code))
	}
	return markdown.Section{Title: "Uses", Items: append(items, w.weaker(m.Uses)...)}
}

func (w writer) usedBy(m *outline.Module) markdown.Section {
	return markdown.Section{Title: "Used By", Items: append(markdown.Items(m.UsedBy, shownNeighbours, w.dependency), w.weaker(m.UsedBy)...)}
}

func (w writer) dependency(d *outline.Dependency) string {
	if len(d.Through) == 0 {
		return w.Module(d.Module)
	}
	return w.Module(d.Module) + ": " + markdown.Join(d.Through, len(d.Through), w.Code)
}

// weaker names, in at most one item, the modules that have no item of their own.
func (w writer) weaker(dependencies []*outline.Dependency) []string {
	const names = 15
	if len(dependencies) <= shownNeighbours {
		return nil
	}
	return []string{"Less: " + markdown.Join(strongest(dependencies[shownNeighbours:], names+1), names, w.Module)}
}

func (w writer) routes(m *outline.Module) markdown.Section {
	routes := w.RoutesOf(m)
	return markdown.Section{
		Title: "Routes", Items: markdown.Items(routes, shownFiles, w.Route), Total: len(routes), More: "`graph routes` lists the rest.",
	}
}

func (w writer) tests(m *outline.Module) markdown.Section {
	return w.fileList("Tests", m, m.Tests, shownTests, w.Symbol)
}

func (w writer) files(m *outline.Module) markdown.Section {
	return w.fileList("Source Files", m, m.Files, shownFiles, func(file int32) string { return w.Symbol(file) + w.Sentence(": ", file) })
}

func (w writer) otherFiles(m *outline.Module) markdown.Section {
	return w.fileList("Other Files", m, m.Others, shownTests, w.Symbol)
}

// fileList is empty for a module with parts, whose own pages list their files.
func (w writer) fileList(title string, m *outline.Module, files []int32, limit int, show func(int32) string) markdown.Section {
	if len(m.Children) > 0 {
		return markdown.Section{}
	}
	return markdown.Section{
		Title: title, Items: markdown.Items(files, limit, show), Total: len(files),
		More: fmt.Sprintf("%d in all: see community %d in communities.txt, beside the wiki.", len(files), m.ID),
	}
}
