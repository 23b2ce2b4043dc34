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

// withoutSections drops each heading "graphify", and the statements under it for as long as they are graphify's.
// The section has no end mark, and the user's own text may follow it.
func withoutSections(text string) string {
	var kept, gap string
	inside := false
	for _, statement := range statements(text) {
		words := strings.Trim(statement, "\ufeff \t\r\n")
		theirs := strings.Contains(words, "graphify") || words == "Rules:" || strings.HasPrefix(words, "Triggers:")
		switch {
		case words == "# graphify" || words == "## graphify" || inside && theirs && words[0] != '#':
			inside, gap = true, ""
		case inside && words == "":
			gap += statement
		default:
			if kept == "" || strings.HasSuffix(kept, "\n\n") || strings.HasSuffix(kept, "\n\r\n") {
				gap = "" // one blank line is enough
			}
			kept += gap + statement
			inside, gap = false, ""
		}
	}
	if inside && strings.TrimSpace(kept) == "" {
		return ""
	}
	return kept
}

// statements splits Markdown into lines, but keeps those of a wrapped sentence together.
func statements(text string) (all []string) {
	unfinished := false
	for line := range strings.Lines(text) {
		words := strings.Trim(line, "\ufeff \t\r\n")
		if unfinished && words != "" && !strings.ContainsAny(words[:1], "#-*<") {
			all[len(all)-1] += line
		} else {
			all = append(all, line)
		}
		unfinished = words != "" && words[0] != '#' && !strings.HasSuffix(words, ".")
	}
	return all
}
