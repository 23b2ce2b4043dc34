package cli

import (
	"context"

	"graph/agents/mcp"
	"graph/index"
)

// Serve answers MCP requests on stdin until it ends.
func (a *App) Serve(ctx context.Context, project index.Project) error {
	return mcp.Serve(ctx, a.Stdin, a.Stdout, mcp.Options{Dir: project.Root, Out: a.Out, Version: Version()})
}
