package query

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"graph/graph"
)

// Summary is the size and shape of a project.
type Summary struct {
	Files     int `json:"files"`
	TestFiles int `json:"test_files"`
	Lines     int `json:"lines"`
	Symbols   int `json:"symbols"`
	// Languages counts files.
	Languages   map[string]int   `json:"languages"`
	Calls       graph.CallCounts `json:"calls"`
	Communities List[Community]  `json:"communities"`
	Gods        GodList          `json:"god_nodes"`
}

// Overview sums a graph up, loading only the files of its God Nodes.
func Overview(g *graph.Graph) *Summary {
	s := &Summary{
		Languages:   map[string]int{},
		Communities: subcommunities(g, communityFiles(g), graph.NoCommunity, 0),
		Gods:        GodNodes(g, DefaultGods),
	}
	for _, file := range g.Files() {
		if file.Path == "" {
			continue
		}
		s.Files++
		s.Lines += int(file.Lines)
		if file.Traits&(graph.Prose|graph.OnlyKeys) == 0 {
			s.Symbols += max(int(file.NodeCount)-1, 0)
		}
		s.Calls.Add(file.Calls)
		if file.Traits&graph.TestFile != 0 {
			s.TestFiles++
		}
		if file.Language != "" {
			s.Languages[file.Language]++
		}
	}
	return s
}

// Text gives the counts, the communities and the God Nodes.
func (s *Summary) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s (%s of tests), %s, %s\n",
		Count(s.Files, "file"), humanize.Comma(int64(s.TestFiles)), Count(s.Lines, "line"), Count(s.Symbols, "symbol"))
	First(MostFirst(s.Languages), 0).WriteInline(&text, "Languages", func(name string) string {
		return name + " " + Count(s.Languages[name], "file")
	})
	fmt.Fprintf(&text, "Call sites: %s linked, %s to other packages, %s on receivers of unknown type\n",
		humanize.Comma(int64(s.Calls.Linked)), humanize.Comma(int64(s.Calls.External)),
		humanize.Comma(int64(s.Calls.Unresolved)))
	s.Communities.WriteInline(&text, "Communities", Community.String)
	return text.String() + s.Gods.Text()
}
