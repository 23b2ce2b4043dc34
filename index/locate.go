package index

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"graph/report"
	"graph/source"
	"graph/source/git"
	"graph/store"
)

// ErrNoGraph means that Locate found nothing.
var ErrNoGraph = errors.New("no graph")

// Locate finds the project that has its outputs in out, or else the nearest with a graph, from dir upward.
func Locate(dir, out string) (Project, error) {
	project, err := ProjectAt(cmp.Or(dir, "."), out)
	if err != nil {
		return project, err
	}
	if chosenOut(out) != "" {
		return project.rootedByOut()
	}
	if asOut := (Project{Out: project.Root}); !project.HasGraph() && asOut.recordsRoot() {
		return asOut.rootedByOut() // dir is itself an output folder
	}
	found, err := nearestWithGraph(project)
	if errors.Is(err, ErrNoGraph) {
		if project, ok := nearestSetUp(project); ok {
			return project, nil
		}
	}
	return found, err
}

// nearestSetUp finds, within a repository, a project whose graph has yet to be built in this clone or worktree.
func nearestSetUp(project Project) (_ Project, found bool) {
	for repo := git.Find(project.Root); repo != nil && isWithin(project.Root, repo.Top); {
		receipt := filepath.Join(project.Root, source.InstallReceipt)
		if project.unbuilt = exists(receipt) || exists(project.Out) || exists(project.backupDir()); project.unbuilt {
			return project, true
		}
		parent, err := ProjectAt(filepath.Dir(project.Root), "")
		if err != nil || parent.Root == project.Root {
			break
		}
		project = parent
	}
	return Project{}, false
}

// catchUp brings back what a new worktree lacks or `git clean` has removed. A question is answered even if it fails.
func (p Project) catchUp(ctx context.Context, options ReadOptions) {
	if p.unbuilt && !options.NoRefresh && !p.HasGraph() {
		_, _ = Update(ctx, p, Options{NoViz: true, Progress: options.Progress})
	} else if !options.NoRefresh {
		_ = p.syncBackupsIfDue(ctx)
	}
}

// nearestWithGraph climbs from a project's root, but not out of a repository that the graph above leaves out.
func nearestWithGraph(project Project) (_ Project, err error) {
	missing := fmt.Errorf("%w in %s or above it: run 'graph build' at the project's root", ErrNoGraph, project.Root)
	var inner *git.Repo
	for err == nil && !project.HasGraph() {
		parent := filepath.Dir(project.Root)
		if parent == project.Root {
			return Project{}, missing
		}
		inner = cmp.Or(inner, git.At(project.Root))
		project, err = ProjectAt(parent, "")
	}
	if err == nil && inner != nil && !project.covers(inner) {
		return Project{}, missing
	}
	return project, err
}

// covers reports whether the graph indexes a nested repository: a submodule, but not a worktree or an ignored clone.
func (p Project) covers(inner *git.Repo) bool {
	snapshot := store.Load(p.storeDir(), nil)
	if !snapshot.Exists {
		return inner.Dir == inner.Common
	}
	folder, _ := filepath.Rel(p.Root, inner.Top)
	folder = norm.NFC.String(filepath.ToSlash(folder)) + "/"
	files := snapshot.Manifest().Listing.Files
	return slices.ContainsFunc(files, func(e source.Entry) bool { return strings.HasPrefix(e.Path, folder) })
}

// LocateByJSON finds the project in whose output folder a graph.json lies. Any other file answers by itself.
func LocateByJSON(path string) (Project, error) {
	_, missing := os.Stat(path)
	if filepath.Base(path) != report.JSONFile || missing == nil && !isOurJSON(path) {
		return Project{File: path}, nil
	}
	project, err := Locate(".", filepath.Dir(path))
	if err == nil && !project.recordsRoot() && filepath.Base(project.Out) != source.DefaultOut {
		return Project{File: path}, nil
	}
	return project, err
}

// rootedByOut finds the root of a project of which only the output folder is known.
func (p Project) rootedByOut() (_ Project, err error) {
	if !p.HasGraph() {
		return Project{}, fmt.Errorf("%w in %s: run 'graph build' with the same output folder", ErrNoGraph, p.Out)
	}
	if recorded, missing := os.ReadFile(p.rootFile()); missing == nil {
		root := string(recorded)
		if !filepath.IsAbs(root) {
			root = filepath.Join(p.Out, root)
		}
		p.Root, err = realFolder(root)
	} else if filepath.Base(p.Out) == source.DefaultOut {
		p.Root = filepath.Dir(p.Out)
	}
	return p, err
}

func (p Project) recordsRoot() bool {
	info, err := os.Stat(p.rootFile())
	return err == nil && info.Mode().IsRegular()
}
