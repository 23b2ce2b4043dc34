package githooks

import (
	"context"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"graph/community"
	"graph/graph"
	"graph/index/git"
	"graph/report"
)

// generated lists what a build writes. The rest of the output folder, such as
// notes and community names, is the user's and is treated like any other file.
var generated = []string{report.ReportFile, report.JSONFile, report.PageFile, community.SavedFile, report.WikiFolder}

// The merge drivers keep our side of a generated file. A textual merge would
// conflict, or revive deleted symbols; the next update makes it right. A wiki
// page without our signature is someone's own, and merges as usual.
const (
	fileDriver, mergeFile = "graph-outputs", "true"
	pageDriver, mergePage = "graph-wiki", `grep -qF -e '` + graph.WikiSignature + `' %B || git merge-file -L ours -L base -L theirs %A %O %B`
)

// within returns the generated paths in a folder.
func within(out string) []string {
	paths := make([]string, len(generated))
	for i, name := range generated {
		paths[i] = path.Join(filepath.ToSlash(out), name)
	}
	return paths
}

// writeAttributes assigns the merge driver in info/attributes, which is local like the driver itself.
func (r *repository) writeAttributes() error {
	file, err := readShared(filepath.Join(r.Common, "info", "attributes"))
	if err != nil {
		return err
	}
	// A pattern ends at a space, so "?" stands in for one.
	escape := strings.NewReplacer(" ", "?", "\t", "?", "\n", "?", "[", `\[`, "*", `\*`, `\`, `\\`)
	var block string
	for _, out := range slices.Sorted(maps.Values(r.outs)) {
		if filepath.IsAbs(out) {
			continue
		}
		for _, pattern := range within(escape.Replace(out)) {
			driver := fileDriver
			if path.Base(pattern) == report.WikiFolder {
				pattern, driver = pattern+"/*.md", pageDriver
			}
			block += "/" + pattern + " merge=" + driver + "\n"
		}
	}
	if block != "" {
		block = blockStart + "\n" + block + blockEnd + "\n"
	}
	return file.save(block+file.others(), 0o644)
}

// leavesOutputs reports whether background work must keep to the store.
//
// Git refuses to pull, merge or switch over a modified or untracked file that
// the other side has, and runs no hook first. So outputs that another branch
// holds, here or on a remote, are never rewritten behind the user's back.
func (r *repository) leavesOutputs(ctx context.Context, project Project) (bool, error) {
	out, ok := r.inside(project.Out)
	if !ok {
		return false, nil
	}
	if r.stage && r.tracksOutputs(ctx, out) {
		return true, nil
	}
	shared, err := r.outputsElsewhere(ctx, out)
	if err != nil || len(shared) == 0 {
		return false, err
	}
	// Git overwrites ignored files freely, and calls no tracked file ignored.
	ignored, _ := git.Feed(ctx, r.Top, strings.Join(shared, "\x00"), "check-ignore", "-z", "--stdin")
	return len(git.Fields(ignored)) < len(shared), nil
}

func (r *repository) tracksOutputs(ctx context.Context, out string) bool {
	tracked, _ := r.git(ctx, append([]string{"--literal-pathspecs", "ls-files", "--"}, within(out)...)...)
	return tracked != ""
}

// outputsElsewhere lists the generated files at the tips of the other branches.
func (r *repository) outputsElsewhere(ctx context.Context, out string) ([]string, error) {
	tips, err := r.git(ctx, "for-each-ref", "--format=%(if)%(HEAD)%(then)%(else)%(objectname)%(end)", "refs/heads", "refs/remotes")
	if err != nil {
		return nil, err
	}
	var questions strings.Builder
	for tip := range strings.FieldsSeq(tips) {
		questions.WriteString(tip + ":" + out + "\n")
	}
	answers, err := git.Feed(ctx, r.Top, questions.String(), "cat-file", "--batch-check=%(objecttype) %(objectname)")
	if err != nil {
		return nil, err
	}
	// Busy repositories have thousands of branches, and a few tell enough.
	const enough = 8
	trees, files := map[string]bool{}, map[string]bool{}
	for answer := range strings.Lines(answers) {
		tree, ok := strings.CutPrefix(strings.TrimSpace(answer), "tree ")
		if !ok || trees[tree] || len(trees) >= enough && len(files) > 0 {
			continue
		}
		trees[tree] = true
		names, err := r.git(ctx, append([]string{"ls-tree", "-r", "-z", "--name-only", tree, "--"}, generated...)...)
		if err != nil {
			return nil, err
		}
		for _, name := range git.Fields(names) {
			files[path.Join(out, name)] = true
		}
	}
	return slices.Collect(maps.Keys(files)), nil
}
