package main

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"gonum.org/v1/gonum/stat"
)

func (b *bench) answersCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "answers DIR...",
		Short: "Measure how many of the symbols that answer a question graph query shows",
		Args:  cobra.MinimumNArgs(1),
	}
	sets := command.Flags().String("questions", "bench/questions", "the `folder` that holds NAME.tsv for each DIR")
	command.RunE = func(_ *cobra.Command, dirs []string) error {
		printHeader("Code", "Questions", "Recall", "In the first 2,000 characters", "In the first 500", "Flows alone")
		for _, dir := range dirs {
			answers, err := b.ask(dir, filepath.Join(*sets, nameOf(dir)+".tsv"))
			if err != nil {
				return err
			}
			for _, a := range answers {
				if missed := a.missed(wholeAnswer); len(missed) > 0 {
					b.miss(a.question, missed)
				}
			}
			printRow("%s | %d | %.2f | %.2f | %.2f | %.2f", nameOf(dir), len(answers), recall(answers, wholeAnswer),
				recall(answers, 2000), recall(answers, 500), recall(flowsOf(answers), wholeAnswer))
		}
		return nil
	}
	return command
}

// wholeAnswer is the most characters that count, so that printing everything does not win.
const wholeAnswer = 8000

type symbol struct{ file, name string }

type answer struct {
	kind, question, text string
	// root is the folder that was asked about.
	root string
	// expected lists what the answer should show. Any one symbol of an entry will do.
	expected [][]symbol
}

func (b *bench) ask(dir, set string) (answers []answer, err error) {
	rows, _, err := readSet(set)
	if err != nil {
		return nil, err
	}
	out, err := b.build(dir)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		a := answer{kind: row[0], question: row[1], root: dir, expected: parseExpected(row[2])}
		for _, s := range slices.Concat(a.expected...) {
			if text, _ := os.ReadFile(filepath.Join(dir, s.file)); !strings.Contains(string(text), s.name) {
				return nil, fmt.Errorf("%s expects %s in %s: is %s the pinned version?", set, s.name, s.file, dir)
			}
		}
		result, err := execute(dir, b.graph, "query", "--out", out, "--", a.question)
		if err != nil {
			return nil, err
		}
		a.text = result.stdout
		answers = append(answers, a)
	}
	return answers, nil
}

// parseExpected reads entries such as path:a|b|other:c. The # of a private name in JavaScript is dropped.
func parseExpected(cell string) (expected [][]symbol) {
	for entry := range strings.FieldsSeq(cell) {
		var file string
		var choices []symbol
		for choice := range strings.SplitSeq(entry, "|") {
			colon := strings.LastIndex(choice, ":")
			file = cmp.Or(choice[:max(colon, 0)], file)
			choices = append(choices, symbol{file, strings.TrimPrefix(choice[colon+1:], "#")})
		}
		expected = append(expected, choices)
	}
	return expected
}

// recall is the mean share of the expected entries that the first so many characters of each answer show.
func recall(answers []answer, characters int) float64 {
	var shares []float64
	for _, a := range answers {
		shares = append(shares, 1-float64(len(a.missed(characters)))/float64(len(a.expected)))
	}
	return stat.Mean(shares, nil)
}

func flowsOf(answers []answer) []answer {
	return slices.DeleteFunc(slices.Clone(answers), func(a answer) bool { return a.kind != "flow" })
}

func (a answer) missed(characters int) [][]symbol {
	shown := shownSymbols(fmt.Sprintf("%.*s", characters, a.text), a.root)
	return slices.DeleteFunc(slices.Clone(a.expected), func(choices []symbol) bool {
		return slices.ContainsFunc(choices, func(s symbol) bool { return shown[s] })
	})
}

var (
	pathPattern = regexp.MustCompile(`[\w./@+-]+\.[A-Za-z]\w*`)
	wordPattern = regexp.MustCompile(`\w+`)
)

// shownSymbols pairs each word with the files on its line or, if there are none, with the last file above it.
// A path never counts as a word, so scan.ts does not show scan.
func shownSymbols(text, root string) map[symbol]bool {
	shown := map[symbol]bool{}
	var above []string
	for line := range strings.Lines(text) {
		var files []string
		for _, candidate := range pathPattern.FindAllString(line, -1) {
			if info, err := os.Stat(filepath.Join(root, candidate)); err == nil && !info.IsDir() {
				files = append(files, path.Clean(candidate))
			}
		}
		if len(files) == 0 {
			files = above
		}
		line = pathPattern.ReplaceAllStringFunc(line, func(candidate string) string {
			if slices.ContainsFunc(files, func(file string) bool { return path.Ext(file) == path.Ext(candidate) }) {
				return " "
			}
			return candidate
		})
		for _, word := range wordPattern.FindAllString(line, -1) {
			for _, file := range files {
				shown[symbol{file, word}] = true
			}
		}
		above = files[max(len(files)-1, 0):]
	}
	return shown
}
