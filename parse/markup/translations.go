package markup

import (
	"cmp"
	"strings"

	"graph/graph"
	"graph/graph/crossings"
	"graph/source/lazy"
)

// translation matches a key in quotes before a filter, in an attribute, or as Thymeleaf and JSP write one.
var translation = lazy.Regexp(`["']([\w.-]+)["'] *\| *trans(?:late|loco)?\b|[tT]ranslate="([\w.-]+)"|` +
	`#\{([\w.-]+)[(}]|:message +(?:code|key)="([\w.-]+)"`)

func (p *Page) readTranslations() {
	at := 0
	for line := range strings.Lines(p.Text) {
		if strings.Contains(line, "rans") || strings.Contains(line, "#{") || strings.Contains(line, ":message") {
			for _, groups := range translation().FindAllStringSubmatch(line, -1) {
				key := cmp.Or(groups[1:]...)
				p.Cross(graph.Crossing[graph.ExprID]{Kind: crossings.Translation, Key: key, Quiet: true}, at)
			}
		}
		at += len(line)
	}
}
