package history

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"graph/source/git"
	"graph/store/output"
)

// Commit is an entry of a project's history. Its files are spelt as in the graph.
type Commit struct {
	Subject string
	Files   []string
}

// Recent lists the newest 300 commits of the tree at root, newest first and merges aside. It lists none without git.
// Git is asked once for each HEAD if there is a cache folder to keep its answer in.
func Recent(ctx context.Context, root, cache string) (commits []Commit) {
	if git.Find(root) == nil {
		return nil
	}
	head, err := git.Output(ctx, root, "rev-parse", "--verify", "HEAD")
	if err != nil {
		return nil
	}
	for entry := range strings.SplitSeq(norm.NFC.String(cachedLog(ctx, root, cache, head)), "\x00\x00") {
		subject, files, _ := strings.Cut(strings.TrimLeft(entry, "\x00"), "\x00\n")
		if files != "" {
			commits = append(commits, Commit{subject, strings.Split(strings.TrimRight(files, "\x00"), "\x00")})
		}
	}
	return commits
}

func cachedLog(ctx context.Context, root, cache, head string) string {
	path := filepath.Join(cache, "commits")
	if saved, err := os.ReadFile(path); cache != "" && err == nil {
		if log, ok := strings.CutPrefix(string(saved), head); ok {
			return log
		}
	}
	cmd := git.Command(ctx, root, "log", "-300", "--no-merges", "--no-renames", "--no-show-signature", "--relative",
		"--name-only", "-z", "--format=%x00%s", strings.TrimSpace(head), "--")
	// A partial clone would download what it lacks.
	cmd.Env = append(cmd.Environ(), "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=")
	log, err := git.Run(cmd)
	if _, missing := os.Stat(cache); err == nil && missing == nil {
		_ = output.WriteFile(path, output.Text(head+log)) // a cache that cannot be written only costs time
	}
	return log
}
