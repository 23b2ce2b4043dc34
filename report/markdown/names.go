package markdown

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// FileNames hands out names of pages that are safe, and differ, on Windows and macOS too.
type FileNames map[string]int

// Claim returns a name, without an extension, that no earlier call returned.
func (taken FileNames) Claim(title string) string {
	base := safeName(title)
	name, key := base, fold(base)
	for taken[fold(name)] > 0 {
		taken[key]++
		name = base + "-" + strconv.Itoa(taken[key])
	}
	taken[fold(name)] = 1
	return name
}

// Has reports whether a title's name would need a number.
func (taken FileNames) Has(title string) bool { return taken[fold(safeName(title))] > 0 }

func fold(name string) string { return cases.Fold().String(name) }

func safeName(title string) string {
	const longest = 80
	words := strings.FieldsFunc(norm.NFC.String(title), func(r rune) bool {
		return r != '_' && !unicode.In(r, unicode.L, unicode.N, unicode.Mn, unicode.Mc)
	})
	name := strings.Join(words, "-")
	name = cmp.Or(strings.ToValidUTF8(name[:min(len(name), longest)], ""), "unnamed")
	if isDevice(name) {
		return name + "_"
	}
	return name
}

// isDevice reports whether Windows reserves a name, whatever its extension.
func isDevice(name string) bool {
	switch name = strings.ToLower(name); name {
	case "con", "prn", "aux", "nul":
		return true
	}
	runes := []rune(name)
	return len(runes) == 4 && unicode.IsNumber(runes[3]) && (name[:3] == "com" || name[:3] == "lpt")
}
