package index_test

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"graph/cmd"
	"graph/graph"
	"graph/index"
	"graph/store/output"
)

var (
	kills   = flag.Int("kills", 12, "processes to kill")
	readers = flag.Int("readers", 3, "processes that read beside the writer")
	writes  = flag.Int("writes", 9, "builds and updates that the writer makes")
)

const beGraph = "GRAPH_TEST_BE_MAIN"

// TestMain lets the test binary stand in for `graph`, so that both accept the same store.
func TestMain(m *testing.M) {
	if os.Getenv(beGraph) != "" {
		os.Exit(cmd.Main())
	}
	m.Run()
}

// command is killed when ctx ends.
func command(ctx context.Context, p index.Project, args ...string) *exec.Cmd {
	self, _ := os.Executable()
	c := exec.CommandContext(ctx, self, append(args, "--out", p.Out)...)
	c.Dir, c.Env = p.Root, append(os.Environ(), beGraph+"=1")
	return c
}

func run(ctx context.Context, p index.Project, args ...string) (string, error) {
	said, err := command(ctx, p, args...).CombinedOutput()
	if err != nil {
		err = fmt.Errorf("graph %s: %w\n%s", strings.Join(args, " "), err, said)
	}
	return string(said), err
}

func wholeJSON(p index.Project) error {
	data, err := os.ReadFile(filepath.Join(p.Out, "graph.json"))
	if err == nil && !json.Valid(data) {
		err = fmt.Errorf("graph.json is half written, at %d bytes", len(data))
	}
	return err
}

// expectRecovery checks that the next reader is right, and that the next update leaves current outputs.
func expectRecovery(t *testing.T, p index.Project) {
	t.Helper()
	must(t, wholeJSON(p))
	expectCleanBuild(t, p, read(t, p, index.ReadOptions{}))
	if r := update(t, p); r.Built {
		t.Fatalf("the store had to be built again: %v", r.Notices)
	}
	must(t, os.Remove(filepath.Join(p.Cache(), "ledger"))) // or the check would take its word
	_, err := run(t.Context(), p, "status", "--check")
	must(t, err)
	update(t, p)
}

var writingCommands = [][]string{{"build"}, {"update", "--no-viz"}, {"status"}}

func TestKillAtAnyMoment(t *testing.T) {
	e := newEditor(t, 1)
	update(t, e.Project)
	lasted := make([]time.Duration, len(writingCommands))
	for i, args := range writingCommands {
		e.edit()
		began := time.Now()
		_, err := run(t.Context(), e.Project, args...)
		must(t, err)
		lasted[i] = time.Since(began)
	}
	for killed := 0; killed < *kills; {
		e.edit()
		i := e.rng.IntN(len(writingCommands))
		ctx, cancel := context.WithTimeout(t.Context(), time.Duration(e.rng.Int64N(int64(lasted[i]))))
		_, err := run(ctx, e.Project, writingCommands[i]...)
		if err != nil && ctx.Err() == nil {
			t.Fatal(err)
		}
		if cancel(); err == nil {
			continue
		}
		killed++
		must(t, index.Read(t.Context(), e.Project, index.ReadOptions{NoRefresh: true, Progress: func(string, int, int) {
			t.Error("the kill left no usable store")
		}}, func(*graph.Graph) error { return nil }))
		expectRecovery(t, e.Project)
	}
}

func TestReadersBesideAWriter(t *testing.T) {
	e := newEditor(t, 2)
	// The editor never touches this file, which counts the writer's rounds.
	mark := func(round int) {
		must(t, output.WriteFile(filepath.Join(e.Root, "mark.py"), output.Text(fmt.Sprintf("def beacon(): pass\ndef round%d(): beacon()\n", round))))
	}
	mark(0)
	update(t, e.Project)

	var marked, answers atomic.Int64
	var group sync.WaitGroup
	ctx, stop := context.WithCancel(t.Context())
	for range *readers {
		group.Go(func() {
			for ; ctx.Err() == nil; answers.Add(1) {
				if err := errors.Join(seesRound(t.Context(), e.Project, marked.Load()), wholeJSON(e.Project)); err != nil {
					t.Error(err)
					stop()
				}
			}
		})
	}
	defer group.Wait()
	defer stop()
	for round := 1; round <= *writes && ctx.Err() == nil; round++ {
		e.swapWord(pick(e, slices.Sorted(maps.Keys(e.texts))))
		mark(round)
		marked.Store(int64(round))
		_, err := run(t.Context(), e.Project, writingCommands[round%2]...)
		must(t, err)
	}
	stop()
	group.Wait()
	t.Logf("%d answers beside %d writes", answers.Load(), *writes)
	expectRecovery(t, e.Project)
}

var roundCaller = regexp.MustCompile(`round(\d+)`)

// seesRound fails unless a query answers, with no warning, from a tree at least as new as that round.
func seesRound(ctx context.Context, p index.Project, least int64) error {
	answer, err := run(ctx, p, "callers", "mark.py:beacon")
	if err != nil {
		return err
	}
	if match := roundCaller.FindStringSubmatch(answer); match != nil && !strings.Contains(answer, "graph:") {
		if round, _ := strconv.ParseInt(match[1], 10, 64); round >= least {
			return nil
		}
	}
	return fmt.Errorf("in round %d the answer was:\n%s", least, answer)
}
