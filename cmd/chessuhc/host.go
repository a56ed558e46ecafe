package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strconv"

	"github.com/spf13/cobra"

	"chessuhc/internal/api"
	"chessuhc/internal/setup/config"
)

// daemonFlag adds --config to cmd, and returns the way to reach the daemon that runs on it.
func daemonFlag(cmd *cobra.Command) func() (*api.Client, error) {
	find := configFlag(cmd)
	return func() (*api.Client, error) {
		path, err := find()
		if err != nil {
			return nil, err
		}
		dir, err := config.Folder(path)
		if err != nil {
			return nil, err
		}
		client, err := api.Connect(dir)
		// A daemon whose config has been deleted must still be reachable, so this is only a hint.
		if _, missing := os.Stat(path); err != nil && errors.Is(missing, fs.ErrNotExist) {
			return nil, fmt.Errorf("there is no %s; give --config the file that 'chessuhc run' uses", path)
		}
		return client, err
	}
}

// hostCommand makes cmd send the API command of the same name. Fill, if not nil, reads the arguments into it.
func hostCommand(cmd *cobra.Command, fill func(c *api.Command, args []string) error) *cobra.Command {
	if cmd.Args == nil {
		cmd.Args = cobra.NoArgs
	}
	connect := daemonFlag(cmd)
	cmd.ValidArgsFunction = completeArgs(connect)
	cmd.SetFlagErrorFunc(explainNegative)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c := api.Command{Name: cmd.Name()}
		if fill != nil {
			if err := fill(&c, args); err != nil {
				return err
			}
		}
		client, err := connect()
		if err != nil {
			return err
		}
		reply, err := client.Do(cmd.Context(), c)
		if err != nil {
			return err
		}
		fmt.Fprintln(cmd.OutOrStdout(), reply.Message)
		for _, warning := range reply.Warnings {
			fmt.Fprintln(cmd.ErrOrStderr(), "warning:", warning)
		}
		return nil
	}
	return cmd
}

var digitFlag = regexp.MustCompile(`^unknown shorthand flag: '\d' in (\S+)`)

// explainNegative rewords the complaint about a negative number, which is taken for a flag.
func explainNegative(_ *cobra.Command, err error) error {
	if m := digitFlag.FindStringSubmatch(err.Error()); m != nil {
		return misusef("%s is negative; give a whole number from 0 up", m[1])
	}
	return err
}

func wholeNumber(name, text string) (int, error) {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0, misusef("%s must be a whole number from 0 up, not %q", name, text)
	}
	return int(n), nil
}

func newStart() *cobra.Command {
	return hostCommand(&cobra.Command{
		Use: "start", Short: "Open the lobby, and start generating the board", Example: "  chessuhc start",
	}, nil)
}

func newAdd() *cobra.Command {
	return hostCommand(&cobra.Command{
		Use: "add ROLE N", Short: "Set how many of a role are dealt; 0 removes it",
		Example: "  chessuhc add white_pawn 3\n  chessuhc add dame_noire 1", Args: cobra.ExactArgs(2),
	}, func(c *api.Command, args []string) (err error) {
		c.Role = args[0]
		c.Count, err = wholeNumber("N", args[1])
		return err
	})
}

func newRolegive() *cobra.Command {
	return hostCommand(&cobra.Command{
		Use: "rolegive", Short: "Deal the roles and begin the game", Example: "  chessuhc rolegive",
	}, nil)
}

func newTimer() *cobra.Command {
	return hostCommand(&cobra.Command{
		Use: "timer SECONDS", Short: "Set the game clock", Example: "  chessuhc timer 2400   # 40 minutes", Args: cobra.ExactArgs(1),
	}, func(c *api.Command, args []string) (err error) {
		c.Seconds, err = wholeNumber("SECONDS", args[0])
		return err
	})
}

func newStop() *cobra.Command {
	return hostCommand(&cobra.Command{
		Use: "stop", Short: "End the game with no winner, and take back all that it did", Example: "  chessuhc stop",
	}, nil)
}
