package unpack

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"time"

	"graph/source"
)

const (
	maxMemory   = 1 << 30
	maxChildren = 8
	// maxIdle is how long a child waits for another document. Starting one takes longer than most documents do.
	maxIdle = 2 * time.Second
)

var (
	errMemory = fmt.Errorf("needs more than %d GiB of memory to read", maxMemory>>30)
	// ErrUnfinished means that a child ran out of time or was killed, for which the machine may be to blame.
	ErrUnfinished = errors.New("took too long to read, or was stopped")
)

// timeLimit is the processor time for a file of this size. Tests lower it.
var timeLimit = func(size int) time.Duration { return time.Duration(min(5+size/20_000, 20)) * time.Second }

var (
	busy = make(chan struct{}, maxChildren)
	idle = make(chan *child)
)

// Markdown returns the text of a document, with a heading for each of its headings, pages or sheets.
func Markdown(filePath string, raw []byte) (text []byte, err error) {
	busy <- struct{}{}
	defer func() { <-busy }()
	var c *child
	select {
	case c = <-idle:
	default:
		if c, err = startChild(); err != nil {
			return nil, source.Unreadable(errors.New("cannot start a child process: " + source.Cause(err).Error()))
		}
	}
	reply, err := c.ask(message{path.Ext(filePath), raw})
	if err != nil {
		return nil, err
	}
	go c.rest()
	if reply.label != "" {
		return nil, errors.New(reply.label)
	}
	return reply.body, nil
}

type child struct {
	*exec.Cmd
	requests io.Writer
	replies  *bufio.Reader
}

func startChild() (*child, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	command := exec.Command(self, childFlag)
	command.Dir = filepath.Dir(self) // Windows cannot remove a folder that a process is in
	command.Env = append(os.Environ(), "GOTRACEBACK=none", "GOMAXPROCS=2")
	requests, err := command.StdinPipe()
	if err != nil {
		return nil, err
	}
	replies, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &child{command, requests, bufio.NewReader(replies)}, command.Start()
}

// ask leaves the child stopped if it fails.
func (c *child) ask(request message) (reply message, err error) {
	done, passed := make(chan struct{}), make(chan error)
	go func() {
		limit := c.watch(timeLimit(len(request.body)), done)
		if limit != nil {
			_ = c.Process.Kill()
		}
		passed <- limit
	}()
	if err = request.write(c.requests); err == nil {
		reply, err = readMessage(c.replies)
	}
	close(done)
	limit := <-passed
	if limit == nil && err == nil {
		return reply, nil
	}
	const fatalError = 2 // how Go exits when it is refused memory, or a stack overflows
	switch c.stop(); {
	case limit != nil:
		return reply, limit
	case c.ProcessState.ExitCode() == fatalError:
		return reply, errMemory
	}
	return reply, ErrUnfinished
}

// watch returns the limit that the child passes before done closes, if any. The child cannot watch itself:
// the collector halts all its goroutines while one of them clears a huge slice.
func (c *child) watch(allowed time.Duration, done <-chan struct{}) error {
	// The clock is a last resort. It counts ticks, so that a suspended machine uses none of it.
	const tick, longestWait = 10 * time.Millisecond, 2 * time.Minute
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	_, before := usage(c.Process.Pid)
	for range longestWait / tick {
		select {
		case <-done:
			return nil
		case <-ticker.C:
		}
		if memory, spent := usage(c.Process.Pid); memory > maxMemory {
			return errMemory
		} else if spent-before > allowed {
			break
		}
	}
	return ErrUnfinished
}

func (c *child) rest() {
	select {
	case idle <- c:
	case <-time.After(maxIdle):
		c.stop()
	}
}

func (c *child) stop() {
	_ = c.Process.Kill()
	_ = c.Wait()
}
