package main

import (
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"graph/bench/graphjson"
)

func (b *bench) crossingsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "crossings SET.tsv...",
		Short:   "Measure the links across requests, events, tables, settings and templates",
		Example: "  crossings bench/crossings/*.tsv",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, sets []string) error {
			var all crossingScore
			byKind := map[string]*crossingScore{}
			printHeader("Code or kind", "Found", "Look-alikes linked")
			for _, set := range sets {
				rows, paths, err := b.readCrossings(set)
				if err != nil {
					return err
				}
				var own crossingScore
				for _, row := range rows {
					kind, lookAlike := strings.CutPrefix(row[0], "!")
					linked := paths.links(row[1], strings.Split(row[2], "|"))
					if byKind[kind] == nil {
						byKind[kind] = &crossingScore{}
					}
					for _, score := range []*crossingScore{&all, &own, byKind[kind]} {
						score.add(lookAlike, linked)
					}
					if linked == lookAlike {
						b.miss(set, row[:3])
					}
				}
				own.print(strings.TrimSuffix(filepath.Base(set), ".tsv"))
			}
			for _, kind := range slices.Sorted(maps.Keys(byKind)) {
				byKind[kind].print("`" + kind + "`")
			}
			all.print("all")
			return nil
		},
	}
}

type crossingScore struct{ real, lookAlikes tally }

func (s *crossingScore) add(lookAlike, linked bool) {
	if lookAlike {
		s.lookAlikes.add(linked)
	} else {
		s.real.add(linked)
	}
}

func (s *crossingScore) print(name string) { printRow("%s | %s | %s", name, s.real, s.lookAlikes) }

// readCrossings returns a set's rows, and the graph of the commit that its first line names.
func (b *bench) readCrossings(set string) (rows [][]string, paths pathFinder, err error) {
	rows, comments, err := readSet(set)
	if err != nil {
		return nil, paths, err
	}
	var repo, commit string
	if _, err := fmt.Sscanf(strings.Join(comments, "\n"), "# repo: %s %s", &repo, &commit); err != nil {
		return nil, paths, fmt.Errorf("%s must start with `# repo: OWNER/NAME COMMIT`", set)
	}
	tree, err := b.checkOut(repo, commit)
	if err != nil {
		return nil, paths, err
	}
	graph, err := graphjson.Read(filepath.Join(tree, "graphify-out", "graph.json"))
	return rows, newPathFinder(graph), err
}

type pathFinder struct {
	symbols map[string][]graphjson.Node // by file
	next    map[string][]string
}

func newPathFinder(graph graphjson.Graph) pathFinder {
	p := pathFinder{map[string][]graphjson.Node{}, map[string][]string{}}
	for _, node := range graph.Nodes {
		if node.ID != node.File {
			p.symbols[node.File] = append(p.symbols[node.File], node)
		}
	}
	for _, link := range graph.Links {
		switch link.Relation {
		case "contains", "method", "imports", "imports_from":
		case "overrides": // followed as a call is dispatched, to the implementation
			p.next[link.Target] = append(p.next[link.Target], link.Source)
		default:
			p.next[link.Source] = append(p.next[link.Source], link.Target)
		}
	}
	return p
}

// links reports whether at most three links lead from one place to any of the others.
func (p pathFinder) links(from string, targets []string) bool {
	reached, frontier := map[string]bool{}, p.nodesAt(from)
	for range 3 {
		var next []string
		for _, node := range frontier {
			for _, neighbour := range p.next[node] {
				if !reached[neighbour] {
					reached[neighbour], next = true, append(next, neighbour)
				}
			}
		}
		frontier = next
	}
	return slices.ContainsFunc(targets, func(target string) bool {
		return slices.ContainsFunc(p.nodesAt(target), func(node string) bool { return reached[node] })
	})
}

// nodesAt returns the innermost nodes that span PATH:LINE, and those that are declared on it.
func (p pathFinder) nodesAt(place string) []string {
	colon := strings.LastIndex(place, ":")
	file := place[:max(colon, 0)]
	line, _ := strconv.Atoi(place[colon+1:])
	innermost, smallest := []string{file}, math.MaxInt
	var declared []string
	for _, node := range p.symbols[file] {
		first, last := node.Span[0], node.Span[1]
		if first <= line && line <= last && last-first <= smallest {
			if last-first < smallest {
				innermost, smallest = nil, last-first
			}
			innermost = append(innermost, node.ID)
		}
		if node.Line() == line {
			declared = append(declared, node.ID)
		}
	}
	return append(innermost, declared...)
}
