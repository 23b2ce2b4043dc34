package impact

import (
	"encoding/json"
	"net/url"
	"path"
)

type object = map[string]any

var ruleTitles = [...]struct {
	rule  Rule
	title string
}{
	{Misfit, "A call no longer fits its function"},
	{Removed, "Code uses what was removed"},
	{Private, "Code uses what was made private"},
	{Unimplemented, "A type no longer fits its interface or base"},
	{Endpoint, "A route, procedure, event, table, key or template is gone"},
}

// SARIF is a log of version 2.1.0 with an error for each broken line, and a warning for each that may be.
// Prefix leads from the top of the repository to the project.
func (r *Report) SARIF(version, prefix string) string {
	rules, results := []object{}, []object{}
	for _, rule := range ruleTitles {
		rules = append(rules, object{"id": rule.rule, "shortDescription": object{"text": rule.title}})
	}
	add := func(level string, breaks []Break) {
		for _, b := range breaks {
			file := url.URL{Path: path.Join(prefix, b.File)}
			results = append(results, object{
				"ruleId": b.Rule, "level": level, "message": object{"text": b.Actor() + " " + b.Reason},
				"locations": []object{{"physicalLocation": object{
					"artifactLocation": object{"uri": file.String(), "uriBaseId": "%SRCROOT%"},
					"region":           object{"startLine": max(b.SiteLine, 1)},
				}}},
			})
		}
	}
	add("error", r.Diff.Broken.Items)
	add("warning", r.Diff.Suspect.Items)
	log, _ := json.MarshalIndent(object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
		"runs": []object{{
			"tool": object{"driver": object{"name": "graph", "version": version, "rules": rules}}, "results": results,
		}},
	}, "", "  ")
	return string(log)
}
