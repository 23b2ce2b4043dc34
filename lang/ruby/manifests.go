package ruby

import (
	"strings"

	"graph/parse/manifest"
)

var manifests = []*manifest.Format{{Files: []string{"Gemfile"}, Project: gemProject, Space: "gems"}}

func gemProject(_ string, text []byte) (p manifest.Project, _ error) {
	for line := range strings.Lines(string(text)) {
		words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\n(),", r) })
		if len(words) > 1 && words[0] == "gem" && strings.ContainsAny(words[1][:1], `"'`) &&
			!strings.Contains(words[1], "#") {
			p.Needs = append(p.Needs, strings.Trim(words[1], `"'`))
		}
	}
	return p, nil
}
