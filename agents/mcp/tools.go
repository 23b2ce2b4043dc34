package mcp

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"graph/graph"
	"graph/query"
	"graph/query/ask"
	"graph/query/impact"
)

// addTools registers graphify's seven tools, under its names and arguments, and two of our own.
func (s *server) addTools() {
	addTool(s, "query_graph", "Start here when you do not know the symbol. Finds the code that answers a question in plain words: "+
		"the best symbols with file:line, the calls between them, and source.", queryGraph)
	addTool(s, "get_node", "One symbol or file: signature, documentation, members, what it calls and who calls it. "+
		"With source, also its code, which saves reading the file.", getNode)
	addTool(s, "get_callers", "Every use of a symbol with its file:line: calls, also through interfaces and base methods, "+
		"references, subtypes, and calls that may be to it. Use it in place of grep before a rename or a change of signature.", getCallers)
	addTool(s, "get_impact", "What a change can break and which tests to run, each with the chain that explains it. "+
		"Give targets before an edit. Give nothing after one, to check the uncommitted changes and find uses of what they removed.", getImpact)
	addTool(s, "shortest_path", "How one symbol reaches another: the chain of calls with their sites.", shortestPath)
	addTool(s, "get_neighbors", "The edges in and out of a symbol or file, optionally of one relation. "+
		"Use it for callees, imports and subclasses.", getNeighbors)
	addTool(s, "graph_stats", "Orientation in a new project: its size, languages, communities (modules) with their ids, and central symbols.", graphStats)
	addTool(s, "get_community", "The main definitions and the files of one community (module). Ids come from graph_stats or get_node.", getCommunity)
	addTool(s, "god_nodes", "The most central production symbols, on which most else depends.", godNodes)
}

type queryArgs struct {
	Question      string   `json:"question" jsonschema:"plain words, identifiers or paths"`
	Mode          string   `json:"mode,omitempty" jsonschema:"bfs (default), or dfs to follow one chain of calls to its end"`
	Depth         uint8    `json:"depth,omitempty" jsonschema:"how many calls away from a match to go"`
	TokenBudget   uint32   `json:"token_budget,omitempty" jsonschema:"longest answer; default 2000"`
	ContextFilter []string `json:"context_filter,omitempty" jsonschema:"relations to follow, such as call or import"`
	In            []string `json:"in,omitempty" jsonschema:"files or folders to look in"`
	Format        string   `json:"response_format,omitempty" jsonschema:"text (default) or evidence_json"`
	where
}

func queryGraph(c *call, args queryArgs) (string, error) {
	if args.Mode != "" && args.Mode != "bfs" && args.Mode != "dfs" {
		return "", fmt.Errorf("mode must be bfs or dfs, not %q", args.Mode)
	}
	answer, err := ask.Question(c.g, args.Question, ask.Options{
		Root: c.project.Root, Budget: int(args.TokenBudget), Depth: int(args.Depth),
		DFS: args.Mode == "dfs", Context: args.ContextFilter, In: c.fromRoot(args.In),
	})
	switch {
	case err != nil:
		return "", err
	case args.Format == "evidence_json":
		text, err := json.Marshal(answer)
		return string(text), err
	case args.Format != "" && args.Format != "text":
		return "", fmt.Errorf("response_format must be text or evidence_json, not %q", args.Format)
	}
	return answer.Text(), nil
}

// named is graphify's two ways to name a node.
type named struct {
	Label  string `json:"label,omitempty" jsonschema:"the symbol: name, Type.method, path:name, path:line or a file"`
	NodeID string `json:"node_id,omitempty" jsonschema:"an id, in place of label"`
}

func (n named) symbol() string { return cmp.Or(n.NodeID, n.Label) }

type nodeArgs struct {
	named
	Source bool `json:"source,omitempty" jsonschema:"add the symbol's code"`
	size
	where
}

