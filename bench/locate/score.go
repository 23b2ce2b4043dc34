package locate

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Figures names what is measured, in the order of the table.
//
// file@k and function@k are the Acc@k of the LocAgent and SweRank papers: all the changed files or functions are
// among the first k, or k of them where there are more. shown is explained at Shown.
var Figures = []string{"file@1", "file@3", "file@5", "file@10", "function@5", "function@10", "shown"}

// Hits says which figures a task meets. One that the task cannot tell is left out.
type Hits map[string]bool

// A Result is a symbol that a search gave.
type Result struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	EndLine int    `json:"end_line"`
	Kind    string `json:"kind"`
}

// Results returns each object of a JSON answer that has a file and a line, in the order written,
// but with those under "matches" first.
func Results(answer []byte) []Result {
	decoder := json.NewDecoder(bytes.NewReader(answer))
	opening, _ := decoder.Token()
	var own, matches, others []Result
	fields := 0
	for _, nests := opening.(json.Delim); nests && decoder.More(); {
		var key json.Token
		if opening == json.Delim('{') {
			key, _ = decoder.Token()
		}
		var value json.RawMessage
		if decoder.Decode(&value) != nil {
			break
		}
		switch key {
		case "file", "line":
			fields++
		case "matches":
			matches = Results(value)
			continue
		}
		others = append(others, Results(value)...)
	}
	if result := (Result{}); fields == 2 && json.Unmarshal(answer, &result) == nil {
		own = append(own, result)
	}
	return slices.Concat(own, matches, others)
}

// Score ranks files by their first result. A changed function counts when a callable result spans its first line.
func Score(task Task, results []Result) Hits {
	var files []string
	var functions []Result
	for _, r := range results {
		if !slices.Contains(files, r.File) {
			files = append(files, r.File)
		}
		span := Result{File: r.File, Line: r.Line, EndLine: max(r.Line, r.EndLine)}
		callable := r.Kind == "function" || r.Kind == "method" || r.Kind == "constructor"
		if callable && !slices.Contains(functions, span) {
			functions = append(functions, span)
		}
	}
	hits := Hits{}
	for _, k := range []int{1, 3, 5, 10} {
		hits[fmt.Sprint("file@", k)] = amongFirst(k, task.Files, files, func(a, b string) bool { return a == b })
		if k >= 5 && len(task.Functions) > 0 {
			hits[fmt.Sprint("function@", k)] = amongFirst(k, task.Functions, functions, func(p Place, r Result) bool {
				return p.File == r.File && r.Line <= p.Line && p.Line <= r.EndLine
			})
		}
	}
	return hits
}

func amongFirst[W, R any](k int, wanted []W, ranked []R, matches func(W, R) bool) bool {
	found := 0
	for _, w := range wanted {
		if slices.ContainsFunc(ranked[:min(k, len(ranked))], func(r R) bool { return matches(w, r) }) {
			found++
		}
	}
	return found >= min(k, len(wanted))
}

// ChangedLines returns the text, in the task's work tree, of those changed lines that are long enough
// to be told from others.
func ChangedLines(task Task, tree string) (changed []string) {
	for _, file := range task.Files {
		text, _ := os.ReadFile(filepath.Join(tree, file))
		lines := strings.Split(string(text), "\n")
		for _, place := range task.Lines {
			if place.File == file && place.Line >= 1 && place.Line <= len(lines) {
				changed = append(changed, strings.TrimSpace(lines[place.Line-1]))
			}
		}
	}
	return slices.DeleteFunc(changed, func(line string) bool { return len(line) < 20 })
}

// Shown reports whether the first 16,000 characters of a plain answer hold one of the changed lines,
// so that its reader sees the place without opening a file.
func Shown(changed []string, answer string) bool {
	start := fmt.Sprintf("%.16000s", answer)
	return slices.ContainsFunc(changed, func(line string) bool { return strings.Contains(start, line) })
}

// Summary gives the percentage of tasks that meet each figure, among those that can tell it.
func Summary(tasks []Hits) map[string]float64 {
	met, told := map[string]float64{}, map[string]float64{}
	for _, hits := range tasks {
		for figure, hit := range hits {
			if told[figure]++; hit {
				met[figure]++
			}
		}
	}
	for figure := range told {
		met[figure] = 100 * met[figure] / told[figure]
	}
	return met
}
