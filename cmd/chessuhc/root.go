package main

import "github.com/spf13/cobra"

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
	group("host", "For hosts:", newDemo(), newInit(), newRun(), newDoctor(), newStart(), newSuggest(), newAdd(), newRolegive(), newStatus(), newStop(), newReplay(), newDatapack(), newWorld(), newUninstall(), newCheck())
	group("referee", "For referees:", append(refereeCommands(), newTimer())...)
	group("author", "For card authors and developers:", newPractice(), newScenario(), newLog(), newBench())
	return root
}
