// Package enrich adds a few lines of the graph to a coding agent's own search for a symbol.
package enrich

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Event is what a platform tells its hook after a tool has run, or before a prompt is sent.
// Copilot spells the tool's fields its own way.
type Event struct {
	Name        string          `json:"hook_event_name"`
	Cwd         string          `json:"cwd"`
	Session     string          `json:"session_id"`
	Prompt      string          `json:"prompt"`
	Tool        string          `json:"tool_name"`
	Input       json.RawMessage `json:"tool_input"`
	CopilotTool string          `json:"toolName"`
	CopilotArgs json.RawMessage `json:"toolArgs"`
}

// IsPrompt is false for Cursor's event, which may come through Claude Code's settings and documents no context.
func (e Event) IsPrompt() bool { return e.Name == "UserPromptSubmit" || e.Name == "BeforeAgent" }

// Search is what an agent looked for, and where.
type Search struct {
	Patterns []string
	// Paths start from Dir unless they are absolute.
	Dir   string
	Paths []string
}

// Search is empty unless the tool searched files.
func (e Event) Search() Search {
	raw := slices.Concat(e.Input, e.CopilotArgs)
	var quoted string
	if json.Unmarshal(raw, &quoted) == nil {
		raw = []byte(quoted)
	}
	var input struct {
		Pattern, Query, Command, Path string
		DirPath                       string `json:"dir_path"`
	}
	_ = json.Unmarshal(raw, &input) // a field of another type is another tool's
	dir := cmp.Or(e.Cwd, ".")
	switch strings.ToLower(cmp.Or(e.Tool, e.CopilotTool)) {
	case "grep", "rg", "grep_search", "search_file_content":
		return Search{[]string{cmp.Or(input.Pattern, input.Query)}, dir, []string{cmp.Or(input.Path, input.DirPath)}}
	}
	return inShell(input.Command, from(dir, input.DirPath))
}

func from(dir, path string) string {
	if filepath.IsAbs(path) || strings.HasPrefix(path, "~") {
		return path
	}
	return filepath.Join(dir, path)
}

// IsWithin reports whether the search stayed inside a folder. Real resolves the links of a path.
func (s Search) IsWithin(root string, real func(string) string) bool {
	return !slices.ContainsFunc(s.Paths, func(path string) bool {
		relative, err := filepath.Rel(root, real(from(s.Dir, path)))
		return err != nil || !filepath.IsLocal(relative) || strings.ContainsAny(path, "~$")
	})
}

// Names lists the symbols that the patterns seem to seek: each alternative that is only a name, a call or
// a declaration. Any other pattern seeks text, of which the graph has nothing to say.
func (s Search) Names() (names []string) {
	if len(s.Patterns) == 0 {
		return nil
	}
	plain := strings.NewReplacer(`\b`, "", `\<`, "", `\>`, "", "^", "", `\s+`, " ", `\s*`, " ", `\s`, " ", `\`, "")
	const keywords = `(?:export|async|new|def|fn|fun|func|function|class|struct|interface|trait|enum|type|const|module)`
	form := regexp.MustCompile(`^[ (.]*(?:` + keywords + `(?: |\.\*)+(?:\(.*\) ?)?)*(\w+(?:(?:\.|::)\w+)*)[ ()=:<$]*$`)
	for _, pattern := range s.Patterns {
		for choice := range strings.SplitSeq(plain.Replace(pattern), "|") {
			const shortest = 4
			if match := form.FindStringSubmatch(choice); match != nil && len(match[1]) >= shortest {
				names = append(names, match[1])
			}
		}
	}
	return names
}
