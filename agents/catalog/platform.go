package catalog

import (
	"strings"
	"sync"

	"graph/agents"
	"graph/agents/merge"
)

// Platform is one coding agent's files.
type Platform struct {
	// Signs are paths that show that a project uses it.
	Signs []string
	// Home is its folder of user settings: the first whose variable, if it has one, is set.
	Home []string
	// Tilde names a variable that it takes in place of "~".
	Tilde string
	Files []File
	// Graphify lists where graphify's installer leaves files for it.
	Graphify Paths
}

// Paths start from a project's root, and for the user from the platform's Home or from "~/".
type Paths struct{ Project, User []string }

// File is a text and its place. Of several paths the first that exists is taken, or else the last,
// since creating one would hide the next.
type File struct {
	Paths      `yaml:",inline"`
	merge.Slot `yaml:",inline"`
	Text       string
	// A Seed only starts a file that the user lacks. Once they have changed the file, it is theirs.
	Seed bool
}

// PlatformNames lists the platforms without loading them.
func PlatformNames() []string {
	return []string{"copilot", "claude", "codex", "cursor", "gemini", "opencode", "agents"}
}

// Platforms holds them by name.
var Platforms = sync.OnceValue(func() map[string]Platform {
	all := load[struct {
		Shared    []File
		Platforms map[string]Platform
	}]("platforms.yaml").Platforms
	blanks := strings.NewReplacer("{instruction}", GraphFirst(),
		"{skill}", Skill("graphify"), "{server}", agents.Server)
	for _, platform := range all {
		for i, file := range platform.Files {
			platform.Files[i].Text = blanks.Replace(file.Text)
		}
	}
	return all
})
