package report

import (
	"fmt"
	"io"
	"strings"

	"graph/graph"
	"graph/query"
	"graph/report/markdown"
	"graph/report/outline"
	"graph/report/wiki"
)

// reportLimit is the most bytes in the report.
const reportLimit = 12_000

// reporter makes GRAPH_REPORT.md.
type reporter struct {
	outline.Pen
	skipped map[string]int
}

func writeReport(w io.Writer, o *outline.Outline, options Options) error {
	r := reporter{outline.Pen{Outline: o, Source: options.sourceRoot(), Wiki: WikiFolder}, options.Skipped}
	return r.page().Write(w, reportLimit)
}

// page has the sections in their order. Each is cut as needed, and left out if it is empty.
func (r reporter) page() markdown.Page {
	sections := []func() markdown.Section{
		r.summary, r.moduleMap, r.entryPoints, r.routes, r.godNodes, r.communities,
		r.surprises, r.cycles, r.untested, r.gaps, r.questions,
	}
	page := markdown.Page{
		Title: "Graph Report",
		Intro: []string{"For one part of the code, open its page in the " + r.Page("wiki", wiki.IndexPage) +
			". For a question, `graph query \"...\"` is quicker than reading files."},
		Sections: make([]markdown.Section, len(sections)),
	}
	graph.Parallel(len(sections), func(i int) { page.Sections[i] = sections[i]() })
	return page
}

func (r reporter) moduleMap() markdown.Section {
	const boxes = 14
	return outline.Map("Module Map", r.Top, boxes)
}

func (r reporter) entryPoints() markdown.Section {
	const programs, doors = 5, 3
	items := markdown.Items(r.Programs(programs), programs, func(start int32) string {
		file := r.FileOf(start).First
		item := "Program: " + r.Labelled(r.Code(file), start)
		if calls := r.FirstCalls(start); len(calls) > 0 && len(calls) <= 2 {
			item += ", which calls " + markdown.Join(calls, len(calls), r.Symbol)
		}
		return item + r.Sentence(". ", file)
	})
	items = append(items, markdown.Items(r.FrontDoors(), doors, func(door int32) string {
		return "Library: " + r.Symbol(door) + " gathers " + query.Count(r.Gathers(door), "file")
	})...)
	return markdown.Section{Title: "Entry Points", Items: items}
}

// routes lists a few routes one by one, and many by their files.
func (r reporter) routes() markdown.Section {
	const few, files = 10, 6
	routes := r.Routes()
	section := markdown.Section{Title: "Routes", More: "`graph routes` lists all " + query.Count(len(routes), "route") + "."}
	if len(routes) <= few {
		section.Items = markdown.Items(routes, few, r.Route)
		return section
	}
	section.Items, section.Total = r.RouteFiles(routes, files), len(routes)
	return section
}

func (r reporter) godNodes() markdown.Section {
	return markdown.Section{
		Title: "God Nodes (most connected - your core abstractions)", Numbered: true, More: "`graph god-nodes` lists more.",
		Items: markdown.Items(r.Gods, len(r.Gods), func(god outline.God) string {
			return fmt.Sprintf("%s - %s at %s, %s.%s",
				r.Page(r.Code(god.Node), god.Page), r.Nodes[god.Node].Kind, r.Place(god.Node), r.Why(god), r.Sentence(" ", god.Node))
		}),
	}
}

func (r reporter) communities() markdown.Section {
	const shown = 36
	return markdown.Section{
		Title: fmt.Sprintf("Communities (%d total)", len(r.Modules)), Total: len(r.Top),
		Intro: "Counts are of source files, without tests.",
		More:  "The " + r.Page("wiki", wiki.IndexPage) + " lists the rest.",
		Items: markdown.Items(r.Top, shown, r.Summary),
	}
}

func (r reporter) surprises() markdown.Section {
	const shown = 4
	return markdown.Section{
		Title: "Surprising Connections (you probably didn't know these)",
		Items: markdown.Items(r.Surprises(), shown, func(s outline.Surprise) string {
			from, to := "**"+markdown.Text(s.From.Name)+"**", "**"+markdown.Text(s.To.Name)+"**"
			reason := from + " and " + to + " have almost nothing else to do with each other"
			if s.AgainstGrain() {
				reason = from + " hardly uses " + to + ", which depends on it by " + outline.About(s.Back, "link")
			}
			verb := s.Edge.Relation.String()
			if s.Edge.Relation.IsCall() && r.Nodes[s.Edge.To].Kind.IsType() {
				verb = "creates"
			}
			return fmt.Sprintf("%s %s %s at %s: %s.", r.Code(s.Edge.From), verb, r.Symbol(s.Edge.To), r.Site(s.Edge.Site, s.Edge.Line), reason)
		}),
	}
}

func (r reporter) cycles() markdown.Section {
	const shown, steps = 4, 6
	cycles := r.Cycles()
	return markdown.Section{
		Title: "Import Cycles", Intro: "Each file imports the next as it loads, and the last imports the first.",
		Total: len(cycles), More: query.Count(len(cycles), "cycle") + " in all.",
		Items: markdown.Items(cycles, shown, func(cycle outline.Cycle) string {
			sites := markdown.Items(cycle.Imports, steps, func(edge graph.DenseEdge) string { return r.Site(edge.Site, edge.Line) })
			if len(cycle.Imports) > steps {
				sites = append(sites, "…")
			}
			if cycle.Knot > len(cycle.Imports) {
				return strings.Join(sites, " → ") + ", in a knot of " + query.Count(cycle.Knot, "file")
			}
			return strings.Join(sites, " → ")
		}),
	}
}

func (r reporter) untested() markdown.Section {
	const shown = 4
	return markdown.Section{
		Title: "Central Code That No Test Reaches", Intro: "`graph untested` lists all of it.",
		Items: markdown.Items(r.Untested(shown), shown, func(node int32) string {
			return r.Symbol(node) + ", used in " + outline.About(int(r.UserFiles(node)), "other file")
		}),
	}
}
