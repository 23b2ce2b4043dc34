package main

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"graph/bench/clones"
	"graph/query"
)

func (b *bench) testsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "tests OWNER/NAME[@COMMIT]...",
		Short: "Measure how often graph affected names a test file that a commit edited",
		Args:  cobra.MinimumNArgs(1),
	}
	count := command.Flags().Uint("count", 30, "commits to take from each repository")
	command.RunE = func(_ *cobra.Command, sources []string) error {
		printHeader("Code", "Commits with an edited test named", "Among the first five",
			"Median share of all test files named")
		for _, source := range sources {
			commits, err := b.clones.History(source)
			if err != nil {
				return err
			}
			commits = slices.DeleteFunc(commits, func(c clones.Commit) bool {
				return len(c.Tests) == 0 || len(c.Sources) == 0 || len(c.Sources) > 4
			})
			var named, first tally
			var shares []float64
			for _, commit := range slices.Backward(commits[:min(len(commits), int(*count))]) {
				hit, early, share, err := b.selectTests(commit)
				if err != nil {
					return err
				}
				named.add(hit)
				first.add(early)
				if shares = append(shares, share); !hit {
					b.miss(commit.Repo, commit.Hash, commit.Tests)
				}
			}
			repo, _, _ := strings.Cut(source, "@")
			printRow("%s | %s | %s | %.0f%%", repo, named, first, 100*median(shares))
		}
		return nil
	}
	return command
}

// selectTests applies a commit without its tests. It reports whether graph affected names one of them, whether
// among its first five files and, since naming every test would always do so, what share of all test files it names.
func (b *bench) selectTests(commit clones.Commit) (hit, early bool, share float64, err error) {
	tree, err := b.checkOut(commit.Repo, commit.Parent)
	if err != nil {
		return false, false, 0, err
	}
	if _, err := clones.Git(tree, append([]string{"checkout", commit.Hash, "--"}, commit.Sources...)...); err != nil {
		return false, false, 0, err
	}
	result, err := execute(tree, b.graph, "affected", "--json", "--limit", "0")
	if err != nil {
		return false, false, 0, err
	}
	var report struct {
		Files query.List[struct{ File string }] `json:"test_files"`
	}
	if err := json.Unmarshal([]byte(result.stdout), &report); err != nil {
		return false, false, 0, err
	}
	for _, test := range report.Files.Head(5).Items {
		early = early || slices.Contains(commit.Tests, test.File)
	}
	isNamed := func(test string) bool { return strings.Contains(result.stdout, test) }
	files, err := clones.Git(tree, "ls-files")
	var named tally
	for file := range strings.SplitSeq(files, "\n") {
		if clones.IsTest(file) {
			named.add(isNamed(file))
		}
	}
	return slices.ContainsFunc(commit.Tests, isNamed), early, float64(named.hits) / float64(named.trials), err
}
