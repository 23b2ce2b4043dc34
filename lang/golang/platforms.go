package golang

import (
	"go/build/constraint"
	"path"
	"slices"
	"strings"

	e "graph/parse/extract"
)

const everywhere = ^uint64(0)

func isPlatformWord(word string) bool {
	return slices.ContainsFunc(platforms(), func(platform string) bool { return e.HasWord(platform, word) })
}

// platformsOf is the set of builds that include a file, by its name and its go:build line.
// It has two bits for each platform: without custom tags and cgo, and with them.
func platformsOf(x *e.Extractor) uint64 {
	var required []constraint.Expr
	words := strings.Split(strings.TrimSuffix(strings.TrimSuffix(path.Base(x.Path), ".go"), "_test"), "_")[1:]
	for _, word := range slices.Backward(words[max(0, len(words)-2):]) {
		if !isPlatformWord(word) {
			break
		}
		required = append(required, &constraint.TagExpr{Tag: word})
	}
	for i := range x.Tree.CommentsBefore(x.Root().First().Start()) {
		if line := x.Tree.Comment(i).Text; constraint.IsGoBuild(line) {
			if expr, err := constraint.Parse(line); err == nil {
				required = append(required, expr)
			}
		}
	}
	if len(required) == 0 {
		return everywhere
	}
	var set uint64
	for i, platform := range platforms() {
		system, architecture, _ := strings.Cut(platform, "/")
		for tagged := range 2 {
			has := func(tag string) bool { return hasTag(tag, system, architecture, tagged == 1) }
			if !slices.ContainsFunc(required, func(expr constraint.Expr) bool { return !expr.Eval(has) }) {
				set |= 1 << (2*i + tagged)
			}
		}
	}
	return set
}

func hasTag(tag, system, architecture string, tagged bool) bool {
	switch {
	case tag == system, tag == architecture, tag == "gc", strings.HasPrefix(tag, "go1."):
		return true
	case tag == "unix":
		return !e.OneOf(system, "windows", "js", "plan9", "wasip1", "zos")
	case isPlatformWord(tag):
		return slices.Contains([]string{"android linux", "ios darwin", "illumos solaris"}, system+" "+tag)
	}
	return tagged && tag != "ignore"
}
