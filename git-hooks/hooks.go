// Package githooks holds the git hook scripts, installs them, and does their
// background work. It reaches the graph only by running the graph program.
package githooks

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"graph/source/git"
)

//go:embed post-* pre-commit
var scripts embed.FS

// stageHook is the only one that git waits for.
const stageHook = "pre-commit"

var allHooks = []string{stageHook, "post-commit", "post-merge", "post-checkout", "post-rewrite", "post-applypatch"}

// Project is an indexed folder and the folder of its outputs. Both paths are absolute.
type Project struct{ Root, Out string }

// repository is a working tree, with what Install noted in its local git configuration.
type repository struct {
	*git.Repo
	// program is where graph was at install, for clients with a short PATH.
	program string
	// off is set by Uninstall where the scripts have to stay for other repositories.
	stage, off bool
	// outs maps roots to output folders. Both are relative to the top, so that
	// they serve every worktree, unless the outputs lie outside it.
	outs map[string]string
}

// NotRepositoryError means that a folder is in no git working tree.
type NotRepositoryError struct{ Dir string }

func (e *NotRepositoryError) Error() string { return e.Dir + " is not in a git repository" }

func open(ctx context.Context, dir string) (*repository, error) {
	repo := &repository{Repo: git.Find(dir), outs: map[string]string{}}
	if repo.Repo == nil {
		return nil, &NotRepositoryError{git.RealPath(dir)}
	}
	settings, err := repo.git(ctx, "config", "--local", "--list", "-z")
	for _, setting := range git.Fields(settings) {
		switch key, value, _ := strings.Cut(setting, "\n"); {
		case key == "graph.program":
			repo.program = value
		case key == "graph.stage":
			repo.stage = value == "true"
		case key == "graph.off":
			repo.off = value == "true"
		case strings.HasPrefix(key, "graph.") && strings.HasSuffix(key[len("graph."):], ".out"):
			repo.outs[key[len("graph."):len(key)-len(".out")]] = value
		}
	}
	return repo, err
}

func (r *repository) git(ctx context.Context, args ...string) (string, error) {
	return git.Output(ctx, r.Top, args...)
}

// entry spells a project as outs does.
func (r *repository) entry(project Project) (root, out string) {
	root, _ = r.inside(project.Root)
	out, ok := r.inside(project.Out)
	if !ok {
		return git.RealPath(project.Root), project.Out
	}
	return root, out
}

// inside spells a path from the top, if it lies in the working tree.
func (r *repository) inside(path string) (string, bool) {
	relative, err := filepath.Rel(r.Top, git.RealPath(path))
	return filepath.ToSlash(relative), err == nil && filepath.IsLocal(relative)
}

func (r *repository) absolute(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(r.Top, path)
}

// projects returns the graphs that exist in this working tree: those noted at
// install, and one at the top, which is what hooks copied by hand look after.
func (r *repository) projects() []Project {
	outs := map[string]string{".": "graphify-out"}
	maps.Copy(outs, r.outs)
	var projects []Project
	for _, root := range slices.Sorted(maps.Keys(outs)) {
		project := Project{r.absolute(root), r.absolute(outs[root])}
		owner := git.Find(project.Root)
		if !r.off && owner != nil && owner.Top == r.Top && exists(project.Root) && exists(project.Out) {
			projects = append(projects, project)
		}
	}
	return projects
}

// Stage is the work of the pre-commit hook. It calls stage for each graph, with Options.Stage.
func Stage(ctx context.Context, dir string, stage func(project Project, always bool) error) error {
	repo, err := open(ctx, dir)
	if err != nil || repo.Operation() != "" && repo.Operation() != git.Merging {
		return err
	}
	repo.repair()
	for _, project := range repo.projects() {
		if out, inside := repo.inside(project.Out); inside {
			if failure := stage(project, repo.stage); failure != nil {
				err = errors.Join(err, fmt.Errorf("%s is not updated in this commit: %w", out, failure))
			}
		}
	}
	return err
}

// hooksFolder is where hooks belong. Husky rewrites .husky/_ at will, and
// from there runs the scripts in .husky, executable or not.
func (r *repository) hooksFolder(ctx context.Context) (folder string, husky bool, err error) {
	folder, err = r.git(ctx, "rev-parse", "--git-path", "hooks")
	if err != nil {
		return "", false, err
	}
	folder = r.absolute(strings.TrimSuffix(folder, "\n"))
	parent := filepath.Dir(folder)
	if filepath.Base(folder) == "_" && (filepath.Base(parent) == ".husky" || exists(folder+"/husky.sh")) {
		return parent, true, nil
	}
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return "", false, fmt.Errorf("git runs no hooks here: core.hooksPath is %s, which is not a folder", folder)
	}
	return folder, false, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
