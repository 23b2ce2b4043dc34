package index

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"graph/community"
	"graph/memory"
	"graph/report"
	"graph/source"
	"graph/source/git"
	"graph/store/output"
)

// Git deletes ignored files without asking, in `clean -X` and `worktree remove`. So each file that a person wrote in
// the output folder, and that git ignores, has a backup in the git folder, which all worktrees share. An empty backup
// stands for a file that was deleted on purpose.

// backupDir is "" if the outputs are not in the project's repository. It exists once any worktree has had a graph.
func (p Project) backupDir() string {
	if repo := git.Find(p.Root); repo != nil {
		if out, err := filepath.Rel(repo.Top, p.Out); err == nil && filepath.IsLocal(out) {
			return filepath.Join(repo.Common, "graph-backup", url.QueryEscape(filepath.ToSlash(out)))
		}
	}
	return ""
}

// syncedFile holds the version in which each file last equalled its backup. It goes with the cache
// when git cleans up, which tells that from a deletion by hand. Its own time is the lastChange of that sync.
func (p Project) syncedFile() string { return filepath.Join(p.Cache(), "backed-up") }

// lastChange is when a backup last changed, or a file came or went where people write.
func (p Project) lastChange(backups string) (last time.Time) {
	dirs := []string{backups, p.Out}
	for _, name := range append(memory.Folders(), report.WikiFolder) {
		dirs = append(dirs, filepath.Join(p.Out, name))
	}
	for _, dir := range dirs {
		if info, err := os.Stat(dir); err == nil && info.ModTime().After(last) {
			last = info.ModTime()
		}
	}
	return last
}

// syncBackupsIfDue costs only a few stats when there is nothing to do.
func (p Project) syncBackupsIfDue(ctx context.Context) error {
	backups := p.backupDir()
	if !exists(backups) {
		return nil
	}
	if info, err := os.Stat(p.syncedFile()); err == nil && info.ModTime().Equal(p.lastChange(backups)) {
		return nil
	}
	if err := p.Prepare(); err != nil {
		return err
	}
	return p.SyncBackups(ctx)
}

// SyncBackups backs up what people have written, and restores what git has deleted or another worktree has written.
func (p Project) SyncBackups(ctx context.Context) error {
	backups := p.backupDir()
	if backups == "" || os.MkdirAll(backups, 0o777) != nil {
		return nil // a git folder that is not ours to write
	}
	unlock, err := p.lock(ctx, backupLock)
	if err != nil {
		return err
	}
	defer unlock()
	began, synced := p.lastChange(backups), map[string]int64{}
	record, _ := os.ReadFile(p.syncedFile())
	_ = json.Unmarshal(record, &synced)
	here, there := p.authoredFiles(), versions(backups, ".", func(string) bool { return true })
	all := maps.Clone(here)
	maps.Copy(all, there)
	var differing []string
	for name := range all {
		if here[name] == there[name] {
			synced[name] = here[name]
		} else if here[name] != 0 || !isEmpty(filepath.Join(backups, name)) {
			differing = append(differing, name)
		}
	}
	var ignored string
	if len(differing) > 0 {
		ignored, _ = git.Feed(ctx, p.Out, strings.Join(differing, "\x00"), "check-ignore", "-z", "--stdin")
	}
	for _, name := range git.Fields(ignored) {
		file, backup := filepath.Join(p.Out, name), filepath.Join(backups, name)
		switch was := synced[name]; {
		case here[name] == 0 && there[name] == was:
			delete(synced, name)
			err = errors.Join(err, os.Truncate(backup, 0))
		case there[name] != 0 && (here[name] == 0 || here[name] == was):
			synced[name] = there[name]
			err = errors.Join(err, p.restore(backup, file))
			continue
		default:
			if there[name] != was {
				err = errors.Join(err, setAside(backup, file))
			}
			synced[name] = here[name]
			err = errors.Join(err, copyFile(file, backup))
		}
		_ = os.Chtimes(backups, time.Time{}, time.Now())
	}
	if err != nil {
		return fmt.Errorf("cannot back up the notes that git ignores: %w", err)
	}
	record, _ = json.Marshal(synced)
	err = output.WriteFile(p.syncedFile(), output.Text(string(record)))
	return errors.Join(err, os.Chtimes(p.syncedFile(), began, began))
}

// authoredFiles gives the versions of people's files in the output folder.
func (p Project) authoredFiles() map[string]int64 {
	generated := output.ReadLedger(p.Out).Names()
	files := versions(p.Out, report.WikiFolder, func(name string) bool {
		return !generated[name] && output.IsAuthored(p.Out, name)
	})
	names := append(memory.Folders(), community.AnchorFolder, community.LabelsFile, SettingsFile)
	for _, pattern := range []string{"*.md", "*" + asideSuffix} {
		found, _ := fs.Glob(os.DirFS(p.Out), pattern)
		names = append(names, found...)
	}
	// Any other folder, such as docs, may hold a whole project's files.
	if filepath.Base(p.Out) == source.DefaultOut {
		entries, _ := os.ReadDir(p.Out)
		for _, entry := range entries {
			name := entry.Name()
			isExport := slices.ContainsFunc(report.Formats(), func(f report.Format) bool { return f.Default == name })
			if name[0] != '.' && !isExport && name != community.SavedFile && name != filepath.Base(p.Cache()) {
				names = append(names, name)
			}
		}
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		maps.Copy(files, versions(p.Out, name, func(name string) bool { return name != report.ReportFile }))
	}
	return files
}

// versions sums the time and size of each wanted file at or below a name in dir. It follows no link.
func versions(dir, name string, wanted func(name string) bool) map[string]int64 {
	found := map[string]int64{}
	_ = filepath.WalkDir(filepath.Join(dir, name), func(path string, entry fs.DirEntry, err error) error {
		name := filepath.ToSlash(path[min(len(dir)+1, len(path)):])
		if err == nil && entry.Type().IsRegular() && !strings.HasPrefix(entry.Name(), ".graph-") && wanted(name) {
			if info, err := entry.Info(); err == nil {
				found[name] = info.ModTime().UnixNano() + info.Size()
			}
		}
		return nil
	})
	return found
}

func (p Project) restore(backup, file string) error {
	if err := output.RefuseLinks(p.Out, file); err != nil {
		return err
	}
	if isEmpty(backup) {
		return os.Remove(file)
	}
	return copyFile(backup, file)
}

const asideSuffix = ".orig"

// setAside keeps a backup under another name, when two worktrees have each written their own version of a file.
func setAside(backup, file string) error {
	theirs, _ := os.ReadFile(backup)
	if ours, _ := os.ReadFile(file); len(theirs) == 0 || bytes.Equal(ours, theirs) {
		return nil
	}
	return os.Rename(backup, fmt.Sprint(backup, ".", time.Now().Unix(), asideSuffix))
}

// copyFile keeps the modification time.
func copyFile(from, to string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	text, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return errors.Join(output.WriteKept(to, string(text), info.Mode()), os.Chtimes(to, time.Time{}, info.ModTime()))
}

func isEmpty(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() == 0
}
