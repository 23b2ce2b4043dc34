package build

import (
	"context"

	"github.com/spf13/pflag"

	"graph/cmd/cli"
	"graph/index"
	"graph/report"
)

// exportSwitches are graphify's flags that add exports to a build.
type exportSwitches struct {
	formats map[string]*bool
	vault   string
}

func (s *exportSwitches) register(flags *pflag.FlagSet) {
	s.formats = map[string]*bool{
		"graphml":  flags.Bool("graphml", false, "also write graph.graphml"),
		"cypher":   flags.Bool("neo4j", false, "also write cypher.txt"),
		"svg":      flags.Bool("svg", false, "also write graph.svg"),
		"obsidian": flags.Bool("obsidian", false, "also write an Obsidian vault"),
	}
	flags.StringVar(&s.vault, "obsidian-dir", "", "write the vault in this `folder`")
}

func exportAfterBuild(ctx context.Context, app *cli.App, project index.Project, flags *buildFlags) error {
	for _, format := range report.Formats() {
		e := index.Export{Format: format}
		if format.Name == "obsidian" {
			e.Path = flags.exports.vault
		}
		if chosen := flags.exports.formats[format.Name]; chosen != nil && *chosen || e.Path != "" {
			if err := app.Export(ctx, project, e, flags.quiet); err != nil {
				return err
			}
		}
	}
	return nil
}