func getNode(c *call, args nodeArgs) (string, error) {
	return c.about(args.symbol(), args.size, query.ExplainLimit, func(id graph.NodeID, limit int) (query.Answer, error) {
		return query.Explain(c.g, id, query.ExplainOptions{Limit: limit, Root: c.project.Root, Source: args.Source})
	})
}

type callersArgs struct {
	named
	Depth uint8 `json:"depth,omitempty" jsonschema:"above 1 adds the callers of callers"`
	size
	where
}

func getCallers(c *call, args callersArgs) (string, error) {
	return c.about(args.symbol(), args.size, query.DefaultLimit, func(id graph.NodeID, limit int) (query.Answer, error) {
		return query.Callers(c.g, id, query.Options{Depth: int(args.Depth), Limit: limit}), nil
	})
}

type impactArgs struct {
	Targets []string `json:"targets,omitempty" jsonschema:"symbols, files or folders that are to change"`
	Since   string   `json:"since,omitempty" jsonschema:"in place of targets, a git revision such as main: analyse all changes since"`
	Depth   uint8    `json:"depth,omitempty" jsonschema:"steps of dependents to list; default 2"`
	size
	where
}

func getImpact(c *call, args impactArgs) (string, error) {
	if c.project.File != "" && len(args.Targets) == 0 {
		return "", errors.New("a graph.json alone shows no changes: give targets")
	}
	request := impact.Request{Targets: c.fromRoot(args.Targets), Since: args.Since, Root: c.project.Root, Out: c.project.Out}
	return args.fit(impact.DefaultLimit, func(limit int) (report query.Answer, err error) {
		request.Options = impact.Options{Depth: int(args.Depth), Limit: limit}
		report, c.notes, err = request.Answer(c.ctx, c.g)
		return report, err
	})
}

type pathArgs struct {
	Source     string `json:"source" jsonschema:"the symbol to start from"`
	Target     string `json:"target" jsonschema:"the symbol to reach"`
	MaxHops    uint16 `json:"max_hops,omitempty" jsonschema:"longest path; default any"`
	Undirected bool   `json:"undirected,omitempty" jsonschema:"follow edges both ways"`
	where
}

func shortestPath(c *call, args pathArgs) (string, error) {
	ids, err := c.symbols(args.Source, args.Target)
	if err != nil {
		return "", err
	}
	return query.Path(c.g, ids[0], ids[1], query.PathOptions{Undirected: args.Undirected, MaxHops: int(args.MaxHops)}).Text(), nil
}

type neighborsArgs struct {
	named
	RelationFilter string `json:"relation_filter,omitempty" jsonschema:"such as calls, imports, inherits, implements, overrides or references"`
	size
	where
}

func getNeighbors(c *call, args neighborsArgs) (string, error) {
	return c.about(args.symbol(), args.size, query.DefaultLimit, func(id graph.NodeID, limit int) (query.Answer, error) {
		return query.Neighbors(c.g, id, args.RelationFilter, limit)
	})
}

func graphStats(c *call, _ where) (string, error) { return query.Overview(c.g).Text(), nil }

type communityArgs struct {
	CommunityID int `json:"community_id"`
	size
	where
}

func getCommunity(c *call, args communityArgs) (string, error) {
	return args.fit(query.DefaultLimit, func(limit int) (query.Answer, error) { return query.InCommunity(c.g, args.CommunityID, limit) })
}

type godsArgs struct {
	TopN        uint16  `json:"top_n,omitempty" jsonschema:"default 10"`
	ExcludeHubs float64 `json:"exclude_hubs_percentile,omitempty" jsonschema:"leave out those with more users than this percentile of the ranked symbols"`
	where
}

func godNodes(c *call, args godsArgs) (string, error) {
	gods, err := query.GodNodes(c.g, 0).Top(cmp.Or(int(args.TopN), query.DefaultGods), cmp.Or(args.ExcludeHubs, 100))
	return gods.Text(), err
}
