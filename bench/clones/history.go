package clones

import (
	"cmp"
	"regexp"
	"strings"
)

// These are the benchmarks' own, so that a change to graph's idea of a test cannot change the tasks.
var (
	codePath = regexp.MustCompile(
		`\.(go|py|[cm]?[jt]sx?|java|kt|scala|rs|cs|c|cc|cpp|h|hpp|rb|php|swift|dart|ex|vue|svelte)$`)
	testPath = regexp.MustCompile(
		`(^|/)(tests?|spec|__tests__|testdata|e2e)/|[._](test|spec)\.\w+$|Tests?\.\w+$|(^|/)test_`)
	ignoredPath = regexp.MustCompile(`(^|/)(docs?|examples?|vendor)/`)
)

// IsTest reports whether a path is that of test code.
func IsTest(path string) bool { return codePath.MatchString(path) && testPath.MatchString(path) }

// A Commit lists the files of code that it changes, leaving out those that it adds or deletes.
type Commit struct {
	Repo, Hash, Parent, Message string
	Sources, Tests              []string
}

// History returns the last 5,000 commits of OWNER/NAME[@COMMIT], newest first, without merges.
func (p Pattern) History(source string) ([]Commit, error) {
	repo, start, _ := strings.Cut(source, "@")
	clone, err := p.Find(repo)
	if err != nil {
		return nil, err
	}
	log, err := Git(clone, "log", "--no-merges", "--no-renames", "-n5000", "--name-status",
		"--format=%x01%h%x02%P%x02%B%x02", cmp.Or(start, "HEAD"), "--")
	var commits []Commit
	for entry := range strings.SplitSeq(log, "\x01") {
		fields := strings.Split(entry, "\x02")
		if len(fields) != 4 || fields[1] == "" {
			continue
		}
		commit := Commit{Repo: repo, Hash: fields[0], Parent: fields[1], Message: fields[2]}
		for line := range strings.SplitSeq(fields[3], "\n") {
			switch path, modified := strings.CutPrefix(line, "M\t"); {
			case !modified || !codePath.MatchString(path) || ignoredPath.MatchString(path):
			case IsTest(path):
				commit.Tests = append(commit.Tests, path)
			default:
				commit.Sources = append(commit.Sources, path)
			}
		}
		commits = append(commits, commit)
	}
	return commits, err
}
