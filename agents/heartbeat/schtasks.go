package heartbeat

import (
	"context"
	"errors"
	"fmt"
	"html"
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
	times, repetition := minutesOfDay(c), ""
	if step, even := evenStep(times); even {
		// The odd half minute keeps the last run inside the duration.
		repetition = fmt.Sprintf("<Repetition><Interval>PT%dM</Interval><Duration>PT%dM30S</Duration></Repetition>", step, times[len(times)-1]-times[0])
		times = times[:1]
	}
	if len(times) > maxTriggers {
		return "", fmt.Errorf("its schedule needs more than Task Scheduler's %d triggers", maxTriggers)
	}
	triggers := ""
	for _, at := range times {
		triggers += fmt.Sprintf("    <CalendarTrigger>%s<StartBoundary>2024-01-01T%02d:%02d:00</StartBoundary>%s</CalendarTrigger>\n", repetition, at/60, at%60, days(c))
	}
	var arguments []string
	for _, word := range command[1:] {
		// A backslash before the closing quote would escape it.
		arguments = append(arguments, `"`+word+word[len(strings.TrimRight(word, `\`)):]+`"`)
	}
	return fmt.Sprintf(`<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers>
%s  </Triggers>
  <Settings>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
  </Settings>
  <Actions><Exec><Command>%s</Command><Arguments>%s</Arguments></Exec></Actions>
</Task>
`, triggers, html.EscapeString(command[0]), html.EscapeString(strings.Join(arguments, " "))), nil
}

func minutesOfDay(c calendar) (times []int) {
	for at := range 24 * 60 {
		if (c.hours == nil || slices.Contains(c.hours, at/60)) && (c.minutes == nil || slices.Contains(c.minutes, at%60)) {
			times = append(times, at)
		}
	}
	return times
}

func evenStep(times []int) (step int, even bool) {
	if len(times) < 2 {
		return 0, false
	}
	step = times[1] - times[0]
	for i, at := range times {
		if at != times[0]+i*step {
			return 0, false
		}
	}
	return step, true
}

func days(c calendar) string {
	list := func(tag string, set []int, first, last int, element func(int) string) string {
		text := ""
		for v := first; v <= last; v++ {
			if set == nil || slices.Contains(set, v) {
				text += element(v)
			}
		}
		return "<" + tag + ">" + text + "</" + tag + ">"
	}
	months := list("Months", c.months, 1, 12, func(v int) string { return "<" + time.Month(v).String() + "/>" })
	weekdays := list("DaysOfWeek", c.weekdays, 0, 6, func(v int) string { return "<" + time.Weekday(v).String() + "/>" })
	switch {
	case c.weekdays != nil && c.months != nil:
		const everyWeek = "<Weeks><Week>1</Week><Week>2</Week><Week>3</Week><Week>4</Week><Week>Last</Week></Weeks>"
		return "<ScheduleByMonthDayOfWeek>" + everyWeek + weekdays + months + "</ScheduleByMonthDayOfWeek>"
	case c.weekdays != nil:
		return "<ScheduleByWeek><WeeksInterval>1</WeeksInterval>" + weekdays + "</ScheduleByWeek>"
	case c.days != nil || c.months != nil:
		return "<ScheduleByMonth>" + list("DaysOfMonth", c.days, 1, 31, func(v int) string { return fmt.Sprintf("<Day>%d</Day>", v) }) + months + "</ScheduleByMonth>"
	default:
		return "<ScheduleByDay><DaysInterval>1</DaysInterval></ScheduleByDay>"
	}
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
	text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + "\n" + entry.Text)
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
