package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"graph/bench/clones"
)

func (b *bench) verdictCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "verdict OWNER/NAME[@COMMIT]...",
		Short: "Measure how often graph affected flags a merged commit, and one with a needed edit left out",
		Args:  cobra.MinimumNArgs(1),
	}
	count := command.Flags().Uint("count", 25, "merged commits to take from each repository")
	cuts := command.Flags().Uint("cuts", 5, "commits from each to replay with a needed edit left out")
	command.RunE = func(_ *cobra.Command, sources []string) error {
		printHeader("Code", "Merged commits flagged", "Caught with an edit left out")
		for _, source := range sources {
			commits, err := b.clones.History(source)
			if err != nil {
				return err
			}
			commits = slices.DeleteFunc(commits, func(c clones.Commit) bool { return len(c.Sources) == 0 })
			var flagged, caught tally
			for i, commit := range commits {
				whole := i < int(*count)
				if !whole && caught.trials == int(*cuts) {
					break
				}
				var leftOut clones.NeededEdit
				if caught.trials < int(*cuts) {
					leftOut = b.clones.NeededEdit(commit)
				}
				if whole {
					if err := b.replay(commit, clones.NeededEdit{}, &flagged); err != nil {
						return err
					}
				}
				if leftOut.File != "" {
					if err := b.replay(commit, leftOut, &caught); err != nil {
						return err
					}
				}
			}
			repo, _, _ := strings.Cut(source, "@")
			printRow("%s | %s | %s", repo, flagged, caught)
		}
		return nil
	}
	return command
}

// replay judges a commit, and counts whether anything is broken. With an edit left out, it must be in that file.
func (b *bench) replay(commit clones.Commit, leftOut clones.NeededEdit, broken *tally) error {
	tree, err := b.clones.CheckOut(commit.Repo, commit.Hash, b.scratch)
	if err == nil && leftOut.File != "" {
		_, err = clones.Git(tree, "checkout", commit.Parent, "--", leftOut.File)
	}
	if err == nil && b.indexed != tree { // afterwards each question refreshes the store
		b.indexed = tree
		_, err = execute(tree, b.graph, "update", "--no-viz", "--quiet")
	}
	if err != nil {
		return err
	}
	result, err := execute(tree, b.graph, "affected", "--json", "--limit", "100", "--since", commit.Parent)
	if err != nil {
		return err
	}
	type place struct {
		File, Reason string
		Line         int `json:"site_line"`
	}
	var report struct {
		Diff struct{ Broken, Suspect struct{ Items []place } }
	}
	if err := json.Unmarshal([]byte(result.stdout), &report); err != nil {
		return fmt.Errorf("%s %s: %w", commit.Repo, commit.Hash, err)
	}
	breaks := report.Diff.Broken.Items
	found := slices.ContainsFunc(breaks, func(p place) bool { return leftOut.File == "" || p.File == leftOut.File })
	if broken.add(found); found && leftOut.File == "" {
		b.miss("flagged", commit.Repo, commit.Hash, breaks[:min(len(breaks), 3)])
	} else if suspect := report.Diff.Suspect.Items; !found && leftOut.File != "" {
		b.miss("missed", commit.Repo, commit.Hash, leftOut, suspect[:min(len(suspect), 1)])
	}
	return nil
}
