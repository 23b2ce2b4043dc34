package install

import (
	"io/fs"
	"os"
	"path"
	"strings"

	"graph/agents/catalog"
	"graph/agents/merge"
)

// RemoveGraphify plans to take out the skills, instructions and hooks that graphify installed. Agents would follow
// them, and some prefer a skill of the user's to the project's.
func RemoveGraphify(scope Scope) *Plan {
	p, _ := newPlan(scope) // a broken receipt is for Install and Status to report
	p.removeGraphify()
	return p
}

// Leftovers names the files in which graphify is still installed, for a project and for the user.
func Leftovers(project Scope) (lines []string) {
	scopes := []Scope{project}
	if user, err := User(); err == nil {
		scopes = append(scopes, user)
	}
	for _, scope := range scopes {
		for _, change := range RemoveGraphify(scope).Changes() {
			if name := path.Base(change.Path); name != skillMarker && !strings.Contains(change.Path, "/references/") {
				lines = append(lines,
					Change{change.Path, "graphify", "'graph install --replace-graphify' takes it out"}.String())
			}
		}
	}
	return lines
}

// skillMarker lies beside graphify's SKILL.md, which has the same path as ours.
const skillMarker = ".graphify_version"

func (p *Plan) removeGraphify() {
	for _, platform := range catalog.Platforms() {
		for _, at := range p.scope.paths(platform, platform.Graphify) {
			switch name := path.Base(at); {
			case name == "graphify":
				p.removeSkill(at)
			case strings.HasPrefix(name, "graphify."):
				p.strip(at, nothing)
			case strings.HasSuffix(name, ".json"):
				p.strip(at, withoutHooks)
			default:
				p.strip(at, withoutSections)
			}
		}
	}
}

func (p *Plan) removeSkill(folder string) {
	files := os.DirFS(p.scope.onDisk(folder))
	skill, _ := fs.ReadFile(files, "SKILL.md")
	if _, err := fs.Stat(files, skillMarker); err != nil || strings.Contains(string(skill), "`graph query") {
		return
	}
	references, _ := fs.Glob(files, "references/*.md")
	for _, name := range append(references, "SKILL.md", skillMarker) {
		p.strip(folder+"/"+name, nothing)
	}
	p.receipt.Created = union(p.receipt.Created, []string{folder, folder + "/references"})
}

// strip edits a file, if it can be read. One that is left empty goes as if we had created it.
func (p *Plan) strip(path string, edit func(string) string) {
	path = p.scope.follow(path)
	if _, exists, _ := p.scope.read(path); exists {
		f := p.open(path)
		if f.after = edit(f.after); f.after == "" && f.before != "" {
			p.receipt.Created = union(p.receipt.Created, []string{path})
		}
	}
}

func nothing(string) string { return "" }

// withoutHooks leaves any entry that runs a second command, which would be the user's.
func withoutHooks(text string) string {
	slots := [][]string{{"plugin", "plugins/graphify.js"}}
	for _, event := range []string{"PreToolUse", "BeforeTool"} {
		for _, sign := range []string{"graphify: ", "graphify query", "hook-check", "hook-guard"} {
			slots = append(slots, []string{"hooks", event, sign})
		}
	}
	for _, key := range slots {
		for slot := (merge.Slot{Format: merge.Item, Key: key}); ; {
			entry, found, _ := slot.Get(text)
			if !found || !strings.Contains(entry, "graphify") || strings.Count(entry, `"command":`) > 1 {
				break
			}
			text, _ = slot.Remove(text, merge.Undo{}) // it parsed just now
		}
	}
	return text
}

// withoutSections drops each heading "graphify", and the lines under it for as long as they speak of graphify.
// The section has no end mark, and the user's own text may follow it.
func withoutSections(text string) string {
	var kept, undecided string
	inside := false
	for line := range strings.Lines(text) {
		switch words := strings.Trim(line, "\ufeff \t\r\n"); {
		case words == "# graphify" || words == "## graphify":
			inside = true
		case inside && !strings.HasPrefix(words, "#") && strings.Contains(words, "graphify"):
			undecided = ""
		case inside && (words == "" || words == "Rules:"):
			undecided += line
		default:
			if kept == "" || strings.HasSuffix(strings.ReplaceAll(kept[max(0, len(kept)-4):], "\r", ""), "\n\n") {
				undecided = strings.TrimLeft(undecided, "\r\n") // one blank line is enough
			}
			kept += undecided + line
			inside, undecided = false, ""
		}
	}
	if inside && strings.TrimSpace(kept) == "" {
		return ""
	}
	return kept
}
