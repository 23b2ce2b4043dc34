package agent

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"graph/agents/catalog"
	"graph/agents/flow"
	"graph/cmd/cli"
)

func newFlowCommand(app *cli.App) *cobra.Command {
	return cli.CommandGroup(&cobra.Command{
		Use:   "flow",
		Short: "Start, follow and gate the items of a workflow",
		Long: `Start, follow and gate the items of a workflow. An item's state is read from its
artifacts each time. 'graph install --kit' installs the agents that write them.`,
		Example: `  graph flow new spec login
  graph flow next login
  graph flow gate login developer`,
	},
		newFlowNewCommand(app),
		flowReader(app, &cobra.Command{
			Use: "status [ID]", Short: "Show an item's progress, or list all items", Args: cobra.MaximumNArgs(1),
			Example: "  graph flow status\n  graph flow status login --json",
		}, func(item *flow.Item, _ []string) (cli.Texter, error) { return item, nil }),
		flowReader(app, &cobra.Command{
			Use: "next ID", Short: "Say whose turn it is, and what they must write", Args: cobra.ExactArgs(1),
			Example: "  graph flow next login",
		}, func(item *flow.Item, _ []string) (cli.Texter, error) { return item.Next(), nil }),
		flowReader(app, &cobra.Command{
			Use: "gate ID ROLE", Short: "Exit 1, with the reason, unless a role may act", Args: cobra.ExactArgs(2),
			Example: "  graph flow gate login developer\n  graph flow gate login done   in CI: has every step passed?",
		}, func(item *flow.Item, args []string) (cli.Texter, error) { return item.Gate(args[1]) }),
		newFlowRegistryCommand(app),
	)
}

// flowReader completes a command about the item that its first argument names. With none it lists them all.
func flowReader(app *cli.App, cmd *cobra.Command, ask func(*flow.Item, []string) (cli.Texter, error)) *cobra.Command {
	app.JSONFlag(cmd)
	return inWorkspace(app, cmd, func(root string, args []string) error {
		board := flow.Load(root)
		if len(args) == 0 {
			return app.Print(board)
		}
		item, err := board.Find(args[0])
		if err != nil {
			return err
		}
		result, err := ask(item, args)
		if err != nil {
			return err
		}
		return app.Print(result)
	})
}

func newFlowNewCommand(app *cli.App) *cobra.Command {
	var settings []string
	cmd := &cobra.Command{
		Use:   "new KIT ID",
		Short: "Scaffold a spec, feature or task",
		Example: `  graph flow new spec login --set 'title=Log in by e-mail'
  graph flow new harness api --set owns=api,tests/api --set depends_on=schema`,
		Args: cobra.ExactArgs(2),
	}
	cmd.Flags().StringArrayVar(&settings, "set", nil, "set a `field=value` of the card")
	app.JSONFlag(cmd)
	return inWorkspace(app, cmd, func(root string, args []string) error {
		workflow, err := catalog.FindWorkflow(args[0])
		if err != nil {
			return cli.UsageError(err)
		}
		fields := map[string][]string{}
		for _, setting := range settings {
			name, value, ok := strings.Cut(setting, "=")
			if !ok {
				return cli.UsageErrorf("--set takes field=value, not %q", setting)
			}
			fields[name] = append(fields[name], value)
		}
		item, err := flow.Load(root).New(workflow, args[1], fields, time.Now())
		if err != nil {
			return err
		}
		return app.Print(item.Next())
	})
}

func newFlowRegistryCommand(app *cli.App) *cobra.Command {
	return inWorkspace(app, &cobra.Command{
		Use:     "registry [KIT]",
		Short:   "Write the table of a kit's items, or of each kit that has some",
		Example: "  graph flow registry spec",
		Args:    cobra.MaximumNArgs(1),
	}, func(root string, kits []string) error {
		board := flow.Load(root)
		if len(kits) == 0 {
			for _, item := range board.Items {
				kits = append(kits, item.Kit)
			}
		}
		if len(kits) == 0 {
			return errors.New(board.Text())
		}
		for _, kit := range slices.Compact(kits) {
			workflow, err := catalog.FindWorkflow(kit)
			if err != nil {
				return cli.UsageError(err)
			}
			if err := board.WriteRegistry(workflow); err != nil {
				return err
			}
			if _, err := fmt.Fprintln(app.Stdout, workflow.Registry); err != nil {
				return err
			}
		}
		return nil
	})
}
