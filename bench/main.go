// Command bench times graph on a copy of any folder: each stage of a build beside
// the cost of parsing alone, then an update after one edit, an update after none, and a query.
//
//	go run ./bench [-laps N] [-profile FOLDER] DIR
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"text/tabwriter"
	"time"

	"graph/index"
	"graph/index/scan"
	"graph/parse"
	"graph/source"
)

func main() {
	if os.Getenv(childVariable) != "" {
		os.Exit(child())
	}
	laps := flag.Int("laps", 3, "show the medians of this many laps")
	profiles := flag.String("profile", "", "write a CPU and a heap profile of each step to this `folder`")
	flag.Parse()
	if flag.NArg() != 1 || *laps < 1 {
		fmt.Fprintln(os.Stderr, "usage: go run ./bench [-laps N] [-profile FOLDER] DIR")
		os.Exit(2)
	}
	if err := bench(flag.Arg(0), *laps, *profiles); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// A step is one process of a lap.
type step struct {
	name   string
	before func() error
	args   []string
	runs   []measure
}

func bench(dir string, laps int, profiles string) error {
	work, err := os.MkdirTemp("", "graph-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	files, err := copySources(dir, work)
	if err != nil {
		return err
	}
	out, edited := filepath.Join(work, index.DefaultOut), files[len(files)/10]
	steps := []*step{
		{name: "parse", args: []string{bareCommand}},
		{name: "build", args: []string{"build", "--timing"}, before: func() error { return os.RemoveAll(out) }},
		{name: "edit", args: []string{"update", "--no-viz", "--timing"}, before: func() error { return shiftDown(edited.Location(work)) }},
		{name: "no-change", args: []string{"update", "--no-viz"}},
		{name: "query", args: []string{"query", "where are errors reported"}},
	}
	for range laps {
		for _, s := range steps {
			if err := s.run(work, profiles); err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
		}
	}
	fmt.Printf("%d files; the edit adds a first line to %s\n\n", len(files), edited.Path)
	return printTable(steps)
}

func listSources(dir string) ([]source.Entry, error) {
	listing, err := scan.Walk(context.Background(), scan.Options{Root: dir, Reads: parse.Reads})
	if err != nil {
		return nil, err
	}
	if len(listing.Files) == 0 {
		return nil, errors.New("no source files in " + dir)
	}
	return slices.SortedStableFunc(slices.Values(listing.Files), func(a, b source.Entry) int { return cmp.Compare(b.Stamp.Size, a.Stamp.Size) }), nil
}

// copySources returns the files that it copied, largest first.
func copySources(from, to string) ([]source.Entry, error) {
	files, err := listSources(from)
	for i := 0; err == nil && i < len(files); i++ {
		var data []byte
		target := files[i].Location(to)
		if data, err = os.ReadFile(files[i].Location(from)); err == nil {
			err = errors.Join(os.MkdirAll(filepath.Dir(target), 0o777), os.WriteFile(target, data, 0o666))
		}
	}
	return files, err
}

// shiftDown is an edit that suits any language, and changes every line number that the outputs give for the file.
func shiftDown(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return os.WriteFile(path, append([]byte("\n"), data...), 0o666)
}

func printTable(steps []*step) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "step\twall s\tCPU s\tCPU / parse\tpeak MB")
	cpuOf := func(m measure) time.Duration { return m.cpu }
	for _, s := range steps {
		cpu := median(s.runs, cpuOf).Seconds()
		_, _ = fmt.Fprintf(table, "%s\t%.3f\t%.3f\t%.2f\t%d\n", s.name, median(s.runs, func(m measure) time.Duration { return m.wall }).Seconds(),
			cpu, cpu/median(steps[0].runs, cpuOf).Seconds(), median(s.runs, func(m measure) int64 { return m.peak })>>20)
		for _, stage := range s.runs[0].stages {
			_, _ = fmt.Fprintf(table, "  %s\t%.3f\t\t\t\n", stage, median(s.runs, func(m measure) float64 { return m.seconds[stage] }))
		}
	}
	return table.Flush()
}

func median[T cmp.Ordered](runs []measure, of func(measure) T) T {
	values := make([]T, len(runs))
	for i, run := range runs {
		values[i] = of(run)
	}
	slices.Sort(values)
	return values[len(values)/2]
}
