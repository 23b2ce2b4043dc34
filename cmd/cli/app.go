// Package cli is what the commands share: the streams, the common flags, and the way to a project's graph.
package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
)

// App carries the streams and the flags that commands share.
// Results go to stdout and everything else to stderr.
type App struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer

	Dir       string // --dir
	Out       string // --out
	GraphFile string // --graph
	JSON      bool   // --json
	NoRefresh bool   // --no-refresh
	// AnswerEarly is index.ReadOptions.Early, which a command may set.
	AnswerEarly bool
}

// Texter is a result that has a text form beside its JSON one.
type Texter interface{ Text() string }

// Print writes a result to stdout: as JSON under --json, otherwise as text.
func (a *App) Print(result Texter) error {
	if a.JSON {
		encoder := json.NewEncoder(a.Stdout)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(result)
	}
	_, err := fmt.Fprintln(a.Stdout, strings.TrimRight(result.Text(), "\n"))
	return err
}

// Notef writes one line to stderr.
func (a *App) Notef(format string, args ...any) {
	_, _ = fmt.Fprintf(a.Stderr, format+"\n", args...)
}

// Printf writes one line of a command's result to stdout.
func (a *App) Printf(format string, args ...any) error {
	_, err := fmt.Fprintf(a.Stdout, format+"\n", args...)
	return err
}

// Warn writes each message to stderr, under the program's name.
func (a *App) Warn(messages ...string) {
	for _, message := range messages {
		a.Notef("graph: %s", message)
	}
}
