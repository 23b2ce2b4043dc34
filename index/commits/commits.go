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
	// These are how long git may take. The first leaves the prompt hook time to answer.
	questionPatience, updatePatience = 600 * time.Millisecond, 2 * time.Second
)

// History is that of the folder Root.
type History struct {
	Root, Cache string
	// Trusted is the folder below which no link is followed to write the cache.
	Trusted string
}

// saved is the content of the file in the cache.
type saved struct {
	// Stamp is that of the repository's HEAD, and Shallow lists the commits at which a shallow clone ends.
	Stamp, Shallow string
	Commits        []graph.Commit
	// Partial says that git failed or ran out of time.
	Partial bool
}

// Log serves questions, which make do with a partial list, so that a git that fails cannot slow them all.
func (h History) Log(ctx context.Context) graph.Log {
	return func(commit string) []graph.Commit { return h.upTo(ctx, commit, false) }
}

// Prepare renews the cache, so that the next question need not wait for git, and completes a partial list.
func (h History) Prepare(ctx context.Context) { h.upTo(ctx, "", true) }

func (h History) upTo(ctx context.Context, commit string, isUpdate bool) []graph.Commit {
	repo := git.Find(h.Root)
	if repo == nil {
		return nil
	}
	file, now := filepath.Join(h.Cache, "commits"), saved{Stamp: repo.HeadStamp(), Shallow: repo.Shallow()}
	data, _ := os.ReadFile(file)
	before, err := codec.DecodeChecked[saved](data, store.Version)
	if err != nil || before.Shallow != now.Shallow {
		before = &saved{}
	}
	patience, wantsAll := questionPatience, isUpdate || commit != ""
	if wantsAll {
		patience = updatePatience
	}
	if before.Stamp == now.Stamp && strings.Contains(now.Stamp, commit) && (!before.Partial || !wantsAll) {
		return before.Commits
	}
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	now.Commits, err = read(limited, h.Root, cmp.Or(commit, "HEAD"), before.Commits)
	if now.Partial = err != nil; commit == "" && ctx.Err() == nil && output.RefuseLinks(h.Trusted, h.Cache) == nil {
		// Without the file the next question is only slower.
		_ = output.WriteFile(file, output.Text(string(codec.EncodeChecked(nil, &now, store.Version))))
	}
	return now.Commits
}

// read asks git for the commits up to a revision, but for those that are known. An error may come with some.
func read(ctx context.Context, root, revision string, known []graph.Commit) (commits []graph.Commit, err error) {
	byID := map[string]graph.Commit{}
	for _, commit := range known {
		byID[commit.ID] = commit
	}
	listed, err := run(ctx, root, "", "rev-list", "--no-merges", "-n", strconv.Itoa(latest), revision, "--")
	if err != nil {
		return nil, err
	}
	ids := strings.Fields(listed)
	unknown := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return byID[id].ID != "" })
	if len(unknown) > 0 {
		var log string
		log, err = run(ctx, root, strings.Join(unknown, "\n"), "log", "--no-walk=unsorted", "--stdin", "-z",
			"--name-only", "--relative", "--root", "--no-renames", "--no-show-signature", "--encoding=UTF-8",
			"--format=%x00%H%x00%B")
		if err != nil { // the last commit may be cut short
			log = log[:strings.LastIndex(log, "\x00\x00")+1]
		}
		for _, commit := range parse(log) {
			byID[commit.ID] = commit
		}
	}
	for _, id := range ids {
		if commit, ok := byID[id]; ok {
			commits = append(commits, commit)
		}
	}
	return commits, err
}

// run returns what git printed, even if it failed.
func run(ctx context.Context, root, input string, args ...string) (string, error) {
	command := git.Command(ctx, root, args...)
	command.Stdin = strings.NewReader(input)
	command.Env = append(command.Env, "GIT_ALLOW_PROTOCOL=") // a partial clone would fetch what it lacks
	command.WaitDelay = 100 * time.Millisecond               // a child of git may outlive it and hold the pipe
	printed, err := command.Output()
	return string(printed), err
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
