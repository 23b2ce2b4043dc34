package install

import (
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"

	"graph/agents/catalog"
)

func renderEverything(t *testing.T) map[string]string {
	var languages []string
	for _, instruction := range catalog.Instructions() {
		languages = append(languages, instruction.Languages...)
	}
	files := map[string]string{}
	for name, f := range must(Install(Project(t.TempDir()), everything, languages, "1")).files {
		files[name] = f.after
	}
	return files
}

type header struct {
	Name, Description, Agent string
	ApplyTo                  string `yaml:"applyTo"`
	Tools, Agents            []string
	Handoffs                 []struct{ Label, Agent, Prompt string }
}

// frontMatter checks that a file has the required fields, and no others than the allowed.
func frontMatter(t *testing.T, text string, required, allowed []string) (h header) {
	t.Helper()
	front, body, found := strings.Cut(strings.TrimPrefix(text, "---\n"), "\n---\n")
	var fields map[string]any
	if !found || !strings.HasPrefix(text, "---\n") || strings.TrimSpace(body) == "" || len(body) > 30000 {
		t.Fatal("no front matter, or a body of the wrong size")
	}
	if yaml.Unmarshal([]byte(front), &fields) != nil || yaml.Unmarshal([]byte(front), &h) != nil {
		t.Fatalf("front matter does not parse: %s", front)
	}
	for _, name := range required {
		if fields[name] == nil {
			t.Errorf("no %s", name)
		}
	}
	for name := range fields {
		if !slices.Contains(slices.Concat(required, allowed), name) {
			t.Errorf("unknown field %s", name)
		}
	}
	return h
}

func TestRenderedFilesFollowTheirPlatformsRules(t *testing.T) {
	files := renderEverything(t)
	for name, text := range files {
		t.Run(name, func(t *testing.T) {
			var agents []string
			switch {
			case strings.HasSuffix(name, ".json"):
				if !json.Valid([]byte(text)) {
					t.Error("not strict JSON")
				}
			case strings.HasSuffix(name, ".toml"):
				if err := toml.Unmarshal([]byte(text), new(map[string]any)); err != nil {
					t.Error(err)
				}
			case strings.HasSuffix(name, ".mdc"):
				frontMatter(t, text, []string{"alwaysApply"}, []string{"description", "globs"})
			case strings.HasSuffix(name, ".instructions.md"):
				if h := frontMatter(t, text, []string{"applyTo"}, nil); strings.Contains(h.ApplyTo, "{") {
					t.Error("braces clash with the commas between globs")
				}
			case strings.HasSuffix(name, ".prompt.md"):
				agents = []string{frontMatter(t, text, []string{"name", "description", "agent"},
					[]string{"argument-hint"}).Agent}
			case strings.HasSuffix(name, "/SKILL.md"):
				h := frontMatter(t, text, []string{"name", "description"},
					[]string{"argument-hint", "disable-model-invocation"})
				if h.Name != path.Base(path.Dir(name)) || len(h.Name) > 64 || len(h.Description) > 1024 ||
					!regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`).MatchString(h.Name) {
					t.Errorf("bad name or description: %+v", h)
				}
			case strings.HasSuffix(name, ".agent.md"):
				agents = checkAgent(t, text)
			}
			for _, agent := range agents {
				if files[".github/agents/"+agent+".agent.md"] == "" {
					t.Errorf("there is no agent %s", agent)
				}
			}
		})
	}
}

// checkAgent returns the agents that an agent file names.
func checkAgent(t *testing.T, text string) []string {
	h := frontMatter(t, text, []string{"name", "description", "tools"},
		[]string{"agents", "handoffs", "disable-model-invocation"})
	portable := []string{"read", "search", "edit", "execute", "agent", "web", "todo", "graph/*"}
	if len(without(h.Tools, portable)) > 0 || !slices.Contains(h.Tools, "graph/*") {
		t.Errorf("tools are %v", h.Tools)
	}
	for _, handoff := range h.Handoffs {
		if h.Agents = append(h.Agents, handoff.Agent); handoff.Label == "" || handoff.Prompt == "" {
			t.Errorf("incomplete handoff %+v", handoff)
		}
	}
	return h.Agents
}

func TestPluginManifestPointsAtRenderedFiles(t *testing.T) {
	files := renderEverything(t)
	var manifest map[string]string
	if err := json.Unmarshal([]byte(files[".github/plugin.json"]), &manifest); err != nil {
		t.Fatal(err)
	}
	for key, rest := range map[string]string{"agents": "plugin-guide.agent.md",
		"skills": "dream/SKILL.md", "hooks": ""} {
		if files[".github/"+manifest[key]+rest] == "" {
			t.Errorf("%s leads nowhere", key)
		}
	}
}
