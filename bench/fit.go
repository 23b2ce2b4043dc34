package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"graph/bench/fit"
	"graph/bench/locate"
	"graph/graph"
	"graph/index"
)

// What an example counts for beside a real report, which counts 1. A question counts 1 for each symbol, up to 3.
const commitWeight, jobWeight, messageWeight, titleWeight = .5, .7, .4, .2

func (b *bench) fitCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "fit (TASKS.jsonl[.gz] | OWNER/NAME[@COMMIT] | DIR)...",
		Short: "Fit the weights of the ranking to reports, commits and questions, and rewrite their table",
		Args:  cobra.MinimumNArgs(1),
	}
	count := command.Flags().Int("count", 50, "tasks to make from each repository's history")
	ablate := command.Flags().Bool("ablate", false, "also print what the loss of each feature costs")
	command.RunE = func(_ *cobra.Command, sources []string) error {
		const searchFolder = "query/search"
		names, err := fit.FeatureNames(searchFolder)
		if err != nil {
			return err
		}
		bySource, errs := make([][]*fit.Example, len(sources)), make([]error, len(sources))
		graph.Parallel(len(sources), func(i int) {
			if info, missing := os.Stat(sources[i]); missing == nil && info.IsDir() {
				bySource[i], errs[i] = b.questionExamples(sources[i])
			} else {
				bySource[i], errs[i] = b.taskExamples(sources[i], *count)
			}
		})
		if err := errors.Join(errs...); err != nil {
			return err
		}
		examples := slices.Concat(bySource...)
		printHeader("Set", "Examples", "file@1", "file@5", "function@10", "Symbols in the first 5", "In the first 25")
		scores := fit.CrossValidate(examples)
		for _, set := range slices.Sorted(maps.Keys(scores)) {
			s := scores[set]
			located := percentages(locate.Summary(s.Located), "file@1", "file@5", "function@10")
			printRow("%s | %.0f | %s | %.0f | %.0f", set, s.Examples, located,
				100*s.Symbols5/s.Examples, 100*s.Symbols25/s.Examples)
		}
		if *ablate {
			for f, growth := range fit.Ablate(examples) {
				fmt.Printf("%s\t%.1f\n", names[f], growth)
			}
		}
		return fit.Write(searchFolder, names, fit.Fit(examples))
	}
	return command
}

// taskExamples also makes sentences of some tasks: their titles, and error messages in their files.
func (b *bench) taskExamples(source string, count int) (examples []*fit.Example, err error) {
	tasks, err := b.tasksOf(source, count)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp(b.scratch, "trees")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	for i, task := range tasks {
		tree, err := b.clones.CheckOut(task.Repo, task.Commit, scratch)
		if err != nil {
			return nil, err
		}
		err = readGraph(tree, "", func(g *graph.Graph) {
			add := func(t locate.Task, set string, weight float64) {
				e := fit.NewExample(g, tree, t, fit.Changed(g, t))
				e.Set, e.Repository, e.Weight, examples = set, task.Repo, weight, append(examples, e)
			}
			if name, _, isFile := strings.Cut(filepath.Base(source), ".jsonl"); isFile {
				add(task, name, 1)
			} else {
				add(task, "commits", commitWeight)
			}
			if title := task; i%4 == 0 {
				title.Text, _, _ = strings.Cut(task.Text, "\n")
				add(title, "titles", titleWeight)
			} else if said, ok := fit.MessageTask(tree, task.Files[0], i); ok && i%4 == 1 {
				add(said, "messages", messageWeight)
			}
		})
		if err != nil {
			return nil, err
		}
	}
	return examples, nil
}

func (b *bench) questionExamples(dir string) (examples []*fit.Example, err error) {
	questions, err := readQuestions(filepath.Join("bench/questions", nameOf(dir)+".tsv"), dir)
	if err != nil {
		return nil, err
	}
	err = readGraph(dir, filepath.Join(b.scratch, nameOf(dir)), func(g *graph.Graph) {
		for i, q := range questions {
			sought := q.symbols(g)
			add := func(text, set string, weight float64) {
				e := fit.NewExample(g, dir, locate.Task{Text: text}, sought)
				e.Set, e.Repository, e.Weight, examples = set, nameOf(dir), weight, append(examples, e)
			}
			switch {
			case q.kind == "structure" || len(sought) == 0:
			case q.kind == "search" && i > 0:
				add(q.text, "searches", jobWeight)
				add(q.text+"\n"+questions[i-1].text, "searches with their jobs", jobWeight)
			case q.kind == "job":
				add(q.text, "jobs", jobWeight)
			default:
				add(q.text, q.kind+" questions", float64(min(len(sought), 3)))
			}
		}
	})
	return examples, err
}

// symbols finds the expected symbols in a graph.
func (q question) symbols(g *graph.Graph) (sought [][]graph.NodeID) {
	for _, choices := range q.expected {
		var ids []graph.NodeID
		for _, s := range choices {
			ids = append(ids, slices.DeleteFunc(g.Named(s.name), func(id graph.NodeID) bool {
				return g.File(id).Path != s.file
			})...)
		}
		if len(ids) > 0 {
			sought = append(sought, ids)
		}
	}
	return sought
}

func readGraph(dir, out string, use func(*graph.Graph)) error {
	project, err := index.ProjectAt(dir, out)
	if err != nil {
		return err
	}
	return index.Read(context.Background(), project, index.ReadOptions{},
		func(g *graph.Graph) error { use(g); return nil })
}
