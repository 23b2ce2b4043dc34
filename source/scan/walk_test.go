package scan

import (
	"os"
	"path/filepath"
	"testing"

	"graph/source"
	"graph/source/content"
)

func TestRulesOutsideARepository(t *testing.T) {
	tr := newTree(t, "a.go", "a.gen.go", "app/b.gen.go", "app/drafts/c.go", "lib/drafts/d.go", "samples/e.go", "old/f.go", "old/g.go", "mine.go")
	tr.write(".gitignore", "\ufeff*.gen.go\r\n")
	tr.write("app/.gitignore", "drafts/\n!b.gen.go")
	tr.write(".graphifyignore", "/samples/  # demos\n!a.gen.go\n")
	tr.write(filepath.Join(tr.home, ".config/git/ignore"), "mine.go")
	tr.Exclude = []string{"./old/*", "!g.go"}
	listing := tr.walk()
	tr.wantFiles(listing, "a.go", "app/b.gen.go", "lib/drafts/d.go", "old/g.go")
	tr.wantSkipped(listing, skip{"old/f.go", "excluded by --exclude"}, skip{"samples/", "excluded by .graphifyignore"})
}

func TestGitSettings(t *testing.T) {
	tr := newTree(t, "a.go", "Local.go")
	tr.git("init", "-q")
	tr.write(filepath.Join(tr.home, "rules"), "LOCAL.*")
	tr.git("config", "--global", "core.excludesFile", "~/rules")
	tr.git("config", "core.ignoreCase", "false")
	tr.wantFiles(tr.walk(), "Local.go", "a.go")
	tr.git("config", "core.ignoreCase", "true")
	tr.wantFiles(tr.walk(), "a.go")
}

func TestOwnRulesAboveTheRootAndOverTrackedFiles(t *testing.T) {
	tr := newTree(t, "app/a.go", "app/old/b.go")
	tr.write(".graphifyignore", "/app/old")
	tr.git("init", "-q")
	tr.git("add", ".")
	tr.Root = tr.path("app")
	tr.wantFiles(tr.walk(), "a.go")
}

func TestRootThatItsRepositoryIgnores(t *testing.T) {
	tr := newTree(t, "work/a.go", "work/b.go")
	tr.write(".gitignore", "*")
	tr.write("work/.gitignore", "b.go")
	tr.git("init", "-q")
	tr.Root = tr.path("work")
	tr.wantFiles(tr.walk(), "a.go")
}

func TestFoldersMadeByTools(t *testing.T) {
	tr := newTree(t, "build/a.go", "env/b.go", "secrets/c.go", "node_modules/d.go", "py/pyvenv.cfg", "py/lib/e.go", "target/CACHEDIR.TAG", "target/f.go",
		"test/node_modules/kept.go", "test/node_modules/loose.go", "graphify-out/g.go", "sub/graphify-out/h.go", "docs/graph/i.go", ".cache/j.go")
	tr.write(".graphifyignore", "!.cache/")
	tr.Out = tr.path("docs/graph")
	tr.git("init", "-q")
	tr.git("add", "test/node_modules/kept.go")
	listing := tr.walk()
	tr.wantFiles(listing, ".cache/j.go", "build/a.go", "env/b.go", "secrets/c.go", "test/node_modules/kept.go")
	tr.wantSkipped(listing, skip{"node_modules/", reasonDependencies}, skip{"py/", "virtual environment"}, skip{"target/", reasonCache})
}

func TestNestedRepositoriesAndWorktrees(t *testing.T) {
	tr := newTree(t, "a.go", "lib/b.go", "lib/c.go", "lib/d.go")
	tr.write(".gitignore", "b.go")
	tr.write("lib/.gitignore", "c.go\nd.go")
	tr.git("init", "-q")
	tr.git("add", "a.go")
	tr.git("commit", "-qm", "first")
	tr.git("worktree", "add", "-q", "copy")
	tr.git("init", "-q", "lib")
	tr.git("-C", "lib", "add", "-f", "d.go")
	listing := tr.walk()
	tr.wantFiles(listing, "a.go", "lib/b.go", "lib/d.go")
	tr.wantSkipped(listing, skip{"copy/", "another git worktree"})

	tr.write(".git/info/exclude", "*.go")
	tr.Root = tr.path("copy")
	tr.add("untracked.go")
	tr.wantFiles(tr.walk(), "a.go")
}

func TestSecretsAreNamedAndNeverListed(t *testing.T) {
	secrets := []string{".env", ".env.local", "prod.env", "tls/server.KEY", "id_rsa", "infra/prod.tfvars", "x.tfstate.backup", "config/secrets.yml", "db.credentials.json", ".aws/config"}
	code := []string{"credentials.py", "env.ts", "key.go", "secrets/rotate.go", "secrets.md", "tokens.ts", "package.json"}
	tr := newTree(t, append(secrets, code...)...)
	tr.Reads = nil
	listing := tr.walk()
	if missing := without(code, paths(listing.Files)); len(missing) > 0 || len(listing.Files) != len(code) || len(listing.Skipped) != len(secrets) {
		t.Fatalf("listed %q and skipped %q", paths(listing.Files), listing.Skipped)
	}
	if _, err := content.Read(tr.Root, source.Entry{Path: ".env"}); err == nil {
		t.Fatal("read a secret")
	}
}

func TestMissingRoot(t *testing.T) {
	if _, err := Walk(t.Context(), Options{Root: filepath.Join(t.TempDir(), "missing")}); !os.IsNotExist(err) {
		t.Fatalf("got %v", err)
	}
}
