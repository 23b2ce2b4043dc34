package catalog

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"text/template"

	"go.yaml.in/yaml/v3"

	"graph/agents/merge"
)

// Kit renders a workflow as Copilot's files, with the instructions for some languages.
func (w *Workflow) Kit(languages []string) (files []File) {
	add := func(text string, seed bool, project string, user ...string) {
		paths := Paths{Project: []string{project}, User: user}
		files = append(files, File{Paths: paths, Slot: merge.Slot{Format: merge.Whole}, Text: text, Seed: seed})
	}
	addToBoth := func(path, text string) { add(text, false, ".github/"+path, path) }
	for _, m := range w.Team {
		addToBoth("agents/"+w.Agent(m.Role)+".agent.md", w.agentFile(m))
	}
	for _, p := range w.Prompts {
		asPrompt := header{Name: w.Agent(p.Name), Description: p.Description, Hint: p.Input}
		asSkill := asPrompt
		asPrompt.Agent, asSkill.ByHandOnly = w.Agent(p.Role), true
		// Only VS Code's older runtime reads prompt files, and none from Copilot's home.
		add(document(asPrompt, w.body("prompt", p)), false, ".github/prompts/"+asPrompt.Name+".prompt.md")
		addToBoth("skills/"+asSkill.Name+"/SKILL.md", document(asSkill, w.body("skill", p)))
	}
	for _, name := range w.Skills {
		addToBoth("skills/"+name+"/SKILL.md", Skill(name))
	}
	for _, each := range Instructions() {
		used := slices.ContainsFunc(languages, func(name string) bool { return slices.Contains(each.Languages, name) })
		if used || slices.Contains(w.Instructions, each.Name) {
			text := document(header{ApplyTo: each.ApplyTo}, "- "+strings.Join(each.Rules, "\n- ")+"\n")
			addToBoth("instructions/graph-"+each.Name+".instructions.md", text)
		}
	}
	for _, path := range slices.Sorted(maps.Keys(w.Files)) {
		add(w.Files[path], false, path)
	}
	for _, path := range slices.Sorted(maps.Keys(w.Seeds)) {
		add(w.Seeds[path], true, path)
	}
	return files
}

// header has the front matter fields of agents, prompts, skills and instructions.
type header struct {
	Name        string    `yaml:"name,omitempty"`
	Description string    `yaml:"description,omitempty"`
	ApplyTo     string    `yaml:"applyTo,omitempty"`
	Hint        string    `yaml:"argument-hint,omitempty"`
	Agent       string    `yaml:"agent,omitempty"`
	ByHandOnly  bool      `yaml:"disable-model-invocation,omitempty"`
	Tools       []string  `yaml:"tools,flow,omitempty"`
	Agents      []string  `yaml:"agents,flow,omitempty"`
	Handoffs    []handoff `yaml:"handoffs,omitempty"`
}

type handoff struct{ Label, Agent, Prompt string }

func document(h header, body string) string {
	var front strings.Builder
	encoder := yaml.NewEncoder(&front)
	encoder.SetIndent(2)
	_ = encoder.Encode(h) // strings into memory cannot fail
	return "---\n" + front.String() + "---\n\n" + body
}

func (w *Workflow) agentFile(m Member) string {
	role, lead := Roles()[m.Role], w.Team[0].Role
	delegates := slices.Contains(role.Tools, "agent")
	h := header{
		Name: w.Agent(m.Role), Description: role.Description, ByHandOnly: delegates && m.Role == lead,
		Tools: append([]string{"read", "search", "execute", "graph/*"}, role.Tools...),
	}
	for _, next := range m.Handoffs {
		h.Handoffs = append(h.Handoffs, handoff{"Hand to " + next, w.Agent(next), "Continue with the same item."})
		if delegates && next != lead {
			h.Agents = append(h.Agents, w.Agent(next))
		}
	}
	return document(h, w.body("agent", Prompt{Role: m.Role}))
}

// assignee is a role in a kit, as the templates see it.
type assignee struct {
	*Member
	Kit    *Workflow
	Job    Role
	Prompt Prompt
	// Starts is set if it writes the card, and Writes if a later artifact.
	Starts, Writes, UsesBase bool
}

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(data, "data/*.tmpl"))
})

func (w *Workflow) body(name string, p Prompt) string {
	isOwn, job := func(s Step) bool { return s.Role == p.Role }, Roles()[p.Role]
	var text strings.Builder
	if err := templates().ExecuteTemplate(&text, name, assignee{
		w.Member(p.Role), w, job, p,
		isOwn(w.Steps[0]), slices.ContainsFunc(w.Steps[1:], isOwn),
		strings.Contains(strings.Join(job.Graph, ""), "<base>"),
	}); err != nil {
		panic(err)
	}
	return text.String()
}
