package index

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"graph/community"
	"graph/report"
	"graph/source/git"
	"graph/store/output"
)

// SharesOutputs reports whether git tracks any of the project's outputs.
func (p Project) SharesOutputs(ctx context.Context) bool {
	return len(p.sharedOutputs(ctx, Options{}).outputs) > 0
}

// Share has git track the report, the wiki and the communities, unless it tracks outputs already.
// graph.json and graph.html stay out, since they would swell the history.
func Share(ctx context.Context, project Project) error {
	options := Options{Recluster: true, share: []string{report.ReportFile, report.WikiFolder, community.SavedFile}}
	if git.Find(project.Out) == nil || project.SharesOutputs(ctx) {
		return nil
	}
	return project.stage(ctx, options)
}

// Stage is the work of the pre-commit hook: it makes the tracked outputs from what is being committed, and adds
// them. Unless always is set, it does so only for a commit that has generated files in it already.
func Stage(ctx context.Context, project Project, always bool) error {
	index, err := filepath.Abs(cmp.Or(os.Getenv("GIT_INDEX_FILE"), filepath.Join(git.Find(".").Dir, "index")))
	options := Options{NoViz: true, commitIndex: index}
	s := project.sharedOutputs(ctx, options)
	if err != nil || len(s.outputs) == 0 {
		return err
	}
	if !always {
		staged, err := s.list(ctx, project, "diff", "--cached", "--relative", "--name-only", "--diff-filter=d")
		if err != nil || len(project.onlyShared(s, staged)) == 0 {
			return err
		}
	}
	return project.stage(ctx, options)
}

func (p Project) stage(ctx context.Context, options Options) error {
	if _, err := Update(ctx, p, options); err != nil {
		return err
	}
	s := p.sharedOutputs(ctx, options)
	changed, err := s.list(ctx, p, "ls-files", "--modified", "--others")
	indexes := []string{s.commitIndex}
	// A commit of named files has an index of its own, beside the one that git keeps afterwards.
	if dir, name := filepath.Split(s.commitIndex); strings.HasPrefix(name, "next-index") {
		indexes = append(indexes, filepath.Join(dir, "index.lock"))
	}
	names := strings.Join(p.onlyShared(s, changed), "\x00")
	// `git add -f` of the whole folder takes the store too, which knows the untracked files.
	unstage := []string{"reset", "-q", "--", output.CacheFolder(p.Out)}
	if !output.IsAuthored(p.Out, ".gitignore") {
		unstage = append(unstage, ".gitignore")
	}
	for _, s.commitIndex = range indexes {
		_, added := s.git(ctx, p.Out, names, "update-index", "--add", "--remove", "-z", "--stdin")
		_, removed := s.git(ctx, p.Out, "", unstage...)
		err = cmp.Or(err, added, removed)
	}
	return err
}

// onlyShared picks the shared outputs from a list of names.
func (p Project) onlyShared(s *sharing, names []string) []string {
	return slices.DeleteFunc(names, func(name string) bool {
		return !s.has(name) || output.IsAuthored(p.Out, name)
	})
}
