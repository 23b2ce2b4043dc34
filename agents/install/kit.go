package install

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"graph/agents/catalog"
	"graph/agents/merge"
	"graph/graph"
)

// kitFiles renders a workflow as Copilot's files.
func kitFiles(w *catalog.Workflow, languages []string) (files []catalog.File) {
	add := func(text string, seed bool, project string, user ...string) {
		paths := catalog.Paths{Project: []string{project}, User: user}
		files = append(files, catalog.File{Paths: paths, Slot: merge.Slot{Format: merge.Whole}, Text: text, Seed: seed})
	}
	addToBoth := func(path, text string) { add(text, false, ".github/"+path, path) }
	for _, m := range w.Cast {
		addToBoth("agents/"+w.Agent(m.Role)+".agent.md", agentFile(w, m))
	}
	for _, prompt := range w.Prompts {
		// Only VS Code's older runtime reads prompt files, and none from Copilot's home.
		add(promptFile(w, prompt), false, ".github/prompts/"+w.Agent(prompt.Name)+".prompt.md")
		addToBoth("skills/"+w.Agent(prompt.Name)+"/SKILL.md", promptSkill(w, prompt))
	}
	for _, name := range w.Skills {
		addToBoth("skills/"+name+"/SKILL.md", catalog.Skill(name))
	}
	for _, each := range catalog.Instructions() {
		if slices.Contains(w.Instructions, each.Name) || len(common(each.Languages, languages)) > 0 {
			text := document(header{ApplyTo: each.ApplyTo}, bullets(each.Rules))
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

// LanguagesOf lists, as Install takes them, the languages of a project's own code and tests. It is never nil.
func LanguagesOf(g *graph.Graph) []string {
	languages := []string{}
	for _, file := range g.Files() {
		if language := strings.ToLower(file.Language); file.Path != "" && file.Traits&^graph.TestFile == 0 && !slices.Contains(languages, language) {
			languages = append(languages, language)
		}
	}
	return languages
}

// withInstructions keeps the languages that some instruction is for.
func withInstructions(languages []string) []string {
	var known []string
	for _, instruction := range catalog.Instructions() {
		known = append(known, instruction.Languages...)
	}
	return union(common(languages, known))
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

func bullets(items []string) string { return "- " + strings.Join(items, "\n- ") + "\n" }

func agentFile(w *catalog.Workflow, m catalog.Member) string {
	role, lead := catalog.Roles()[m.Role], w.Cast[0].Role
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
	return document(h, brief(w, m))
}

// brief tells a role its job, its questions to the graph and its place in the workflow.
func brief(w *catalog.Workflow, m catalog.Member) string {
	role := catalog.Roles()[m.Role]
	var place []string
	hasStep := func(steps []catalog.Step) bool {
		return slices.ContainsFunc(steps, func(s catalog.Step) bool { return s.Role == m.Role })
	}
	if w.Steps[0].Role == m.Role {
		place = append(place, fmt.Sprintf("`graph flow new %s <new-id>` starts an item. Fill in the file that it names.", w.Name))
	}
	if hasStep(w.Steps[1:]) || m.After != "" {
		place = append(place, fmt.Sprintf("First run `graph flow gate <id> %s`. If it exits 1, stop and report its reason.", m.Role))
	}
	if hasStep(w.Steps[1:]) {
		place = append(place, "Last, write the file that the gate named, in the form that it gave, and check it with `graph flow status <id>`.")
	}
	if m.Note != "" {
		place = append(place, m.Note)
	}
	if len(m.Handoffs) > 0 {
		var names []string
		for _, next := range m.Handoffs {
			names = append(names, "`"+w.Agent(next)+"`")
		}
		place = append(place, "You hand over to "+strings.Join(names, ", ")+". `graph flow next <id>` says whose turn it is.")
		if w.Plugin != "" {
			place = append(place, fmt.Sprintf("An agent that is not listed under that name comes from the plugin: "+
				"call it as `%s:%s`.", w.Plugin, w.Agent(m.Handoffs[0])))
		}
	}
	if strings.Contains(bullets(role.Graph), "<base>") {
		place = append(place, "`<base>` is the commit at which the work began; if nothing is committed yet, `HEAD`.")
	}
	place = append(place, "Only a person approves, or grants `extra_rounds`. Never do either unasked.")
	return fmt.Sprintf("# %s\n\n%s\n## Ask the graph before you read files\n\n%s\n## In the %s workflow\n\n%s\n\n%s",
		w.Agent(m.Role), role.Brief, bullets(role.Graph), w.Name, w.Summary, bullets(place))
}

func promptFile(w *catalog.Workflow, p catalog.Prompt) string {
	body := p.Text + "\n"
	if p.Input != "" {
		body += fmt.Sprintf("\n%s: ${input:%[1]s}\n", p.Input)
	}
	return document(header{Name: w.Agent(p.Name), Description: p.Description, Hint: p.Input, Agent: w.Agent(p.Role)}, body)
}

// promptSkill carries the role's brief, because a skill cannot select an agent.
func promptSkill(w *catalog.Workflow, p catalog.Prompt) string {
	body := brief(w, *w.Member(p.Role)) + "\n## This task, which overrides the above\n\n" + p.Text + "\n"
	if p.Input != "" {
		body += fmt.Sprintf("\nThe user's message gives the %s. Ask if it does not.\n", p.Input)
	}
	return document(header{Name: w.Agent(p.Name), Description: p.Description, Hint: p.Input, ByHandOnly: true}, body)
}
