package install

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"graph/agents/catalog"
	"graph/source"
)

var everything = Selection{Platforms: catalog.PlatformNames(), Kits: catalog.WorkflowNames()}

// realistic is configuration as people keep it, for the project and the home folder alike.
var realistic = map[string]string{
	"AGENTS.md":                       "\ufeff# Agents\r\n\r\nRun `make test`.",
	"CLAUDE.md":                       "@AGENTS.md\n",
	"GEMINI.md":                       "",
	".github/copilot-instructions.md": "Be brief.\n\n\n",
	".github/memory/archive.md":       "Ours.\n",
	".mcp.json": "{\n\t\"mcpServers\": {\n\t\t\"db\": {\"command\": \"db\", " +
		"\"env\": {\"KEY\": \"hunter2\"}}\n\t}\n}",
	".claude.json": `{"numStartups":7,"mcpServers":{}}`,
	".claude/settings.json": "{\r\n    \"hooks\": {\r\n        \"SessionStart\": " +
		"[{\"hooks\": [{\"type\": \"command\", \"command\": \"date\"}]}]\r\n    }\r\n}\r\n",
	".vscode/mcp.json":      "// Servers\n{\n  \"servers\": {\n    // \"old\": {},\n  },\n}\n",
	".codex/config.toml":    "# mine\napproval_policy = \"never\"\n\n[mcp_servers.db]\ncommand = \"db\"",
	".cursor/hooks.json":    `{"version": 1, "hooks": {"stop": []}}`,
	".gemini/settings.json": "{ }\n",
	"opencode.jsonc":        "{\n  \"$schema\": \"https://opencode.ai/config.json\" // schema\n}\n",
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t *testing.T, scope Scope, files map[string]string) {
	t.Helper()
	for path, text := range files {
		if err := os.MkdirAll(filepath.Dir(scope.onDisk(path)), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(scope.onDisk(path), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// snapshot has every file's bytes, and under another key the mode of every file and folder.
func snapshot(t *testing.T, scope Scope) map[string]string {
	t.Helper()
	tree := map[string]string{}
	if err := filepath.WalkDir(scope.root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil {
			tree["mode of "+scope.fromDisk(path)] = must(entry.Info()).Mode().String()
			if !entry.IsDir() {
				tree[scope.fromDisk(path)] = string(must(os.ReadFile(path)))
			}
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return tree
}

func wantTree(t *testing.T, scope Scope, want map[string]string) {
	t.Helper()
	got := snapshot(t, scope)
	all := maps.Clone(got)
	maps.Copy(all, want)
	for path := range all {
		if got[path] != want[path] {
			t.Errorf("%s is %q, want %q", path, got[path], want[path])
		}
	}
}

func apply(t *testing.T, plan *Plan) {
	t.Helper()
	if err := Apply(plan); err != nil {
		t.Fatal(err)
	}
}

func scratchUser(t *testing.T) Scope {
	for _, name := range []string{
		"COPILOT_HOME", "CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "OPENCODE_CONFIG_DIR", "XDG_CONFIG_HOME",
	} {
		t.Setenv(name, "")
	}
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	return must(User())
}

func TestUninstallRestoresTheBytes(t *testing.T) {
	for _, files := range []map[string]string{nil, realistic} {
		for _, scope := range []Scope{Project(t.TempDir()), scratchUser(t)} {
			write(t, scope, files)
			before := snapshot(t, scope)
			apply(t, must(Install(scope, everything, []string{"go"}, "1")))
			installed := snapshot(t, scope)
			if strings.Contains(installed[scope.receipt], "hunter2") ||
				strings.Contains(fmt.Sprint(installed), scope.root) {
				t.Error("a secret or a path of this machine was written")
			}
			if changes := must(Install(scope, Selection{}, []string{"go"}, "2")).Changes(); len(changes) > 0 {
				t.Errorf("the second install would change %v", changes)
			}
			if status := Status(scope); len(status) != 1 {
				t.Errorf("drift after an install: %q", status)
			}
			apply(t, must(Uninstall(scope, Selection{})))
			wantTree(t, scope, before)
		}
	}
}

func TestPlatformsComeAndGoOneByOne(t *testing.T) {
	scope := Project(t.TempDir())
	write(t, scope, realistic)
	before := snapshot(t, scope)
	for _, name := range catalog.PlatformNames() {
		apply(t, must(Install(scope, Selection{Platforms: []string{name}}, nil, "1")))
	}
	for _, name := range catalog.PlatformNames() {
		apply(t, must(Uninstall(scope, Selection{Platforms: []string{name}})))
		if status := Status(scope); len(status) > 1 {
			t.Errorf("removing %s harmed another platform: %q", name, status)
		}
	}
	wantTree(t, scope, before)
}

func TestOurOwnFilesAreNoSignOfUse(t *testing.T) {
	scope := Project(t.TempDir())
	apply(t, must(Install(scope, Selection{Platforms: []string{"codex"}}, nil, "1")))
	if changes := must(Install(scope, Selection{}, nil, "1")).Changes(); len(changes) > 0 {
		t.Errorf("the AGENTS.md written for Codex led to %v", changes)
	}
}

func TestNoNewFileHidesTheUsersOwn(t *testing.T) {
	scope := Project(t.TempDir())
	write(t, scope, map[string]string{"CLAUDE.md": "a\n", "AGENTS.override.md": "b\n"})
	apply(t, must(Install(scope, Selection{Platforms: []string{"opencode", "codex"}}, nil, "1")))
	tree := snapshot(t, scope)
	if tree["AGENTS.md"] != "" || !strings.Contains(tree["CLAUDE.md"], "graph query") ||
		!strings.Contains(tree["AGENTS.override.md"], "graph query") {
		t.Errorf("instructions went to the wrong files: %v", tree)
	}
}

func TestLaterHooksKeepTheirFilesVersion(t *testing.T) {
	scope := Project(t.TempDir())
	const hooks = ".cursor/hooks.json"
	apply(t, must(Install(scope, Selection{Platforms: []string{"cursor"}}, nil, "1")))
	write(t, scope,
		map[string]string{hooks: strings.Replace(snapshot(t, scope)[hooks], `"hooks": {`, `"hooks": {"stop": [],`, 1)})
	apply(t, must(Uninstall(scope, Selection{})))
	if got := strings.Join(strings.Fields(snapshot(t, scope)[hooks]), ""); got != `{"version":1,"hooks":{"stop":[]}}` {
		t.Errorf("the file is %s", got)
	}
}

func TestUpgradeRenewsOnlyUneditedFiles(t *testing.T) {
	scope := Project(t.TempDir())
	const rule, skill = ".claude/rules/graph.md", ".claude/skills/graphify/SKILL.md"
	plan := must(Install(scope, Selection{Platforms: []string{"claude"}}, nil, "1"))
	apply(t, plan)
	for _, piece := range plan.receipt.Pieces[:2] {
		piece.Digest = digest("older text")
	}
	write(t, scope, map[string]string{rule: "older text\r\n", skill: "older text, edited\n",
		source.InstallReceipt: plan.receipt.String()})
	if status := strings.Join(Status(scope), "\n"); !strings.Contains(status, "outdated "+rule) ||
		!strings.Contains(status, "edited   "+skill) {
		t.Errorf("status is %s", status)
	}
	apply(t, must(Install(scope, Selection{}, nil, "2")))
	if tree := snapshot(t, scope); tree[rule] != catalog.GraphFirst() || tree[skill] != "older text, edited\n" ||
		!strings.Contains(tree[source.InstallReceipt], `"version": "2"`) {
		t.Errorf("after the upgrade: %v", tree)
	}
}

func TestMovedHomes(t *testing.T) {
	scope, elsewhere := scratchUser(t), Project(t.TempDir())
	before := snapshot(t, elsewhere)
	t.Setenv("CLAUDE_CONFIG_DIR", elsewhere.onDisk("claude"))
	t.Setenv("XDG_CONFIG_HOME", elsewhere.root)
	apply(t, must(Install(scope, Selection{Platforms: []string{"claude", "opencode"}}, nil, "1")))
	if tree := snapshot(t, elsewhere); tree["claude/.claude.json"] == "" ||
		tree["claude/settings.json"] == "" || tree["opencode/opencode.json"] == "" {
		t.Errorf("the variables were not followed: %v", tree)
	}
	apply(t, must(Uninstall(scope, Selection{})))
	wantTree(t, elsewhere, before)
}

func TestHomesThatOneAgentMoves(t *testing.T) {
	scope, elsewhere := scratchUser(t), Project(t.TempDir())
	t.Setenv("GEMINI_CLI_HOME", elsewhere.root)
	t.Setenv("XDG_CONFIG_HOME", elsewhere.root)
	t.Setenv("OPENCODE_CONFIG_DIR", elsewhere.onDisk("own"))
	apply(t, must(Install(scope, Selection{Platforms: []string{"gemini", "opencode"}}, nil, "1")))
	tree := snapshot(t, elsewhere)
	for _, path := range []string{".gemini/settings.json", ".agents/skills/graphify/SKILL.md", "own/opencode.json"} {
		if tree[path] == "" {
			t.Errorf("there is no %s", path)
		}
	}
}

func TestReceiptCannotLeaveTheProject(t *testing.T) {
	for _, path := range []string{"../other.md", ".git/config"} {
		scope := Project(filepath.Join(t.TempDir(), "project"))
		receipt := fmt.Sprintf(`{"pieces":[{"path":%q,"format":"file","digest":%q}]}`, path, digest("x"))
		write(t, scope, map[string]string{path: "x", source.InstallReceipt: receipt})
		if _, err := Uninstall(scope, Selection{}); err == nil || !strings.Contains(err.Error(), "outside") {
			t.Errorf("%s: error %v", path, err)
		}
	}
}

func TestFailedWriteIsRolledBack(t *testing.T) {
	scope := Project(t.TempDir())
	write(t, scope, map[string]string{"AGENTS.md": "mine\n"})
	plan := must(Install(scope, everything, nil, "1"))
	write(t, scope, map[string]string{"opencode.json/in-the-way": ""})
	before := snapshot(t, scope)
	if err := Apply(plan); err == nil {
		t.Fatal("a folder was replaced by a file")
	}
	wantTree(t, scope, before)
}
