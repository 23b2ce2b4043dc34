package cli

import (
	"context"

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
