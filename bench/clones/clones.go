// Package clones reads the history of local clones of public repositories, and checks out their commits elsewhere.
// It never writes to a clone, and never fetches.
package clones

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Pattern says where the clones are, as in /src/{owner}/{name}. A clone may be bare.
type Pattern string

// Variable is the environment variable that holds the default Pattern.
const Variable = "GRAPH_CLONES"

// Default is the pattern in the environment, or else OWNER/NAME under the working folder.
func Default() Pattern { return Pattern(cmp.Or(os.Getenv(Variable), "{owner}/{name}")) }

// Find returns the folder of the clone of OWNER/NAME.
func (p Pattern) Find(repo string) (string, error) {
	owner, name, _ := strings.Cut(repo, "/")
	dir := strings.NewReplacer("{owner}", owner, "{name}", name).Replace(string(p))
	if _, err := os.Stat(dir); err != nil {
		return "", fmt.Errorf("no clone of %s: %w (%s says where the clones are)", repo, err, Variable)
	}
	return dir, nil
}

// CheckOut returns a work tree under scratch that is at the commit, with no later history in reach.
// A second call for the repository reuses the tree, and keeps its graphify-out.
func (p Pattern) CheckOut(repo, commit, scratch string) (string, error) {
	tree := filepath.Join(scratch, strings.ReplaceAll(repo, "/", "+"))
	if _, err := os.Stat(tree); err != nil {
		if err := p.borrowObjects(repo, tree); err != nil {
			return "", err
		}
	}
	_, _ = Git(tree, "checkout", "-qf", "--detach", commit)
	if head, _ := Git(tree, "rev-parse", "HEAD"); !strings.HasPrefix(head, commit) {
		// A clone that lacks some large files cannot check out, but can still write all the others.
		if _, err := Git(tree, "update-ref", "--no-deref", "HEAD", commit); err != nil {
			return "", fmt.Errorf("%s has no commit %s", repo, commit)
		}
		if _, err := Git(tree, "read-tree", "HEAD"); err != nil {
			return "", err
		}
		_, _ = Git(tree, "checkout-index", "-af")
	}
	_, err := Git(tree, "clean", "-qfd", "-e", "graphify-out")
	return tree, err
}

// borrowObjects makes an empty repository that can read the clone's objects, but has none of its references.
func (p Pattern) borrowObjects(repo, tree string) error {
	clone, err := p.Find(repo)
	if err != nil {
		return err
	}
	objects, err := Git(clone, "rev-parse", "--path-format=absolute", "--git-path", "objects")
	if err != nil {
		return err
	}
	_, err = Git(".", "init", "-q", tree)
	return errors.Join(err, os.WriteFile(filepath.Join(tree, ".git/objects/info/alternates"), []byte(objects), 0o666))
}

// Git runs git in dir and returns what it printed.
func Git(dir string, args ...string) (string, error) {
	var complaint bytes.Buffer
	command := exec.Command("git", args...)
	command.Dir, command.Stderr = dir, &complaint
	output, err := command.Output()
	if err != nil {
		err = fmt.Errorf("git %s in %s: %w: %s", args[0], dir, err, bytes.TrimSpace(complaint.Bytes()))
	}
	return string(output), err
}
