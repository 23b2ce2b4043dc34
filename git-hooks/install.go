package githooks

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"graph/source/git"
)

// Options configure Install.
type Options struct {
	// Stage puts fresh tracked outputs into each commit. Once set, it stays until Uninstall.
	Stage bool
	// Generated names the files, and the folders of pages, that a build writes. Signature marks such a page.
	Generated []string
	Signature string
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
	_, out := repo.entry(project)
	failures := []error{repo.writeAttributes(out, options.Generated)}
	if repo.isShared(folder) {
		_, err := repo.setUser(folder, true)
		failures = append(failures, err)
	}
	for _, hook := range allHooks {
		if err := installHook(folder, hook, husky); err != nil && (hook != stageHook || repo.stage) {
			const advice = "have it run `graph hook script %[1]s | sh`"
			failures = append(failures, fmt.Errorf("%s not installed: %w ("+advice+")", hook, err))
		}
	}
	return errors.Join(failures...)
}

// Repair puts our lines back into the scripts that another tool has replaced, as `lefthook install` does.
// It starts no process.
func Repair(dir string) {
	if repo := git.Find(dir); repo != nil {
		(&repository{Repo: repo}).repair()
	}
}

// repair keeps to git's own hooks folder, where nothing is tracked. A script that a person deleted stays away.
func (r *repository) repair() {
	if config, _ := os.ReadFile(filepath.Join(r.Common, "config")); !bytes.Contains(config, []byte(`[graph "`)) {
		return
	}
	folder := filepath.Join(r.Common, "hooks")
	for _, hook := range allHooks {
		file, err := readShared(filepath.Join(folder, hook))
		if err == nil && file.mode != 0 && file.block == "" && !file.callsUs() && !r.isShared(folder) {
			_ = installHook(folder, hook, false) // Inspect names what cannot be edited
		}
	}
}

// callsUs reports whether a script runs ours by a line that a person added.
func (f *sharedFile) callsUs() bool { return strings.Contains(f.others(), "graph hook script") }

// Uninstall undoes Install. The hooks stay while another project of the repository uses them.
func Uninstall(ctx context.Context, project Project) error {
	repo, err := open(ctx, project.Root)
	if err != nil {
		return err
	}
	if root, out := repo.entry(project); repo.outs[root] != "" && len(repo.outs) > 1 {
		return errors.Join(repo.removeSection(ctx, "graph."+root), repo.writeAttributes(out, nil))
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
	failures = append(failures, repo.writeAttributes("", nil))
	for _, name := range []string{requestFile, failureFile, lockFile} {
		_ = os.Remove(repo.state(name))
	}
	// The hooks may date from before core.hooksPath was set.
	folders := []string{filepath.Join(repo.Common, "hooks")}
	if folder, _, err := repo.hooksFolder(ctx); err == nil {
		folders = append(folders, folder)
	}
	for _, folder := range folders {
		if repo.isShared(folder) {
			if inUse, err := repo.setUser(folder, false); inUse {
				_, failure := repo.git(ctx, "config", "--local", "graph.off", "true")
				failures = append(failures, err, failure)
				continue
			}
		}
		for _, hook := range allHooks {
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
		{"merge." + fileDriver + ".driver", "true"},
		{"merge." + pageDriver + ".driver", mergePage(options.Signature)},
	}
	if r.off {
		settings = append(settings, [2]string{"graph.off", "false"})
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
