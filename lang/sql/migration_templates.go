package sql

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"graph/parse/english"
	"graph/parse/extract"
	"graph/parse/syntax"
	"graph/source/lazy"
)

// call is one in a migration, with what the calls around it have named.
type call struct {
	extract.Argument
	subject
	x      *extract.Extractor
	syntax syntax.Node
}

// firstLine is where the call's own name is, which in a chain is not where the call starts.
func (c call) firstLine() uint32 {
	before := c.syntax.TextBefore(c.syntax.Last())
	return c.syntax.Line() + uint32(strings.Count(before[:max(strings.LastIndex(before, c.Name), 0)], "\n"))
}

var (
	// templatedName is a name that is, or holds, a placeholder.
	templatedName = lazy.Regexp(`\$\{[^}]*\}(\w|\$\{[^}]*\})*`)
	plainName     = lazy.Regexp(`^[\pL\w.-]*`)
)

// fill gives a text for each value of a template's placeholders, and none if one has no value.
func (c call) fill(template, quote string) []string {
	return c.expand(templatedName().ReplaceAllString(template, quote+"${0}"+quote))
}

func (c call) expand(template string) (filled []string) {
	before, rest, found := strings.Cut(template, "${")
	if !found {
		return []string{template}
	}
	placeholder, rest, _ := strings.Cut(rest, "}")
	selectors, filter, _ := strings.Cut(placeholder, ":")
	for selector := range strings.SplitSeq(selectors, "|") {
		for _, value := range c.values(selector, filter) {
			for _, after := range c.expand(rest) {
				filled = append(filled, before+filtered(plainName().FindString(value), filter)+after)
			}
		}
		if filled != nil {
			break
		}
	}
	return filled
}

func (c call) values(selector, filter string) []string {
	a, _ := c.argument(selector)
	switch selector {
	case "none":
		return []string{""}
	case "call":
		a = extract.Argument{Text: c.Name}
	case "table":
		a = extract.Argument{Text: c.table}
	case "column":
		a = extract.Argument{Text: c.column}
	case "app":
		a = extract.Argument{Text: path.Base(path.Dir(path.Dir(c.x.Path)))}
	case "args":
		a = extract.Argument{Items: c.Items}
	case "label": // ("name", call())
		a = c.x.ArgumentAt(c.previous())
	case "target": // name = call()
		a = extract.Argument{Text: c.previous().Text()}
	}
	switch filter {
	case "name":
		a = extract.Argument{Text: a.Name}
	case "keys":
		var keys []string
		for _, item := range a.Items {
			keys = append(keys, item.Key)
		}
		return keys
	}
	return texts(a)
}

func (c call) previous() (previous syntax.Node) {
	for sibling := c.syntax.Parent().First(); sibling.Exists() && sibling != c.syntax; sibling = sibling.Next() {
		previous = sibling
	}
	return previous
}

// argument is the one at a position from 1, or under a name, also within an object of options.
func (c call) argument(selector string) (extract.Argument, bool) {
	candidates, key := c.Items, strings.TrimPrefix(selector, "arg.")
	if position, err := strconv.Atoi(selector); err == nil {
		candidates, key = c.Items[min(position-1, len(c.Items)):min(position, len(c.Items))], ""
	} else {
		for _, item := range c.Items {
			if !item.IsCall {
				candidates = slices.Concat(candidates, item.Items)
			}
		}
	}
	if i := slices.IndexFunc(candidates, func(a extract.Argument) bool { return a.Key == key }); i >= 0 {
		return candidates[i], true
	}
	return extract.Argument{}, false
}

// texts is a string, or those of a list.
func texts(a extract.Argument) (all []string) {
	if a.Text != "" {
		return []string{a.Text}
	}
	for _, item := range a.Items {
		if item.Key == "" && !a.IsCall {
			all = append(all, texts(item)...)
		}
	}
	return all
}

func filtered(name, filter string) string {
	switch filter {
	case "lower":
		return strings.ToLower(name)
	case "underscored":
		return strings.ToLower(strings.ReplaceAll(name, ".", "_"))
	case "singular":
		return english.Singular(name)
	case "stem":
		return strings.TrimSuffix(name, path.Ext(name))
	}
	return name
}
