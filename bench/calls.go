package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"graph/bench/calls"
	"graph/bench/graphjson"
)

func (b *bench) callsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "calls DIR...",
		Short: "Compare call edges with those of the language's compiler or type checker",
		Args:  cobra.MinimumNArgs(1),
	}
	truths := command.Flags().String("truths", "", "keep each oracle's output in this `folder`, and reuse it")
	command.RunE = func(_ *cobra.Command, dirs []string) error {
		printHeader("Code", "Language", "Precision", "Recall", "Judged edges", "Unjudged")
		for _, dir := range dirs {
			language, score, err := b.scoreCalls(dir, *truths)
			if err != nil {
				return fmt.Errorf("%s: %w", dir, err)
			}
			for _, line := range slices.Concat(score.Wrong, score.Missed) {
				b.miss(nameOf(dir) + "/" + line)
			}
			printRow("%s | %s | %.1f | %.1f | %s | %s", nameOf(dir), language, score.Precision(), score.Recall(),
				humanize.Comma(int64(score.Judged())), humanize.Comma(int64(score.Unjudged)))
		}
		return nil
	}
	return command
}

func (b *bench) scoreCalls(dir, truths string) (language string, score calls.Score, err error) {
	oracle, err := calls.OracleFor(dir)
	if err != nil {
		return "", score, err
	}
	truth, err := truthOf(dir, oracle, truths)
	if err != nil {
		return "", score, err
	}
	out, err := b.build(dir)
	if err != nil {
		return "", score, err
	}
	graph, err := graphjson.Read(filepath.Join(out, "graph.json"))
	if score = calls.Compare(truth, graph); err == nil && score.Found+len(score.Missed) == 0 {
		err = errors.New("the oracle resolved no call")
	}
	return oracle.Language, score, err
}

// truthOf asks the oracle, unless its answer is kept in the folder truths.
func truthOf(dir string, oracle calls.Oracle, truths string) (*calls.Truth, error) {
	kept := filepath.Join(truths, nameOf(dir)+".tsv")
	if text, err := os.ReadFile(kept); err == nil && truths != "" {
		return calls.ParseTruth(string(text))
	}
	root, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	text, err := oracle.Resolve(root)
	if err == nil && truths != "" {
		err = errors.Join(os.MkdirAll(truths, 0o777), os.WriteFile(kept, []byte(text), 0o666))
	}
	if err != nil {
		return nil, err
	}
	return calls.ParseTruth(text)
}
