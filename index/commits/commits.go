// Package commits keeps the latest commits of a project in its cache, and asks git only for those that are new.
package commits

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"graph/graph"
	"graph/query/search"
	"graph/source/git"
	"graph/store"
	"graph/store/codec"
	"graph/store/output"
)

const (
	latest, largestCommit = 2000, 30
	// patience is how long git may take. The commits that it has not told by then are left for the next time.
	patience = 2 * time.Second
)

// saved is the content of the file in the cache.
type saved struct {
	// Stamp is that of the repository's HEAD, and Shallow lists the commits at which a shallow clone ends.
	Stamp, Shallow string
	Commits        []graph.Commit
}

// Log gives the history of the folder root.
func Log(ctx context.Context, root, cache string) graph.Log {
	return func(commit string) []graph.Commit {
		repo := git.Find(root)
		if repo == nil {
			return nil
		}
		file, now := filepath.Join(cache, "commits"), saved{Stamp: repo.HeadStamp(), Shallow: repo.Shallow()}
		data, _ := os.ReadFile(file)
		before, err := codec.DecodeChecked[saved](data, store.Version)
		if err != nil || before.Shallow != now.Shallow {
			before = &saved{}
		}
		if commit == "" && before.Stamp == now.Stamp {
			return before.Commits
		}
		now.Commits = Read(ctx, root, cmp.Or(commit, "HEAD"), before.Commits)
		if commit == "" && ctx.Err() == nil {
			// Without the file the next question is only slower.
			_ = output.WriteFile(file, output.Text(string(codec.EncodeChecked(nil, &now, store.Version))))
		}
		return now.Commits
	}
}

// Read asks git for the commits up to a revision, but for those that are known.
func Read(ctx context.Context, root, revision string, known []graph.Commit) (commits []graph.Commit) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	byID := map[string]graph.Commit{}
	for _, commit := range known {
		byID[commit.ID] = commit
	}
	ids := strings.Fields(run(ctx, root, "", "rev-list", "--no-merges", "-n", strconv.Itoa(latest), revision, "--"))
	unknown := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return byID[id].ID != "" })
	if len(unknown) > 0 {
		for _, commit := range parse(run(ctx, root, strings.Join(unknown, "\n"), "log", "--no-walk=unsorted", "--stdin",
			"-z", "--name-only", "--relative", "--root", "--no-renames", "--no-show-signature", "--encoding=UTF-8",
			"--format=%x00%H%x00%B")) {
			byID[commit.ID] = commit
		}
	}
	for _, id := range ids {
		if commit, ok := byID[id]; ok {
			commits = append(commits, commit)
		}
	}
	return commits
}

// run returns what git printed. If it failed, a last commit that may be cut short is left out.
func run(ctx context.Context, root, input string, args ...string) string {
	command := git.Command(ctx, root, args...)
	command.Stdin = strings.NewReader(input)
	command.Env = append(command.Env, "GIT_ALLOW_PROTOCOL=") // a partial clone would fetch what it lacks
	printed, err := command.Output()
	if text := string(printed); err != nil {
		return text[:strings.LastIndex(text, "\x00\x00")+1]
	}
	return string(printed)
}

// parse reads fields that end in NUL. A commit has an empty one, its id, its message, and then its paths.
func parse(log string) (commits []graph.Commit) {
	for fields := strings.Split(log, "\x00"); len(fields) >= 3; {
		commit, paths := graph.Commit{ID: fields[1], Words: search.MessageKeys(fields[2])}, fields[3:]
		if next := slices.Index(paths, ""); next >= 0 {
			paths = paths[:next]
		}
		for i := 0; i < len(paths) && len(paths) <= largestCommit; i++ {
			commit.Paths = append(commit.Paths, norm.NFC.String(strings.TrimPrefix(paths[i], "\n")))
		}
		commits, fields = append(commits, commit), fields[3+len(paths):]
	}
	return commits
}
