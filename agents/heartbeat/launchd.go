package heartbeat

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"graph/store/output"
)

// launchd has one property list for each job, in the user's LaunchAgents.
type launchd struct{}

const maxIntervals = 1500

func (launchd) render(name string, c calendar, command []string) (string, error) {
	// launchd has no lists or ranges, so each combination is spelled out.
	intervals := []string{""}
	keys := []string{"Minute", "Hour", "Day", "Month", "Weekday"}
	for i, set := range [][]int{c.minutes, c.hours, c.days, c.months, c.weekdays} {
		if set == nil {
			continue
		}
		if len(intervals)*len(set) > maxIntervals {
			return "", fmt.Errorf("its schedule needs more than %d launchd intervals", maxIntervals)
		}
		var longer []string
		for _, interval := range intervals {
			for _, value := range set {
				longer = append(longer, fmt.Sprintf("%s<key>%s</key><integer>%d</integer>", interval, keys[i], value))
			}
		}
		intervals = longer
	}
	return fill("launchd", map[string]any{"name": name, "command": command, "intervals": intervals})
}

func (launchd) replace(ctx context.Context, prefix string, entries []Entry) (before []string, err error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return nil, err
	}
	folder, domain := filepath.Join(home, "Library", "LaunchAgents"), fmt.Sprintf("gui/%d", os.Getuid())
	files, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), ".plist"); ok && strings.HasPrefix(name, prefix) {
			before = append(before, name)
			_, _ = run(ctx, "", "launchctl", "bootout", domain+"/"+name) // fails if it is not loaded
			if err := os.Remove(filepath.Join(folder, file.Name())); err != nil {
				return nil, err
			}
		}
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name+".plist")
		if err := output.WriteKept(path, entry.Text, 0o644); err != nil {
			return nil, err
		}
		if _, err := run(ctx, "", "launchctl", "bootstrap", domain, path); err != nil {
			return nil, errors.Join(err, os.Remove(path))
		}
	}
	return before, nil
}
