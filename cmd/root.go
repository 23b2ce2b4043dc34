package cmd

import (
	"github.com/spf13/cobra"

	"graph/cmd/agent"
	"graph/cmd/ask"
	"graph/cmd/build"
	"graph/cmd/check"
	"graph/cmd/cli"
	"graph/cmd/remember"
	"graph/cmd/share"
)

func newRootCommand(app *cli.App) *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "graph [DIR]",
		Short: "Build a symbol graph of a repository, and ask it questions",
		Example: `  graph .                              build the graph into graphify-out/
  graph query "how are retries done"   find the code that answers a question
  graph . --update --no-viz            catch up with what changed`,
		Version:                    cli.Version(),
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
	}
	build.ByDefault(app, root)
	fitHelpToScreen(root)
	root.SetIn(app.Stdin)
	root.SetOut(app.Stdout)
	root.SetErr(app.Stderr)

	addGroup(root, "Build", build.Commands(app))
	addGroup(root, "Ask", ask.Commands(app))
	addGroup(root, "Check a change", check.Commands(app))
	addGroup(root, "Remember", remember.Commands(app))
	addGroup(root, "See and share", share.Commands(app))
	addGroup(root, "Work with agents", agent.Commands(app))
	acceptGraphify(app, root)
	showUseOnBadArguments(root)
	return root
}

// addGroup registers commands under one heading of the help, in this order.
func addGroup(root *cobra.Command, title string, commands []*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}
