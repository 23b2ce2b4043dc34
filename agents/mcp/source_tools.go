package mcp

import (
	"cmp"

	"graph/query"
	"graph/query/ask"
	"graph/query/grep"
)

type searchArgs struct {
	Pattern    string   `json:"pattern" jsonschema:"a regular expression"`
	Fixed      bool     `json:"fixed,omitempty" jsonschema:"the pattern is exact text"`
	IgnoreCase bool     `json:"ignore_case,omitempty"`
	Word       bool     `json:"word,omitempty" jsonschema:"whole words only"`
	In         []string `json:"in,omitempty" jsonschema:"files or folders"`
	Globs      []string `json:"globs,omitempty" jsonschema:"such as *.py or !*.md"`
	Context    uint8    `json:"context,omitempty" jsonschema:"lines around each match"`
	Functions  bool     `json:"functions,omitempty" jsonschema:"show the function around each match"`
	FilesOnly  bool     `json:"files_only,omitempty"`
	limits
	inProject
}

func searchText(c *call, args searchArgs) (string, error) {
	pattern := grep.Pattern{
		Expressions: []string{args.Pattern}, Fixed: args.Fixed, IgnoreCase: args.IgnoreCase, Word: args.Word,
	}
	if err := pattern.Compile(); err != nil {
		return "", err
	}
	found, err := grep.Search(c.g, &pattern, grep.Scope{Paths: c.fromRoot(args.In), Globs: args.Globs}, false)
	if err != nil {
		return "", err
	}
	layout := grep.Layout{Before: int(args.Context), After: int(args.Context), Counts: args.FilesOnly}
	if args.Functions {
		layout.Functions = args.room()
	}
	return c.fit(args.limits, grep.DefaultLimit, func(limit int) (query.Answer, error) {
		// No budget holds more lines than it has tokens.
		return found.Answer(layout, cmp.Or(limit, args.budget())), nil
	})
}

type sourceArgs struct {
	Targets []string `json:"targets" jsonschema:"symbols, files, or ranges as path:10-40"`
	limits
	inProject
}

func getSource(c *call, args sourceArgs) (string, error) {
	sources, err := grep.Show(c.g, c.project.Root, c.fromRoot(args.Targets))
	if err != nil {
		return "", err
	}
	if sources.Err != nil {
		c.notes = append(c.notes, sources.Err.Error())
	}
	return c.fit(args.limits, 0, func(limit int) (query.Answer, error) { return sources.Head(limit), nil })
}

type similarArgs struct {
	Description string   `json:"description" jsonschema:"what the code should do, or a symbol"`
	In          []string `json:"in,omitempty" jsonschema:"files or folders"`
	limits
	inProject
}

func findSimilar(c *call, args similarArgs) (string, error) {
	const usual = 10
	if err := ask.Check(args.Description); err != nil {
		return "", err
	}
	return c.fit(args.limits, usual, func(limit int) (query.Answer, error) {
		return ask.Similar(c.g, args.Description, limit, ask.Options{Root: c.project.Root, In: c.fromRoot(args.In)})
	})
}
