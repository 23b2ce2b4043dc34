package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/pprof"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"graph/cmd"
	"graph/graph"
	"graph/lang"
	"graph/source"
	"graph/source/content"
	"graph/source/scan"
)

// So that it can be profiled, each step is a new process of this program, which then acts as graph does.
const (
	childVariable   = "GRAPH_BENCH_CHILD"
	profileVariable = "GRAPH_BENCH_PROFILE"
	parseCommand    = "parse-alone"
)

func (b *bench) stagesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "stages DIR...",
		Short: "Time each stage of a build and an update, beside parsing alone",
		Args:  cobra.MinimumNArgs(1),
	}
	laps := lapsFlag(command, 3)
	profiles := command.Flags().String("profile", "", "write a CPU and a heap profile of each step to this `folder`")
	command.RunE = func(_ *cobra.Command, dirs []string) error {
		printHeader("Code", "Step", "Wall seconds", "CPU seconds", "Times parsing alone", "Peak MB")
		return b.withCopies(dirs, func(name, tree string) error { return timeStages(name, tree, *laps, *profiles) })
	}
	return command
}

func timeStages(name, tree string, laps uint, profiles string) error {
	self, err := os.Executable()
	if err == nil && profiles != "" {
		profiles, err = filepath.Abs(profiles)
		err = errors.Join(err, os.MkdirAll(profiles, 0o777))
	}
	files, listErr := listSources(tree)
	if err := errors.Join(err, listErr); err != nil {
		return err
	}
	nothing := func() error { return nil }
	steps := []struct {
		name   string
		args   []string
		before func() error
	}{
		{"parse", []string{parseCommand}, nothing},
		{"build", []string{"build", "--timing"}, func() error {
			return os.RemoveAll(filepath.Join(tree, source.DefaultOut))
		}},
		{"edit", []string{"update", "--no-viz", "--timing"}, func() error {
			return shiftDown(files[len(files)/10].Location(tree))
		}},
		{"no-change", []string{"update", "--no-viz"}, nothing},
		{"query", []string{"query", "where are errors reported"}, nothing},
	}
	runs := make([][]outcome, len(steps))
	for range laps {
		for i, step := range steps {
			env := []string{childVariable + "=1"}
			if profiles != "" {
				env = append(env, profileVariable+"="+filepath.Join(profiles, name+"."+step.name))
			}
			if err := step.before(); err != nil {
				return err
			}
			run, err := executeWith(env, tree, append([]string{self}, step.args...)...)
			if err != nil {
				return err
			}
			runs[i] = append(runs[i], run)
		}
	}
	for i, step := range steps {
		m, parsing := medians(runs[i]), medians(runs[0])
		printRow("%s | %s | %.3f | %.3f | %.2f | %.0f", name, step.name, m.wall, m.cpu, m.cpu/parsing.cpu, m.megabytes)
		printStages(runs[i])
	}
	return nil
}

// printStages gives the medians of what --timing printed.
func printStages(runs []outcome) {
	var stages []string
	times := map[string][]float64{}
	for _, run := range runs {
		for line := range strings.Lines(run.stdout + run.stderr) {
			var stage string
			var seconds float64
			if _, err := fmt.Sscanf(line, "%s %f s\n", &stage, &seconds); err == nil {
				if times[stage] = append(times[stage], seconds); len(times[stage]) == 1 {
					stages = append(stages, stage)
				}
			}
		}
	}
	for _, stage := range stages {
		printRow(" | - %s | %.3f |  |  | ", stage, median(times[stage]))
	}
}

// listSources returns the files that a build reads, largest first.
func listSources(dir string) ([]source.Entry, error) {
	listing, err := scan.Walk(context.Background(), scan.Options{Root: dir, Reads: lang.Reads})
	if err != nil {
		return nil, err
	}
	if len(listing.Files) == 0 {
		return nil, errors.New("no source files in " + dir)
	}
	slices.SortStableFunc(listing.Files, func(a, b source.Entry) int { return cmp.Compare(b.Stamp.Size, a.Stamp.Size) })
	return listing.Files, nil
}

// shiftDown is an edit that suits any language, and changes every line number that the outputs give for the file.
func shiftDown(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return os.WriteFile(path, append([]byte("\n"), data...), 0o666)
}

func child() (code int) {
	work := func() error {
		if os.Args[1] == parseCommand {
			return parseAlone()
		}
		code = cmd.Main()
		return nil
	}
	if err := profiled(os.Getenv(profileVariable), work); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return code
}

// parseAlone reads and parses what a build would, on all cores, and keeps nothing.
func parseAlone() error {
	files, err := listSources(".")
	graph.Parallel(len(files), func(i int) {
		if text, err := content.Read(".", files[i]); err == nil {
			_ = lang.Bare(files[i].Path, text)
		}
	})
	return err
}

func profiled(prefix string, work func() error) error {
	if prefix == "" {
		return work()
	}
	cpu, cpuErr := os.Create(prefix + ".cpu.prof")
	heap, heapErr := os.Create(prefix + ".heap.prof")
	if err := errors.Join(cpuErr, heapErr); err != nil {
		return err
	}
	err := errors.Join(pprof.StartCPUProfile(cpu), work())
	pprof.StopCPUProfile()
	return errors.Join(err, pprof.WriteHeapProfile(heap), cpu.Close(), heap.Close())
}
