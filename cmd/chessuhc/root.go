package main

import (
	"slices"

	"github.com/spf13/cobra"
)

func newRoot() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:           "chessuhc",
		Short:         "Referee Chess UHC beside an unmodded Minecraft Java server",
		Example:       "  chessuhc demo\n  chessuhc init path/to/server",
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	group := func(id, title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: id, Title: title})
		for _, cmd := range commands {
			cmd.GroupID = id
			root.AddCommand(cmd)
		}
	}
	group("host", "For hosts:", slices.Concat(
		[]*cobra.Command{newDemo(), newInit(), newRun(), newDoctor()},
		hostCommands(false),
		[]*cobra.Command{newStatus(), newReplay(), newSeason(), newDatapack(), newWorld(), newUninstall(), newCheck()})...)
	group("referee", "For referees:", hostCommands(true)...)
	group("author", "For card authors and developers:", newPractice(), newScenario(), newLog(), newBench())
	return root
}

// adoptBuiltins gives Cobra's own commands an example, and makes `help nonsense`
// and `completion nonsense` misuse. Cobra lets both succeed.
func adoptBuiltins(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = "  chessuhc help revive"
			cmd.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		case "completion":
			cmd.Example = "  source <(chessuhc completion bash)\n  chessuhc completion zsh --help   # how to keep it"
			// Arguments are checked only for a command that runs.
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
}
