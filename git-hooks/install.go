package githooks

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"graph/index/git"
)

// Options steer Install.
type Options struct {
	// Stage adds a pre-commit hook, which puts fresh outputs into each commit.
	// Once set, it stays until Uninstall.
	Stage bool
}

// Install makes the repository of a project keep its graph fresh. Other tools'
// lines stay as they are, and installing again changes nothing. A hook that
// cannot be edited safely is named in the error, and the others are still installed.
func Install(ctx context.Context, project Project, options Options) error {
	repo, err := open(ctx, project.Root)
	if err != nil {
		return err
	}
	folder, husky, err := repo.hooksFolder(ctx)
	if err != nil {
		return err
	}
	if err := repo.register(ctx, project, options); err != nil {
		return err
	}
	if !repo.running() {
		_ = os.Remove(repo.state(requestFile)) // It was left when graph could not be found.
	}
	failures := []error{repo.writeAttributes()}
	for _, hook := range repo.wantedHooks() {
		if err := installHook(folder, hook, husky); err != nil {
			failures = append(failures, fmt.Errorf("%s not installed: %w (have it run `graph hook script %[1]s | sh`)", hook, err))
		}
	}
	return errors.Join(failures...)
}

// Uninstall undoes Install. The hooks stay while another project of the repository uses them.
func Uninstall(ctx context.Context, project Project) error {
	repo, err := open(ctx, project.Root)
	if err != nil {
		return err
	}
	if root, _ := repo.entry(project); repo.outs[root] != "" && len(repo.outs) > 1 {
		delete(repo.outs, root)
		return errors.Join(repo.removeSection(ctx, "graph."+root), repo.writeAttributes())
	}
	var failures []error
	for root := range repo.outs {
		failures = append(failures, repo.removeSection(ctx, "graph."+root))
	}
	if repo.program != "" {
		for _, section := range []string{"graph", "merge." + fileDriver, "merge." + pageDriver} {
			failures = append(failures, repo.removeSection(ctx, section))
		}
	}
	clear(repo.outs)
	failures = append(failures, repo.writeAttributes())
	for _, name := range []string{requestFile, failureFile, lockFile} {
		_ = os.Remove(repo.state(name))
	}
	// The hooks may date from before core.hooksPath was set.
	folders := []string{filepath.Join(repo.Common, "hooks")}
	if folder, _, err := repo.hooksFolder(ctx); err == nil {
		folders = append(folders, folder)
	}
	for _, folder := range folders {
		for _, hook := range allHooks() {
			failures = append(failures, uninstallHook(folder, hook))
		}
	}
	return errors.Join(failures...)
}

// Script returns the whole script of a hook, for use by hand or from another hook manager.
func Script(hook string) (string, error) {
	script, err := scripts.ReadFile(hook)
	if err != nil {
		return "", fmt.Errorf("no hook named %q", hook)
	}
	return string(script), nil
}

// register notes the project and the program in the local git configuration.
// Hook scripts may be committed, so they hold no path of this machine.
func (r *repository) register(ctx context.Context, project Project, options Options) error {
	program, err := OwnPath()
	if err != nil {
		return err
	}
	root, out := r.entry(project)
	r.outs[root] = out
	settings := [][2]string{
		{"graph.program", filepath.ToSlash(program)},
		{"graph." + root + ".out", out},
		{"merge." + fileDriver + ".driver", mergeFile},
		{"merge." + pageDriver + ".driver", mergePage},
	}
	if options.Stage {
		r.stage = true
		settings = append(settings, [2]string{"graph.stage", "true"})
	}
	for _, setting := range settings {
		if _, err := r.git(ctx, "config", "--local", setting[0], setting[1]); err != nil {
			return err
		}
	}
	return nil
}

func (r *repository) removeSection(ctx context.Context, section string) error {
	_, err := r.git(ctx, "config", "--local", "--remove-section", section)
	return err
}

// OwnPath is the path by which a hook or a scheduler can start this program later. It prefers the name on PATH,
// which outlives an upgrade where a package manager's real path does not, unless that is another program.
func OwnPath() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	if onPath, err := exec.LookPath("graph"); err == nil && git.RealPath(onPath) == git.RealPath(self) {
		return onPath, nil
	}
	return self, nil
}

// installHook puts our block first, where no exit or exec of another tool can skip it.
func installHook(folder, hook string, husky bool) error {
	file, err := readShared(filepath.Join(folder, hook))
	if err != nil {
		return err
	}
	first, rest := splitShebang(file.others())
	switch {
	case file.mode == 0:
		first = shebang
	case !isShellScript(file.others()):
		return fmt.Errorf("%s is not a shell script", file.path)
	case !husky && !file.executable():
		return fmt.Errorf("%s is switched off, as it is not executable", file.path)
	}
	return file.save(first+blockOf(hook)+rest, 0o755)
}

func uninstallHook(folder, hook string) error {
	file, err := readShared(filepath.Join(folder, hook))
	switch {
	case err != nil || file.block == "":
		return err
	case file.others() == shebang:
		return os.Remove(file.path)
	}
	return file.save(file.others(), 0)
}

func (f *sharedFile) executable() bool { return runtime.GOOS == "windows" || f.mode&0o100 != 0 }
