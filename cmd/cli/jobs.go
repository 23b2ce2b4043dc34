package cli

import (
	"context"

	"graph/agents/mcp"
	"graph/index"
)

// Export writes an export and, unless quiet, says where.
func (a *App) Export(ctx context.Context, project index.Project, e index.Export, quiet bool) error {
	path, notices, err := index.WriteExport(ctx, project, a.ReadOptions(), e)
	if err != nil {
		return err
	}
	a.Warn(notices...)
	if !quiet {
		err = a.Printf("Wrote %s.", ShortPath(path))
	}
	return err
}

// Serve answers MCP requests on stdin until it ends.
func (a *App) Serve(ctx context.Context, project index.Project) error {
	return mcp.Serve(ctx, a.Stdin, a.Stdout, mcp.Options{Dir: project.Root, Out: a.Out, Version: Version()})
}
