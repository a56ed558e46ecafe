package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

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
		if err == nil {
			err = runsOn(client, path)
		}
		return client, err
	}
}

// runsOn keeps a command for one config file away from the daemon of another in the same folder.
func runsOn(client *api.Client, path string) error {
	theirs := filepath.Join(filepath.Dir(path), client.Config())
	if client.Config() == "" || theirs == filepath.Clean(path) {
		return nil
	}
	a, _ := os.Stat(path) // a missing file is the same as no other
	if b, _ := os.Stat(theirs); os.SameFile(a, b) {
		return nil
	}
	return fmt.Errorf("%w on %s. The one in that folder runs on %s; give that to --config", api.ErrNotRunning, path, theirs)
}

// hostCommands returns either the referee's tools or the other rows of api.Specs.
func hostCommands(referee bool) (commands []*cobra.Command) {
	for _, spec := range api.Specs {
		if spec.Short != "" && spec.Referee == referee {
			commands = append(commands, hostCommand(spec))
		}
	}
	return commands
}

// withoutDaemon holds the commands that also work from the files alone. Each is given the error that it may make good.
var withoutDaemon = map[string]func(cmd *cobra.Command, c api.Command, err error) error{"suggest": suggestAlone, "preset": presetAlone}

func hostCommand(spec api.Spec) *cobra.Command {
	cmd := &cobra.Command{
		Use: strings.TrimSpace(spec.Name + " " + spec.Usage()), Short: spec.Short, Long: spec.Long, Args: argCount(spec.Arity()),
		Example: "  chessuhc " + strings.ReplaceAll(cmp.Or(spec.Example, spec.Name), "\n", "\n  chessuhc "),
	}
	var flags api.Command
	for _, flag := range spec.Flags {
		cmd.Flags().BoolVar(flag.Field(&flags), flag.Name, false, flag.Help)
	}
	connect := daemonFlag(cmd)
	cmd.ValidArgsFunction = completeArgs(connect)
	cmd.SetFlagErrorFunc(explainNegative)
	if slices.ContainsFunc(spec.Args, func(arg api.Arg) bool { return arg.Rest }) {
		cmd.SetFlagErrorFunc(explainDash)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c, err := spec.Parse(args)
		if err != nil {
			return misuse{err}
		}
		switch {
		case c.Name == "suggest" && len(args) > 0 && c.Count == 0:
			return misusef("N must be from 4 to 100; leave it out for the players connected")
		case c.Name == "preset" && c.Action != api.ListPresets && (c.Preset == "" || c.Action != api.SavePreset && c.Action != api.LoadPreset):
			return misusef("type preset list, preset save NAME or preset load NAME")
		}
		for _, flag := range spec.Flags {
			*flag.Field(&c) = *flag.Field(&flags)
		}
		if err = send(cmd, connect, c); err != nil && withoutDaemon[c.Name] != nil {
			return withoutDaemon[c.Name](cmd, c, err)
		}
		return err
	}
	return cmd
}

func argCount(fewest, most int) cobra.PositionalArgs {
	switch most {
	case 0:
		return cobra.NoArgs
	case math.MaxInt:
		return cobra.MinimumNArgs(fewest)
	case fewest:
		return cobra.ExactArgs(most)
	}
	return cobra.RangeArgs(fewest, most)
}

func send(cmd *cobra.Command, connect func() (*api.Client, error), c api.Command) error {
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

var digitFlag = regexp.MustCompile(`^unknown shorthand flag: '\d' in (\S+)`)

// explainNegative rewords the complaint about a negative number, which is taken for a flag.
func explainNegative(_ *cobra.Command, err error) error {
	if m := digitFlag.FindStringSubmatch(err.Error()); m != nil {
		return misusef("%s is negative; give a whole number from 0 up", m[1])
	}
	return err
}

// explainDash does the same for free text.
func explainDash(_ *cobra.Command, err error) error {
	return misusef("%v; if that is part of the text, put -- before the text", err)
}
