package cmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// describedGroups is how many groups of commands, the daily ones, get a line for each command.
const describedGroups = 3

// fitHelpToScreen replaces the root's list of commands, which cobra makes two screens long.
func fitHelpToScreen(root *cobra.Command) {
	usual := root.UsageFunc()
	root.SetUsageFunc(func(cmd *cobra.Command) error {
		if cmd != root {
			return usual(cmd)
		}
		_, err := fmt.Fprint(cmd.OutOrStderr(), overview(root))
		return err
	})
}

func overview(root *cobra.Command) string {
	var text strings.Builder
	text.WriteString("Examples:\n" + root.Example + "\n\n")
	for i, group := range root.Groups() {
		var entries []string
		for _, command := range root.Commands() {
			switch {
			case command.GroupID != group.ID || command.Hidden:
			case i < describedGroups:
				entries = append(entries, fmt.Sprintf("\n  %-10s %s", command.Name(), command.Short))
			default:
				entries = append(entries, "  "+command.Name())
			}
		}
		text.WriteString(group.Title + strings.Join(entries, "") + "\n")
	}
	text.WriteString("\nSee also 'graph COMMAND --help', 'graph completion' and 'graph --version'.\n")
	return text.String()
}

// showUseOnBadArguments makes a command that is given too few or too many arguments say which it takes.
func showUseOnBadArguments(cmd *cobra.Command) {
	for _, child := range cmd.Commands() {
		showUseOnBadArguments(child)
	}
	if check := cmd.Args; check != nil && !cmd.HasSubCommands() {
		cmd.Args = func(cmd *cobra.Command, args []string) error {
			if check(cmd, args) != nil {
				return fmt.Errorf("wrong number of arguments: the form is %s", cmd.UseLine())
			}
			return nil
		}
	}
}
