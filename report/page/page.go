// Package page writes graph.html: one file that shows a graph offline.
//
// go-echarts renders the document and the map of the modules. The graph itself
// follows as compressed columns, from which the files in script/ draw every
// other view.
package page

import (
	"bufio"
	"cmp"
	_ "embed"
	"html/template"
	"io"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/render"
	"github.com/go-echarts/go-echarts/v2/templates"

	"graph/graph"
	"graph/report/outline"
)

//go:generate npm install
//go:generate npm run build

var (
	//go:embed body.html
	body string
	//go:embed bundle/page.min.css
	style string
	//go:embed bundle/page.min.js
	script string
	//go:embed echarts/echarts.min.js
	echarts string
	//go:embed echarts/LICENSES
	licenses string
)

// Highlighter is the script that colours source, which only the live page loads.
//
//go:embed bundle/highlight.min.js
var Highlighter string

// OfflinePolicy is the element that forbids the page every request.
const OfflinePolicy = `<meta http-equiv="Content-Security-Policy" ` +
	`content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">`

// DefaultMaxSymbols keeps a page near 25 MB, which a browser opens in a few seconds.
const DefaultMaxSymbols = 500_000

// Options say what a page is called and what it holds.
type Options struct {
	Title string
	// SourceRoot leads from the page's folder to the project's root, as a
	// slash-separated relative path. Without it, the page has no links to an editor.
	SourceRoot string
	// WebFolder is the address, ending in a slash, at which a web host shows that root. It may be empty.
	WebFolder string
	// Rank is centrality by dense index.
	Rank []float64
	// MaxSymbols is how many of the most central symbols are kept; 0 means DefaultMaxSymbols.
	MaxSymbols int
}

// Write writes the page. Its bytes depend on the arguments alone.
func Write(w io.Writer, o *outline.Outline, c *graph.Clustering, options Options) error {
	d := o.Dense
	modules := newModules(d, c)
	kept := selectNodes(d, options.Rank, cmp.Or(options.MaxSymbols, DefaultMaxSymbols))
	data, err := (&encoder{d, o, c, modules, kept, options}).sections()
	if err != nil {
		return err
	}

	chart := newChart(options.Title, modules)
	chart.AddCustomizedHeaders("<style>" + style + "</style>")
	chart.Validate()

	// Chart.Render would execute the same templates, and then run a slow regular expression over the megabytes.
	document := render.MustTemplate(render.ModChart,
		[]string{templates.HeaderTpl, templates.BaseTpl, templates.ChartTpl, body})
	out := bufio.NewWriter(w)
	err = document.ExecuteTemplate(out, render.ModChart, struct {
		*charts.Graph
		ECharts, Script template.JS
		Data            []template.HTML
		Licenses        string
	}{chart, template.JS(echarts), template.JS(script), data, licenses})
	return cmp.Or(err, out.Flush())
}
