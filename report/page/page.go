// Package page writes graph.html: one file that shows a graph offline.
//
// go-echarts builds the document and the map of the modules. The graph itself
// follows as compressed columns, from which the files in script/ draw every
// other view.
package page

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"

	"graph/graph"
)

// DefaultMaxSymbols keeps a page near 25 MB, which a browser opens in a few seconds.
const DefaultMaxSymbols = 500_000

// Options say what a page is called and what it holds.
type Options struct {
	Title string
	// SourceRoot leads from the page's folder to the project's root, as a
	// slash-separated relative path. Without it, the page has no source links.
	SourceRoot string
	// Rank is centrality by dense index.
	Rank []float64
	// MaxSymbols is how many of the most central symbols are kept; 0 means DefaultMaxSymbols.
	MaxSymbols int
}

// Write writes the page. Its bytes depend on the arguments alone.
func Write(w io.Writer, d *graph.Dense, c *graph.Clustering, options Options) error {
	modules := newModules(d, c)
	kept := selectNodes(d, options.Rank, cmp.Or(options.MaxSymbols, DefaultMaxSymbols))
	data, err := (&encoder{d, c, modules, kept, options}).sections()
	if err != nil {
		return err
	}

	// go-echarts runs a regular expression over all that it renders, so the
	// megabytes are spliced in afterwards.
	document := newChart(options.Title, modules).RenderContent()
	head, body, hasHead := bytes.Cut(document, []byte("</head>"))
	_, body, hasBody := bytes.Cut(body, []byte("<body>"))
	chart, tail, hasEnd := bytes.Cut(body, []byte("</body>"))
	if !hasHead || !hasBody || !hasEnd {
		return errors.New("go-echarts rendered no HTML document")
	}
	script, err := bundleScript()
	if err != nil {
		return err
	}
	style, err := concatenate("style/*.css")
	if err != nil {
		return err
	}
	aboveChart, belowChart, _ := bytes.Cut(bodyHTML, []byte("<!-- chart -->"))

	out := bufio.NewWriter(w)
	write := func(parts ...[]byte) {
		for _, part := range parts {
			_, _ = out.Write(part) // Flush reports the first failure.
		}
	}
	write(head, []byte("<style>\n"), style, []byte("</style>\n"))
	write([]byte("<script>"), echartsJS, []byte("</script>\n</head>\n<body>\n"))
	write(aboveChart, chart, belowChart)
	write(data...)
	write([]byte(`<script type="module">`+"\n"), script, []byte("</script>\n</body>"), tail)
	write([]byte("<!--\n"), echartsNotice, echartsLicense, d3License, []byte("-->\n"))
	return out.Flush()
}
