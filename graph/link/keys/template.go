package keys

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// template is a text with selectors in it, as in "${receiver.baseURL|”}/${1}".
type template []part

// part is a text, or the first of some selectors that picks anything.
type part struct {
	text    string
	choices []selector
}

// selector leads from a root by steps to values, which its filters turn into texts. Without a root it is text.
type selector struct {
	root, text string
	steps      []string
	filters    []filter
}

type filter struct{ name, argument string }

var roots = []string{"last", "args", "arg", "name", "receiver", "value", "owner", "class", "file", "call", "calls"}

// UnmarshalYAML parses a template.
func (t *template) UnmarshalYAML(n *yaml.Node) (err error) {
	var text string
	if err = n.Decode(&text); err == nil {
		if *t, err = parseTemplate(text); err != nil {
			err = fmt.Errorf("line %d: %w", n.Line, err)
		}
	}
	return err
}

func parseTemplate(text string) (t template, err error) {
	for text != "" {
		before, rest, found := strings.Cut(text, "${")
		if before != "" {
			t = append(t, part{text: before})
		}
		if !found {
			break
		}
		pieces := splitOutside(rest, '}')
		if len(pieces) == 1 {
			return nil, errors.New("a ${ is not closed")
		}
		var p part
		for _, choice := range splitOutside(pieces[0], '|') {
			s, err := parseSelector(strings.TrimSpace(choice))
			if err != nil {
				return nil, err
			}
			p.choices = append(p.choices, s)
		}
		t, text = append(t, p), rest[len(pieces[0])+1:]
	}
	return t, nil
}

func parseSelector(text string) (s selector, err error) {
	if len(text) >= 2 && (text[0] == '\'' || text[0] == '"') && text[len(text)-1] == text[0] {
		return selector{text: text[1 : len(text)-1]}, nil
	}
	pieces := splitOutside(text, ':')
	steps := strings.Split(pieces[0], ".")
	s.root, s.steps = steps[0], steps[1:]
	if !slices.Contains(roots, s.root) && numberAfter(s.root, "") == 0 && numberAfter(s.root, "type") == 0 {
		return s, fmt.Errorf("%q is no argument's number, and none of %s, type1", s.root, strings.Join(roots, ", "))
	}
	for _, piece := range pieces[1:] {
		name, argument, _ := strings.Cut(piece, "(")
		f := filter{name, strings.TrimSuffix(argument, ")")}
		if Filters[name] == nil && valueFilters[name] == nil {
			return s, fmt.Errorf("there is no filter %q", name)
		}
		if name == "match" {
			if _, err = regexp.Compile(f.argument); err != nil {
				return s, err
			}
		}
		s.filters = append(s.filters, f)
	}
	return s, nil
}

// mayReadArguments is false if a template picks only names, declarations and the receiver itself.
func (t template) mayReadArguments() bool {
	return slices.ContainsFunc(t, func(p part) bool {
		return slices.ContainsFunc(p.choices, func(s selector) bool {
			return !slices.Contains([]string{"", "name", "owner", "class", "file"}, s.root) &&
				(s.root != "receiver" || len(s.steps) > 0 || len(s.filters) == 0)
		})
	})
}

// splitOutside splits a text at the separators that are in no parentheses.
func splitOutside(text string, separator byte) (pieces []string) {
	depth, start := 0, 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '(':
			depth++
		case c == ')':
			depth--
		case c == separator && depth == 0:
			pieces, start = append(pieces, text[start:i]), i+1
		}
	}
	return append(pieces, text[start:])
}

// numberAfter is the 2 of "type2", or 0.
func numberAfter(word, prefix string) int {
	digits, found := strings.CutPrefix(word, prefix)
	if !found || len(digits) != 1 {
		return 0
	}
	n, _ := strconv.Atoi(digits)
	return n
}
