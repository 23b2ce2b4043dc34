package index_test

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"graph/index"
	"graph/store/output"
)

var (
	servers = flag.Int("servers", 4, "MCP servers to hold")
	writers = flag.Int("writers", 2, "processes that edit and write beside the servers")
	hold    = flag.Duration("hold", 2*time.Second, "how long to hold the servers")
)

func TestServersBesideWriters(t *testing.T) {
	p := newProject(t, map[string]string{"beacon.py": "def beacon(): pass\n"})
	update(t, p)
	ctx, stop := context.WithTimeout(t.Context(), *hold)
	defer stop()
	var group sync.WaitGroup
	repeat := func(step func() error) {
		group.Go(func() {
			for ctx.Err() == nil {
				if err := step(); err != nil {
					t.Error(err)
					stop()
				}
			}
		})
	}

	// Each writer has a file of its own, whose one function is named after the round.
	rounds := make([]atomic.Int64, *writers)
	for w := range rounds {
		repeat(func() error {
			round := rounds[w].Load() + 1
			text := fmt.Sprintf("from beacon import beacon\ndef writer%d_%d_(): beacon()\n", w, round)
			if err := output.WriteFile(filepath.Join(p.Root, fmt.Sprintf("w%d.py", w)), output.Text(text)); err != nil {
				return err
			}
			rounds[w].Store(round)
			_, err := run(t.Context(), p, writingCommands[int(round)%len(writingCommands)]...)
			return err
		})
	}
	var answers atomic.Int64
	for range *servers {
		ask := startServer(t, p)
		repeat(func() error {
			w := int(answers.Add(1)) % len(rounds)
			least := rounds[w].Load()
			answer, err := ask(`"method":"tools/call","params":{"name":"get_node","arguments":{"label":"beacon()"}}`)
			_, rest, _ := strings.Cut(answer, fmt.Sprintf("writer%d_", w))
			digits, _, _ := strings.Cut(rest, "_")
			if round, _ := strconv.ParseInt(digits, 10, 64); err != nil || round < least {
				return errors.Join(err, fmt.Errorf("in round %d of writer %d the answer was: %s", least, w, answer))
			}
			return nil
		})
	}
	group.Wait()
	t.Logf("%d answers beside %d rounds of the first writer", answers.Load(), rounds[0].Load())
	update(t, p)
	expectRecovery(t, p)
}

// startServer returns a function that sends the fields of a request, and reads the answer.
func startServer(t *testing.T, p index.Project) (ask func(fields string) (string, error)) {
	server := command(t.Context(), p, "serve")
	requests, err := server.StdinPipe()
	must(t, err)
	pipe, err := server.StdoutPipe()
	must(t, err)
	server.Stderr = os.Stderr
	must(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	answers, id := bufio.NewReader(pipe), 0
	ask = func(fields string) (string, error) {
		id++
		fmt.Fprintf(requests, `{"jsonrpc":"2.0","id":%d,%s}`+"\n", id, fields)
		return answers.ReadString('\n')
	}
	_, err = ask(`"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},` +
		`"clientInfo":{"name":"test","version":"1"}}`)
	must(t, err)
	fmt.Fprintln(requests, `{"jsonrpc":"2.0","method":"notifications/initialized"}`)
	return ask
}
