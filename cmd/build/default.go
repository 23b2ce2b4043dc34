package build

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"graph/cmd/cli"
)

// ByDefault makes `graph DIR` a build. Its flags are left to the help of `graph build`.
func ByDefault(app *cli.App, root *cobra.Command) {
	flags := addBuildFlags(app, root)
	root.Flags().VisitAll(func(flag *pflag.Flag) { flag.Hidden = true })
	root.Args = folderOrTypo
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args)+cmd.Flags().NFlag() == 0 {
			return cmd.Help()
		}
		return buildAt(app, cmd, args, flags)
	}
}

// folderOrTypo takes a bare word that names nothing on disk for a mistyped command.
func folderOrTypo(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	word := args[0]
	if _, err := os.Lstat(word); err == nil || strings.ContainsAny(word, `/\.`) {
		return cobra.MaximumNArgs(1)(root, args)
	}
	if near := root.SuggestionsFor(word); len(near) > 0 {
		return fmt.Errorf("%q is neither a command nor a folder; did you mean %q?", word, near[0])
	}
	return fmt.Errorf("%q is neither a command nor a folder", word)
}
