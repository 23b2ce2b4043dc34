package page_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"graph/graph"
	"graph/index"
	"graph/query"
	"graph/report"
)

var (
	realProject = flag.String("project", "../..", "the tree on which the page and the queries are compared")
	samples     = flag.Int("samples", 20, "how many symbols and paths of each kind are compared")
)

// build indexes a tree into a folder of its own, and gives its page and its graph to use.
func build(t *testing.T, root string, use func(html []byte, g *graph.Graph)) {
	project, err := index.ProjectAt(root, "")
	if err != nil {
		t.Fatal(err)
	}
	project.Out = filepath.Join(t.TempDir(), "out")
	if _, err := index.Update(t.Context(), project, index.Options{}); err != nil {
		t.Fatal(err)
	}
	html, err := os.ReadFile(filepath.Join(project.Out, report.PageFile))
	if err == nil {
		err = index.Read(t.Context(), project, index.ReadOptions{}, func(g *graph.Graph) error { use(html, g); return nil })
	}
	if err != nil {
		t.Fatal(err)
	}
}

// TestPageAgreesWithQueries compares what a reader sees with what the commands answer.
func TestPageAgreesWithQueries(t *testing.T) {
	browser := startChromium(t)
	build(t, *realProject, func(html []byte, g *graph.Graph) {
		b, random := openTab(browser, t, html, ""), rand.New(rand.NewPCG(1, 2))
		var code []graph.NodeID
		for file, about := range g.Files() {
			for i, n := range g.Nodes(graph.FileID(file)) {
				if about.Production() && (n.Kind.IsCallable() || n.Kind.IsType()) {
					code = append(code, g.NodeAt(graph.FileID(file), i))
				}
			}
		}
		slices.SortFunc(code, func(a, b graph.NodeID) int { return query.Compare(g, a, b) })
		random.Shuffle(len(code), func(i, j int) { code[i], code[j] = code[j], code[i] })
		derived := query.Filter(code, func(id graph.NodeID) bool { return len(query.Bases(g, id)) > 0 })
		for _, id := range slices.Concat(code[:*samples], derived[:min(len(derived), *samples)]) {
			compareSymbol(b, g, id)
		}
		for _, god := range g.Clustering().Gods[:5] {
			b.visit("#at=" + url.QueryEscape(g.PublicID(god.Node)))
			if users := listedUses(b, false, "Users"); len(users) != int(god.Users) {
				t.Errorf("%s has %d users in the page, and %d in the report", g.PublicID(god.Node), len(users), god.Users)
			}
		}
		for i, from := range code[:*samples] {
			comparePath(b, g, from, code[len(code)-1-i])
			comparePath(b, g, from, wander(g, from, random))
		}
	})
}

// listedUses opens the lists with these titles, and gives an id for each row, with each of its sites if asked.
func listedUses(b tab, withSites bool, titles ...string) []string {
	b.Helper()
	var all []string
	for _, title := range titles {
		all = append(all, evaluate[[]string](b, `[...document.querySelectorAll("#panel section")]
			.filter((section) => section.querySelector("h2").firstChild.data === %q).flatMap((section) => {
				for (const more = section.querySelector(".more"); !more.hidden;) more.click();
				return [...section.querySelectorAll("li")].flatMap((row) => {
					const id = new URLSearchParams(row.querySelector(".row").hash.slice(1)).get("at");
					return %t ? [...row.querySelectorAll(".sites a")].map((a) => id + " " + a.text.split(":").at(-1)) : id;
				});
			})`, title, withSites)...)
	}
	return sortedSet(all)
}

func sortedSet(items []string) []string { return slices.Compact(slices.Sorted(slices.Values(items))) }

func sitesOf(uses query.List[query.Use]) (sites []string) {
	for _, use := range uses.Items {
		for _, line := range use.SiteLines {
			sites = append(sites, fmt.Sprint(use.ID, " ", line))
		}
	}
	return sortedSet(sites)
}

func compareSymbol(b tab, g *graph.Graph, id graph.NodeID) {
	b.visit("#tests=1&at=" + url.QueryEscape(g.PublicID(id)))
	same := func(what string, got, want []string) {
		if !slices.Equal(got, sortedSet(want)) {
			b.Errorf("%s of %s: the page has %q, the query %q", what, g.PublicID(id), got, want)
		}
	}
	callers := query.Callers(g, id, query.Options{})
	same("callers", listedUses(b, true, "Callers"), sitesOf(callers.Calls))
	same("references", listedUses(b, true, "Referenced by", "Imported by", "Read by", "Written by"), sitesOf(callers.References))
	same("possible callers", listedUses(b, true, "Possible callers"), sitesOf(callers.Possible))
	var bases, derived []string
	for _, edge := range g.Out(id) {
		if slices.Contains([]graph.Relation{graph.Inherits, graph.Implements, graph.Overrides}, edge.Relation) {
			bases = append(bases, g.PublicID(edge.To))
		}
	}
	for _, use := range callers.Derived.Items {
		derived = append(derived, use.ID)
	}
	same("bases", listedUses(b, false, "Inherits", "Implements", "Overrides"), bases)
	same("subtypes", listedUses(b, false, "Inherited by", "Implemented by", "Overridden by"), derived)
}

// wander takes a few random steps to what a node uses or is overridden by, so that a path is likely.
func wander(g *graph.Graph, id graph.NodeID, random *rand.Rand) graph.NodeID {
	for range 4 {
		next := query.NewDispatch(g).Derived(id)
		for _, edge := range g.Out(id) {
			if edge.To.File() != graph.Outside && edge.Relation.IsCall() {
				next = append(next, edge.To)
			}
		}
		if len(next) > 0 {
			id = next[random.IntN(len(next))]
		}
	}
	return id
}

// comparePath checks the length and the verdict, since several paths may be shortest.
func comparePath(b tab, g *graph.Graph, from, to graph.NodeID) {
	if from == to {
		return
	}
	b.visit("#view=path&at=" + url.QueryEscape(g.PublicID(from)) + "&to=" + url.QueryEscape(g.PublicID(to)))
	path := query.Path(g, from, to, query.PathOptions{})
	want := []string{"of " + query.Count(len(path.Hops), "step") + "."}
	switch {
	case path.Reversed:
		want = append(want, "leads back")
	case !path.Found:
		want = []string{"No path joins"}
	case path.Doubtful:
		want = append(want, "Doubtful")
	case path.NoCalls:
		want = append(want, "No chain of calls")
	default:
		want = append(want, "It is a chain of calls")
	}
	b.Run(g.PublicID(from)+" to "+g.PublicID(to), func(t *testing.T) {
		tab{t, b.ctx}.expectIn("#warning, #message, #caption", want...)
	})
}
