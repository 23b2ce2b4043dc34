package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/pprof"
	"strings"
	"time"

	"graph/cmd"
	"graph/graph"
	"graph/parse"
	"graph/source/content"
)

// Every step is a new process of this program, which then acts as graph does.
const (
	childVariable   = "GRAPH_BENCH_CHILD"
	profileVariable = "GRAPH_BENCH_PROFILE"
	bareCommand     = "parse-alone"
)

type measure struct {
	wall, cpu time.Duration
	// peak is in bytes, or 0 where the system does not tell.
	peak    int64
	stages  []string
	seconds map[string]float64
}

func (s *step) run(dir, profiles string) error {
	self, err := os.Executable()
	if err == nil && s.before != nil {
		err = s.before()
	}
	if err == nil && profiles != "" {
		profiles, err = filepath.Abs(filepath.Join(profiles, s.name))
	}
	if err != nil {
		return err
	}
	process := exec.Command(self, s.args...)
	process.Dir, process.Env = dir, append(os.Environ(), childVariable+"=1", profileVariable+"="+profiles, "GRAPHIFY_OUT=")
	began := time.Now()
	said, err := process.CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w: %s", err, said)
	}
	state := process.ProcessState
	m := measure{wall: time.Since(began), cpu: state.UserTime() + state.SystemTime(), peak: peakMemory(state), seconds: map[string]float64{}}
	for line := range strings.Lines(string(said)) {
		var stage string
		var seconds float64
		if _, err := fmt.Sscanf(line, "%s %f s\n", &stage, &seconds); err == nil {
			m.stages, m.seconds[stage] = append(m.stages, stage), seconds
		}
	}
	s.runs = append(s.runs, m)
	return nil
}

func child() (code int) {
	work := func() error {
		if os.Args[1] == bareCommand {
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
			_ = parse.Bare(files[i].Path, text)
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
