package golang

import (
	"go/build/constraint"
	"path"
	"slices"
	"strings"

	e "graph/parse/extract"
)

// platforms are the builds that tell twin files apart, the commonest first. A
// file has two bits for each: without custom tags and cgo, and with them.
const platforms = "linux/amd64 darwin/arm64 windows/amd64 linux/arm64 freebsd/amd64 js/wasm linux/386 linux/arm " +
	"darwin/amd64 windows/arm64 windows/386 openbsd/amd64 netbsd/amd64 dragonfly/amd64 solaris/amd64 illumos/amd64 " +
	"aix/ppc64 plan9/amd64 wasip1/wasm android/arm64 ios/arm64 zos/s390x linux/ppc64le linux/ppc64 linux/riscv64 " +
	"linux/s390x linux/loong64 linux/mips linux/mipsle linux/mips64 linux/mips64le freebsd/arm64"

const everywhere = ^uint64(0)

func isPlatformWord(word string) bool { return word != "" && e.HasWord(platforms, word) }

// platformsOf is the set of builds that include a file, by its name and its go:build line.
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
	for i, platform := range strings.Fields(platforms) {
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
		return !e.Among(system, "windows js plan9 wasip1 zos")
	case isPlatformWord(tag):
		return slices.Contains([]string{"android linux", "ios darwin", "illumos solaris"}, system+" "+tag)
	}
	return tagged && tag != "ignore"
}
