package document

import (
	"net/url"
	"path"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"graph/graph"
)

// longestMention bounds a name or path that is worth looking up.
const longestMention = 300

// link notes a destination that may be in the tree. One within the same page is only navigation.
func (o *outline) link(destination string, offset int) {
	address, err := url.Parse(strings.TrimSpace(destination))
	if err != nil || address.Scheme != "" || address.Host != "" || address.Path == "" ||
		len(destination) > longestMention {
		return
	}
	target := norm.NFC.String(address.Path)
	if address.Fragment != "" {
		target += "#" + address.Fragment
	}
	o.mention(graph.ByLink, target, offset)
}

// code notes text in code font, if it is a path or a name.
func (o *outline) code(text string, offset int) {
	if text = strings.TrimSpace(text); len(text) > longestMention {
		return
	}
	file, part, _ := strings.Cut(text, ":")
	if isPath(file) {
		if part = strings.TrimSuffix(strings.TrimPrefix(part, ":"), "()"); part != "" {
			file += "#" + part
		}
		o.mention(graph.ByPath, norm.NFC.String(file), offset)
	}
	// cart.total could be either.
	o.mention(graph.BySymbol, symbolIn(text), offset)
}

// symbolIn spells Cart::add(item), Cart#add and new Cart() with dots and empty brackets, and gives
// "" for what is no name.
func symbolIn(text string) string {
	text = strings.TrimPrefix(text, "new ")
	name, arguments, called := strings.Cut(strings.TrimLeft(text, "@*&"), "(")
	if called && !strings.HasSuffix(strings.TrimSuffix(arguments, ";"), ")") {
		return ""
	}
	name, _, _ = strings.Cut(name, "<")
	for _, separator := range [...]string{"::", "->", "#", `\`} {
		name = strings.ReplaceAll(name, separator, ".")
	}
	for part := range strings.SplitSeq(strings.TrimPrefix(name, "."), ".") {
		if part == "" || unicode.IsDigit(rune(part[0])) || strings.ContainsFunc(part, isNotInName) {
			return ""
		}
	}
	if called {
		name += "()"
	}
	return name
}

func isNotInName(r rune) bool { return r != '_' && r != '$' && !unicode.In(r, unicode.L, unicode.N) }

// isPath reports whether a word ends like the name of a file.
func isPath(word string) bool {
	const longestExtension = 9
	extension := path.Ext(word)
	return len(extension) > 1 && len(extension) <= longestExtension && len(extension) < len(word) &&
		!strings.ContainsFunc(extension[1:], func(r rune) bool { return r < 'a' || r > 'z' }) &&
		!strings.ContainsAny(word, " \t\n()<>{}*:=\"'")
}

// prose notes the paths and wiki links in plain text that starts at an offset.
func (o *outline) prose(text string, offset int) {
	for at := 0; ; {
		before, rest, _ := strings.Cut(text[at:], "[[")
		page, _, closed := strings.Cut(rest[:min(len(rest), longestMention)], "]]")
		if !closed {
			break
		}
		at += len(before) + len("[[")
		page, _, _ = strings.Cut(page, "|")
		o.mention(graph.ByPage, norm.NFC.String(strings.TrimSpace(page)), offset+at)
	}
	for word := range strings.SplitAfterSeq(text, " ") {
		if strings.Contains(word, "/") && len(word) < longestMention {
			if file := strings.TrimRight(strings.TrimLeft(word, `("'[`), " \n.,;:!?)]\"'"); isPath(file) {
				o.mention(graph.ByPath, norm.NFC.String(file), offset)
			}
		}
		offset += len(word)
	}
}
