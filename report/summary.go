package report

import (
	"fmt"

	"graph/graph"
	"graph/query"
	"graph/query/reach"
	"graph/report/markdown"
	"graph/report/outline"
)

func (r reporter) summary() markdown.Section {
	items := []string{fmt.Sprintf("%d nodes · %d edges · %d communities", len(r.Nodes), len(r.Edges)+len(r.Prose), len(r.Modules))}
	for _, item := range []string{r.languages(), r.otherFiles(), r.packages()} {
		if item != "" {
			items = append(items, item)
		}
	}
	return markdown.Section{Title: "Summary", Items: items}
}

func (r reporter) languages() string {
	const shown = 6
	files, lines := map[string]int{}, map[string]int{}
	for _, file := range r.Files {
		if file.Production() && file.Language != "" {
			files[file.Language]++
			lines[file.Language] += int(file.Lines)
		}
	}
	if len(files) == 0 {
		return ""
	}
	return "Source: " + markdown.Join(query.MostFirst(lines), shown, func(language string) string {
		return fmt.Sprintf("%s (%s, %s)", markdown.Text(language), query.Count(files[language], "file"), outline.About(lines[language], "line"))
	})
}

func (r reporter) otherFiles() string {
	counts := map[string]int{}
	for _, file := range r.Files {
		switch traits := file.Traits; {
		case traits&graph.Vendored != 0:
			counts["vendored file"]++
		case traits&graph.TestFile != 0:
			counts["test file"]++
		case traits&graph.Generated != 0:
			counts["generated file"]++
		case traits&graph.Unparsed != 0:
			counts["unparsed source file"]++
		case traits&graph.Prose != 0:
			counts["document"]++
		}
	}
	if len(counts) == 0 {
		return ""
	}
	return "Also: " + markdown.Join(query.MostFirst(counts), len(counts), func(kind string) string { return query.Count(counts[kind], kind) })
}

func (r reporter) packages() string {
	const shown = 8
	var imported []int32
	for outside, node := r.Files[len(r.Files)-1], int32(0); outside.First+node < outside.End; node++ {
		if r.UserFiles(outside.First+node) > 0 {
			imported = append(imported, outside.First+node)
		}
	}
	if len(imported) == 0 {
		return ""
	}
	return "Most imported from outside: " + markdown.Join(outline.Best(imported, shown+1, r.UserFiles), shown, r.Code)
}

// gaps says what the graph could not see.
func (r reporter) gaps() markdown.Section {
	const shown = 3
	var calls graph.CallCounts
	var broken []int32
	for i, file := range r.Files {
		if file.Production() {
			calls.Add(file.Calls)
			if file.ErrorLine > 0 {
				broken = append(broken, int32(i))
			}
		}
	}
	section := markdown.Section{Title: "Knowledge Gaps"}
	if calls.Unresolved > 0 {
		share := 100 * uint64(calls.Unresolved) / uint64(calls.Linked+calls.External+calls.Unresolved)
		section.Items = append(section.Items, fmt.Sprintf(
			"About %d%% of the calls in source files have a receiver of unknown type, and so no edge. `graph callers` lists them as possible callers.", max(share, 1)))
	}
	if !reach.HasTests(r.Dense) {
		section.Items = append(section.Items, "No test functions were found, so the graph cannot say which code is tested.")
	}
	if len(broken) > 0 {
		section.Items = append(section.Items, fmt.Sprintf("The parser could read only part of %s: %s", query.Count(len(broken), "source file"),
			markdown.Join(broken, shown, func(file int32) string { return r.Site(file, r.Files[file].ErrorLine) })))
	}
	if len(r.skipped) > 0 {
		section.Items = append(section.Items, "Not read: "+markdown.Join(query.MostFirst(r.skipped), 2*shown, func(reason string) string {
			return markdown.Text(reason) + " (" + query.Count(r.skipped[reason], "file") + ")"
		})+". `graph status` names them.")
	}
	return section
}
