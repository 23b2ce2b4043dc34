package index

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"

	"graph/graph"
	"graph/query"
	"graph/report"
	"graph/report/export"
	"graph/source/git"
	"graph/store/output"
)

// Export is a request for one export.
type Export struct {
	Format report.Format
	// Path is the file or folder to write. Empty means the format's own place in the output folder.
	Path string
	// Stream, if set, takes a single-file format instead.
	Stream io.Writer
	// Around, a symbol, or else Community, a name or number, chooses a part of the graph.
	Around, Community string
	Depth             int
	// Repo is that of export.View.
	Repo string
}

// WriteExport exports the graph of the working tree. It returns the path that it wrote, and notices for the user.
func WriteExport(
	ctx context.Context, project Project, options ReadOptions, e Export,
) (path string, notices []string, err error) {
	// Own means that the export goes to its own place in the output folder.
	own, path := e.Path == "" && e.Stream == nil, e.Path
	if own {
		path = filepath.Join(project.Out, e.Format.Default)
	}
	if own && e.Format.Default == report.WikiFolder {
		result, err := Update(ctx, project, Options{NoViz: true})
		return path, result.Notices, err
	}
	if own {
		if err := cmp.Or(output.RefuseLinks(filepath.Dir(project.Out), path), project.Prepare()); err != nil {
			return "", nil, err
		}
	}
	var v *export.View
	describe := func(source view) (err error) {
		v, notices, err = project.viewFor(source, e)
		return err
	}
	err = project.read(ctx, options, func(source view) error {
		s := &sharing{outputs: map[string]bool{path: true}}
		if e.Stream != nil || !holdsTrackedExport(ctx, path) {
			return describe(source)
		}
		if err := project.compareTrees(ctx, s, &source.Manifest().Listing); err != nil {
			return err
		}
		return project.readTracked(ctx, s, describe)
	})
	if err != nil {
		return "", nil, err
	}
	if e.Format.Default == report.PageFile {
		v.WebFolder = git.WebFolder(ctx, project.Root)
	}
	edited, err := e.write(v, project, path, own)
	for _, file := range edited {
		notices = append(notices, file+" has been edited since it was exported, and is left alone")
	}
	return path, notices, err
}

// holdsTrackedExport reports whether git tracks the file at path, or any in the folder of an earlier export.
func holdsTrackedExport(ctx context.Context, path string) bool {
	if info, err := os.Stat(path); err == nil && info.IsDir() && !exists(filepath.Join(path, output.ExportList)) {
		return false
	}
	dir, name := filepath.Split(git.RealPath(path))
	tracked, _ := git.Output(ctx, dir, "--literal-pathspecs", "ls-files", "--", name)
	return tracked != ""
}

func (p Project) viewFor(source view, e Export) (*export.View, []string, error) {
	// The store's own clustering may not know the newest files.
	o, err := p.cluster(source, Options{})
	if err != nil {
		return nil, nil, err
	}
	d, c := o.dense, o.clustering
	var keep []bool
	if e.Around != "" {
		match, err := query.Lookup(graph.New(source.Composed()), e.Around)
		if err != nil {
			return nil, nil, err
		}
		if match.Note != "" {
			o.notices = append(o.notices, match.Note)
		}
		node, _ := d.Index(match.Node)
		keep = export.Around(d, node, e.Depth)
	} else if e.Community != "" {
		if keep, err = export.InCommunity(d, c, e.Community); err != nil {
			return nil, nil, err
		}
	}
	if keep != nil {
		d, c = export.Part(source.Composed(), d, c, keep)
	}
	v := export.NewView(d, c)
	v.Repo = e.Repo
	return v, o.notices, nil
}

func (e Export) write(v *export.View, project Project, path string, own bool) (edited []string, err error) {
	from, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if e.Format.Write != nil && e.Stream == nil {
		from = filepath.Dir(from)
	}
	v.SourceRoot = Project{Root: project.Root, Out: from}.SourceRoot()
	switch {
	case e.Stream != nil:
		return nil, e.Format.Write(e.Stream, v)
	case e.Format.Write == nil:
		files, err := e.Format.Files(v)
		if err != nil {
			return nil, err
		}
		return output.ExportFolder(path, files, own)
	}
	return nil, output.ExportFile(path, func(w io.Writer) error { return e.Format.Write(w, v) }, own)
}
