// Command bench measures graph. Each of its commands prints one table of the docs; see README.md.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/spf13/cobra"

	"graph/bench/clones"
)

func main() {
	if os.Getenv(childVariable) != "" {
		os.Exit(child())
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// bench is what all commands share.
type bench struct {
	// graph is the absolute path of the program that is measured.
	graph   string
	clones  clones.Pattern
	scratch string
	misses  bool
	// indexed is the work tree in which a replay last built a store.
	indexed string
}

func run() error {
	scratch, err := os.MkdirTemp("", "graph-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	b := &bench{scratch: scratch}
	root := &cobra.Command{
		Use: "bench", Short: "Remake the tables of the docs. Run it from the root of the repository",
		SilenceUsage: true, SilenceErrors: true, CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	flags := root.PersistentFlags()
	flags.StringVar(&b.graph, "graph", "", "the `program` to measure (default: one built from the working tree)")
	flags.StringVar((*string)(&b.clones), "clones", string(clones.Default()),
		"where the clones of repositories are, as a `pattern`; also $"+clones.Variable)
	flags.BoolVar(&b.misses, "misses", false, "list each error on stderr")
	for _, command := range []*cobra.Command{
		b.callsCommand(), b.answersCommand(), b.locateCommand(), b.crossingsCommand(), b.testsCommand(),
		b.verdictCommand(), b.speedCommand(), b.scaleCommand(), b.commandsCommand(),
	} {
		command.PreRunE = func(*cobra.Command, []string) error { return b.findGraph() }
		root.AddCommand(command)
	}
	root.AddCommand(b.stagesCommand(), b.fitCommand())
	return root.Execute()
}

func (b *bench) findGraph() (err error) {
	if b.graph == "" {
		if _, err := execute(".", "go", "build", "-o", b.scratch, "graph/cmd/graph"); err != nil {
			return err
		}
		b.graph = filepath.Join(b.scratch, "graph")
	}
	if b.graph, err = exec.LookPath(b.graph); err == nil {
		b.graph, err = filepath.Abs(b.graph)
	}
	return err
}

// build indexes a folder without writing to it, and returns the folder of the outputs.
func (b *bench) build(dir string) (out string, err error) {
	if out, err = os.MkdirTemp(b.scratch, "out"); err == nil {
		_, err = execute(dir, b.graph, "build", ".", "--no-viz", "--quiet", "--out", out)
	}
	return out, err
}

// checkOut returns an indexed work tree of a repository at a commit.
func (b *bench) checkOut(repo, commit string) (tree string, err error) {
	if tree, err = b.clones.CheckOut(repo, commit, b.scratch); err == nil {
		_, err = execute(tree, b.graph, "update", "--no-viz", "--quiet")
	}
	return tree, err
}

func (b *bench) miss(what ...any) {
	if b.misses {
		fmt.Fprintln(os.Stderr, what...)
	}
}

// nameOf is the name of a corpus, which is that of its folder.
func nameOf(dir string) string {
	absolute, _ := filepath.Abs(dir)
	return filepath.Base(absolute)
}
