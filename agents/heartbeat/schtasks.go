package heartbeat

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
)

// taskScheduler is that of Windows, driven by schtasks with XML definitions.
type taskScheduler struct{}

const maxTriggers = 48

func (taskScheduler) render(_ string, c calendar, command []string) (string, error) {
	times := minutesOfDay(c)
	step, span := evenStep(times), times[len(times)-1]-times[0]
	if step > 0 {
		times = times[:1]
	}
	if len(times) > maxTriggers {
		return "", fmt.Errorf("its schedule needs more than Task Scheduler's %d triggers", maxTriggers)
	}
	var starts, arguments []string
	for _, at := range times {
		starts = append(starts, fmt.Sprintf("%02d:%02d", at/60, at%60))
	}
	for _, word := range command[1:] {
		// A backslash before the closing quote would escape it.
		arguments = append(arguments, `"`+word+word[len(strings.TrimRight(word, `\`)):]+`"`)
	}
	return fill("task", map[string]any{
		"starts": starts, "step": step, "span": span, "program": command[0], "arguments": strings.Join(arguments, " "),
		"byWeekday": c.weekdays != nil, "byMonth": c.days != nil || c.months != nil,
		"days": expand[int](c.days, 1, 31), "months": expand[time.Month](c.months, 1, 12),
		"weekdays": expand[time.Weekday](c.weekdays, 0, 6),
	})
}

// expand lists the values of a calendar's field, which has all from first to last if it is nil.
func expand[T ~int](field []int, first, last int) (values []T) {
	for v := first; v <= last; v++ {
		if field == nil || slices.Contains(field, v) {
			values = append(values, T(v))
		}
	}
	return values
}

func minutesOfDay(c calendar) (times []int) {
	for _, hour := range expand[int](c.hours, 0, 23) {
		for _, minute := range expand[int](c.minutes, 0, 59) {
			times = append(times, 60*hour+minute)
		}
	}
	return times
}

// evenStep is the distance between times, or 0 unless there are several, evenly spaced.
func evenStep(times []int) (step int) {
	for i := 1; i < len(times); i++ {
		if step = times[1] - times[0]; times[i]-times[i-1] != step {
			return 0
		}
	}
	return step
}

func (taskScheduler) replace(ctx context.Context, prefix string, entries []Entry) (before []string, err error) {
	listing, err := run(ctx, "", "schtasks", "/query", "/fo", "csv", "/nh")
	if err != nil {
		return nil, err
	}
	before = regexp.MustCompile(prefix+`[a-z0-9_-]+`).FindAllString(listing, -1)
	before = slices.Compact(slices.Sorted(slices.Values(before))) // a task has a row for each trigger
	for _, name := range before {
		if !has(entries, name) {
			if _, err := run(ctx, "", "schtasks", "/delete", "/tn", name, "/f"); err != nil {
				return nil, err
			}
		}
	}
	for _, entry := range entries {
		if err := createTask(ctx, entry); err != nil {
			return nil, err
		}
	}
	return before, nil
}

func createTask(ctx context.Context, entry Entry) (err error) {
	const declaration = `<?xml version="1.0" encoding="UTF-16"?>` + "\n"
	text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(declaration + entry.Text)
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "graph-heartbeat")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	path := filepath.Join(folder, "task.xml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		return err
	}
	_, err = run(ctx, "", "schtasks", "/create", "/tn", entry.Name, "/xml", path, "/f")
	return err
}
