package cli

import (
	"context"

	"graph/agents/mcp"
	"graph/index"
)

// Serve answers MCP requests on stdin until it ends.
func (a *App) Serve(ctx context.Context, project index.Project, allTools bool) error {
	options := mcp.Options{Dir: project.Root, Out: a.Out, File: a.GraphFile, Version: Version(), AllTools: allTools}
	return mcp.Serve(ctx, a.Stdin, a.Stdout, options)
}
