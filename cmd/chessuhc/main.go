// Command chessuhc referees Chess UHC beside an unmodded Minecraft Java server.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"chessuhc/internal/minecraft/mc"
)

func main() {
	cobra.MousetrapHelpText = "" // or else Cobra refuses to run from Explorer
	if mousetrap.StartedByExplorer() {
		program, _ := os.Executable() // without it, only the working folder is searched
		os.Exit(window{os.Stdin, os.Stdout, execute}.open(program, os.Args[1:]))
	}
	os.Exit(execute(os.Args[1:]))
}

// execute returns 0 on success, 1 on a refusal or a finding, and 2 on misuse.
func execute(args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second Ctrl-C kills the program, in case the clean end hangs.
	context.AfterFunc(ctx, stop)

	root := newRoot()
	root.SetArgs(args)
	adoptBuiltins(root)
	// Whatever fails before a command starts to run is a mistake on the command line, except a server too old to play on.
	running := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		running = err == nil
		return err
	}
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, "chessuhc:", err)
	if !running && !errors.Is(err, mc.ErrTooOld) || errors.As(err, new(misuse)) {
		fmt.Fprintf(os.Stderr, "Run '%s --help' for usage.\n", cmd.CommandPath())
		return 2
	}
	return 1
}

// misuse is a mistake on the command line that a command finds itself.
type misuse struct{ error }

func misusef(format string, args ...any) error { return misuse{fmt.Errorf(format, args...)} }
