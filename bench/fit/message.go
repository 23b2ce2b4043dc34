package fit

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"graph/bench/locate"
)

var (
	message = regexp.MustCompile("(?i)^\\s*\\w.*?(?:raise|throw|error|warn|panic|log).*?" +
		"[\"'`]([a-z][^\"'`]{24,140})[\"'`]")
	placeholder = regexp.MustCompile(`[$#]?\{[^}]*\}|%[\w.+#]+`)
)

// The ways in which people hand over a message.
var framings = [...]string{
	"%s",
	`where does "%s" come from`,
	"Since the upgrade our nightly job stops after a few minutes.\n\n2026-03-01 10:22:01 ERROR %s\n\n" +
		"Restarting did not help.",
}

// MessageTask makes a task of an error message in a file, since few real reports are only that.
// The seed chooses the message and its framing.
func MessageTask(root, path string, seed int) (locate.Task, bool) {
	text, _ := os.ReadFile(filepath.Join(root, path)) // a file that cannot be read has no message
	var tasks []locate.Task
	for i, line := range strings.Split(string(text), "\n") {
		if found := message.FindStringSubmatch(line); found != nil && len(strings.Fields(found[1])) >= 4 {
			said := fmt.Sprintf(framings[seed%len(framings)], placeholder.ReplaceAllString(found[1], "acme"))
			tasks = append(tasks, locate.Task{
				Text: said, Files: []string{path}, Lines: []locate.Place{{File: path, Line: i + 1}},
			})
		}
	}
	if len(tasks) == 0 {
		return locate.Task{}, false
	}
	return tasks[seed%len(tasks)], true
}
