package wiki

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/crossings"
	"graph/query"
	"graph/report/markdown"
	"graph/report/outline"
)

// mostRows is more rows than fit on a page, and fewOperations as many as fit with a row each.
const mostRows, fewOperations = 120, 40

// applicationPages are those on the API, the data and the settings, where there is anything to say.
func (w writer) applicationPages() map[string]markdown.Page {
	pages := map[string]markdown.Page{}
	add := func(name, title, intro string, sections ...markdown.Section) {
		if slices.ContainsFunc(sections, func(s markdown.Section) bool { return len(s.Items) > 0 }) {
			breadcrumb := markdown.Link("Index", "index.md", 0) + " › " + title
			pages[name] = markdown.Page{Title: title, Intro: []string{breadcrumb, intro}, Sections: sections}
		}
	}
	add(outline.APIPage, "API", "Who requests each operation, and what it sets off or stores within a few calls.",
		append(w.operations(), w.section("Events", crossings.Event, w.Handlers, w.handler))...)
	add(outline.DataPage, "Data", "Code that reaches a table through a generic repository may be missing.",
		w.section("Tables", crossings.Table, w.Tables, w.table))
	add(outline.SettingsPage, "Settings", "Where each key is set, and who reads it. Values are never shown.",
		w.section("Keys", crossings.Setting, w.Settings, w.setting))
	return pages
}

func (w writer) section(title, kind string, nodes []int32, row func(int32) string) markdown.Section {
	s := markdown.Section{Title: title, More: "`graph crossings " + kind + "` lists the rest.",
		Cut: len(nodes) > mostRows}
	for _, node := range nodes[:min(len(nodes), mostRows)] {
		s.Items = append(s.Items, row(node))
	}
	return s
}

// operations has a section for each service, with a row for each operation or, if they are many, for each file.
func (w writer) operations() (sections []markdown.Section) {
	total := 0
	for _, s := range w.Services {
		total += len(s.Operations)
	}
	for _, s := range w.Services {
		rows, row := s.Operations, w.operation
		if total > fewOperations {
			inFile, sizes := map[int32][]int32{}, map[int32]int{}
			for _, operation := range s.Operations {
				file := w.FileOf(operation).First
				inFile[file], sizes[file] = append(inFile[file], operation), sizes[file]+1
			}
			rows, row = query.MostFirst(sizes), func(file int32) string {
				return w.Symbol(file) + ": " + query.Count(sizes[file], "operation") + ", such as " +
					w.Code(inFile[file][0]) + w.flow(inFile[file]...)
			}
		}
		section := w.section(markdown.Text(s.Name), crossings.HTTP, rows, row)
		section.More = "`graph routes` and `graph crossings rpc` list the rest."
		sections = append(sections, section)
	}
	return sections
}

func (w writer) operation(node int32) string {
	text := w.Symbol(node)
	for _, edge := range w.Out(node) {
		if edge.Relation == graph.HandledBy {
			text += " → " + w.Symbol(edge.To)
		}
	}
	return text + w.flow(node)
}

func (w writer) flow(operations ...int32) string {
	const each = 3
	f := w.FlowOf(operations...)
	return w.clause("Requested by", f.Clients.Most(each), each-1) +
		w.clause("Triggers", f.Handlers.Most(each), each-1) +
		w.clause("Writes", f.Writes.Most(each+1), each) + w.clause("Reads", f.Reads.Most(each+1), each)
}

func (w writer) handler(node int32) string {
	return w.Symbol(node) + w.users("Triggered by", node, graph.Triggers)
}

func (w writer) table(node int32) string {
	return w.Symbol(node) + w.users("Written by", node, graph.Writes) + w.users("Read by", node, graph.Reads)
}

func (w writer) setting(node int32) string {
	return w.Symbol(node) + " in " + w.Code(w.FileOf(node).First) + w.users("Read by", node, graph.Reads)
}

func (w writer) users(verb string, node int32, relation graph.Relation) string {
	const shown = 3
	return w.clause(verb, w.UsersBy(node, relation), shown)
}

// clause is ". Verb `a`, `b`, …", or nothing.
func (w writer) clause(verb string, nodes []int32, limit int) string {
	if len(nodes) == 0 {
		return ""
	}
	nodes = query.FirstOfEach(nodes, w.Name)
	return ". " + verb + " " + strings.Join(markdown.Items(nodes, limit, w.Code), ", ")
}
