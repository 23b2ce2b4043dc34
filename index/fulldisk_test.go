package index_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"graph/index"
)

var smallDisk = flag.String("small-disk", "", "a `folder` on a small file system of its own, which the test fills")

// TestFullDisk checks that a command which runs out of space says so, and leaves a store that still answers.
func TestFullDisk(t *testing.T) {
	if *smallDisk == "" {
		rerunOnSmallDisk(t)
		return
	}
	e := newEditor(t, 3)
	e.Out = filepath.Join(*smallDisk, "out")
	ballast := filepath.Join(*smallDisk, "ballast")
	defer os.RemoveAll(e.Out)
	defer os.Remove(ballast)
	update(t, e.Project)
	refused := 0
	for free := int64(0); free < 32<<20; free = free*3/2 + 4096 {
		for _, args := range writingCommands {
			e.edit()
			fill(t, ballast, free)
			said, err := run(t.Context(), e.Project, args...)
			if err != nil {
				refused++
				if args[0] == "status" || strings.Count(said, "\n") != 1 || !strings.Contains(said, "no space left") {
					t.Fatalf("with %d bytes free: %v", free, err)
				}
			}
			expectCleanBuild(t, e.Project, read(t, e.Project, index.ReadOptions{}))
			must(t, os.Remove(ballast))
			expectRecovery(t, e.Project)
		}
	}
	if t.Logf("%d runs were refused", refused); refused == 0 {
		t.Fatal("the disk never filled")
	}
}

// rerunOnSmallDisk runs the test again on a tmpfs. The mount is in a namespace of its own, and so ends with the process.
func rerunOnSmallDisk(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	withDisk := func(command ...string) ([]byte, error) {
		const script = `mount -t tmpfs -o size=64m tmpfs "$0" && exec "$@"`
		args := append([]string{"--map-root-user", "--mount", "sh", "-c", script, dir}, command...)
		return exec.CommandContext(t.Context(), "unshare", args...).CombinedOutput()
	}
	if said, err := withDisk("true"); err != nil {
		t.Skipf("cannot mount a small tmpfs here, and -small-disk is not given: %v: %s", err, said)
	}
	self, err := os.Executable()
	must(t, err)
	said, err := withDisk(self, "-test.run=^"+t.Name()+"$", "-test.v", "-small-disk", dir)
	t.Logf("%s", said)
	must(t, err)
}

// fill takes up all of a small disk but so many bytes.
func fill(t *testing.T, path string, free int64) {
	const most = 512 << 20
	file, err := os.Create(path)
	must(t, err)
	defer file.Close()
	size, block := int64(0), make([]byte, 1<<20)
	for err == nil {
		var n int
		n, err = file.Write(block)
		if size += int64(n); size > most {
			t.Fatalf("%s is not on a small disk", path)
		}
	}
	must(t, file.Truncate(max(0, size-free)))
}
