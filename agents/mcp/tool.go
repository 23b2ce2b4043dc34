package mcp

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"graph/graph"
	"graph/query"
	"graph/query/ask"
)

// inProject is the argument that every tool takes.
type inProject struct {
	ProjectPath string `json:"project_path,omitempty" jsonschema:"another project's folder"`
}

type located interface{ folder() string }

func (w inProject) folder() string { return w.ProjectPath }

// limits bound an answer that is made of lists.
type limits struct {
	Limit       *uint16 `json:"limit,omitempty" jsonschema:"rows per list; 0 shows all"`
	TokenBudget uint32  `json:"token_budget,omitempty" jsonschema:"longest answer"`
}

// addTool registers a tool whose errors reach the client as tool errors.
func addTool[Args located](s *server, name string, run func(*call, Args) (string, error)) {
	schema := schemaFor[Args]()
	tool := &sdk.Tool{
		Name: name, Description: s.descriptions[name], InputSchema: schema,
		Annotations: &sdk.ToolAnnotations{ReadOnlyHint: true, IdempotentHint: true, OpenWorldHint: new(false)},
	}
	s.AddTool(tool, func(ctx context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		var args Args
		var text string
		notes, err := decode(request.Params.Arguments, schema, &args)
		if err == nil {
			text, err = s.read(ctx, args.folder(), func(c *call) (string, error) { return run(c, args) })
		}
		if err != nil {
			text = err.Error()
		}
		result := &sdk.CallToolResult{IsError: err != nil}
		for _, text := range append([]string{text}, notes...) {
			result.Content = append(result.Content, &sdk.TextContent{Text: text})
		}
		return result, nil
	})
}

// symbols resolves the arguments that name symbols.
func (c *call) symbols(texts ...string) (ids []graph.NodeID, err error) {
	ids, c.notes, err = query.LookupAll(c.g, c.fromRoot(texts))
	return ids, err
}

func (c *call) fromRoot(texts []string) []string {
	return query.Capped(texts, 0, func(text string) string { return c.project.FromRoot(c.project.Root, text) }).Items
}

// about resolves a symbol, and fits an answer about it to the limits.
func (c *call) about(args symbolArgs, usual int, answer func(graph.NodeID, int) (query.Answer, error)) (string, error) {
	ids, err := c.symbols(cmp.Or(args.NodeID, args.Label))
	if err != nil {
		return "", err
	}
	return args.fit(usual, func(limit int) (query.Answer, error) { return answer(ids[0], limit) })
}

// fit shortens the lists of an answer until its text is within the budget.
// A budget with no limit beside it is filled as far as the answer goes.
func (l limits) fit(usual int, answer func(limit int) (query.Answer, error)) (string, error) {
	const fewestTokensPerRow = 8
	if l.TokenBudget > 0 && l.TokenBudget < ask.MinBudget {
		return "", fmt.Errorf("token_budget must be at least %d", ask.MinBudget)
	}
	room, most := int(l.TokenBudget)*ask.BytesPerToken, int(l.TokenBudget)/fewestTokensPerRow
	limit := cmp.Or(most, usual)
	if l.Limit != nil {
		limit = cmp.Or(int(*l.Limit), most)
	}
	for {
		result, err := answer(limit)
		if err != nil {
			return "", err
		}
		text := result.Text()
		switch {
		case room == 0 || len(text) <= room:
			return text, nil
		case limit == 1:
			const cut = "... cut: raise token_budget"
			return text[:strings.LastIndexByte(text[:room-len(cut)], '\n')+1] + cut, nil
		}
		limit = max(1, min(limit*3/4, limit*room/len(text)+1))
	}
}
