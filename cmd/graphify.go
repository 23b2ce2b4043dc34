package cmd

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/memory"
	"graph/query"
)

// graphifyFlags are the flags of graphify's that change nothing here; docs/graphify.md says why. Those that end
// in "=" take a value. The commands that build are listed as "build".
var graphifyFlags = map[string][]string{
	"build": {
		"code-only", "no-label", "wiki", "directed", "no-cluster", "cargo", "google-workspace", "no-dedup", "dedup-llm",
		"allow-partial", "exclude-hubs=", "min-community-size=", "backend=", "model=", "mode=", "token-budget=",
		"max-concurrency=", "batch-size=", "api-timeout=",
	},
	"query":        {"max-nodes="},
	"path":         {"directed"},
	"export":       {"no-viz", "labels=", "node-limit="},
	"merge-graphs": {"previous="},
	"install":      {"project", "strict"},
	"uninstall":    {"project"},
}

// acceptGraphify lets the command lines of graphify's scripts and hooks run.
func acceptGraphify(app *cli.App, root *cobra.Command) {
	addGraphifyFlags(app, root)
	root.AddCommand(newCheckUpdateCommand(app), &cobra.Command{
		Use: "hook-check", Aliases: []string{"hook-guard"}, Short: "Do nothing, for graphify's agent hooks",
		Example: "  graph hook-check", Hidden: true, DisableFlagParsing: true, Run: func(*cobra.Command, []string) {},
	})
}

func addGraphifyFlags(app *cli.App, cmd *cobra.Command) {
	for _, child := range cmd.Commands() {
		addGraphifyFlags(app, child)
	}
	flags, kind := cmd.Flags(), cmd.Name()
	if flags.Lookup("cluster-only") != nil {
		kind = "build"
	} else if cmd.HasParent() && cmd.Parent().HasParent() {
		kind = cmd.Parent().Name()
	}
	for _, name := range graphifyFlags[kind] {
		name, takesValue := strings.CutSuffix(name, "=")
		if takesValue {
			flags.String(name, "", "")
		} else {
			flags.Bool(name, false, "")
		}
		flags.Lookup(name).Hidden = true
	}
	switch cmd.Name() {
	case "extract":
		hiddenFlag(flags, "output", func(folder string) error { return flags.Set("out", folder) })
	case "cluster-only":
		hiddenFlag(flags, "graph", func(file string) error {
			project, err := index.LocateByJSON(file)
			app.Out = project.Out
			return cmp.Or(err, cli.NeedTree(project))
		})
	case "explain":
		hiddenFlag(flags, "all", func(string) error { return flags.Set("limit", "0") }).NoOptDefVal = "true"
	case "query":
		hiddenFlag(flags, "format", func(format string) error {
			app.JSON = app.JSON || format != "text"
			return oneOf(format, "text", "json", "evidence-json")
		})
	}
}

func hiddenFlag(flags *pflag.FlagSet, name string, set func(string) error) *pflag.Flag {
	flags.Func(name, "", set)
	flag := flags.Lookup(name)
	flag.Hidden = true
	return flag
}

func oneOf(value string, choices ...string) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return errors.New("choose from " + strings.Join(choices, ", "))
}

// newCheckUpdateCommand is for cron: it says nothing unless there is work for an agent, and exits 0 either way.
func newCheckUpdateCommand(app *cli.App) *cobra.Command {
	return &cobra.Command{
		Use: "check-update [DIR]", Short: "graphify's name for 'graph ingest --pending'",
		Example: "  graph check-update .", Hidden: true, Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			project, err := index.Locate(append(args, ".")[0], "")
			if errors.Is(err, index.ErrNoGraph) {
				return nil
			} else if err != nil {
				return err
			}
			options, err := project.ScanOptions()
			if err != nil {
				return err
			}
			return index.Read(cmd.Context(), project, app.ReadOptions(), func(g *graph.Graph) error {
				pending, err := memory.FindPending(cmd.Context(), g, options, query.DefaultLimit)
				if err != nil || len(pending.Unread.Items)+len(pending.Changed.Items) == 0 {
					return err
				}
				return app.Print(pending)
			})
		},
	}
}
