package main

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"chessuhc/logwatch"
)

func newLog() *cobra.Command {
	return &cobra.Command{
		Use:   "log FILE",
		Short: "Show the events that the daemon reads in a server log",
		Long: "Print one line of JSON for each start, stop, join, leave, death and trigger in FILE.\n" +
			"FILE may be gzipped, or - for standard input.",
		Example: "  chessuhc log logs/latest.log\n  chessuhc log logs/2026-12-24-1.log.gz",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			in := cmd.InOrStdin()
			if args[0] != "-" {
				file, err := os.Open(args[0])
				if err != nil {
					return err
				}
				defer file.Close()
				in = file
			}
			// A read from a pipe cannot be interrupted, so Ctrl-C leaves it behind.
			done := make(chan error, 1)
			go func() { done <- printLog(cmd.OutOrStdout(), in) }()
			select {
			case <-cmd.Context().Done():
				return nil
			case err := <-done:
				if err != nil {
					return fmt.Errorf("%s: %w", args[0], err)
				}
				return nil
			}
		},
	}
}

type logLine struct {
	Line      int           `json:"line"`
	Kind      logwatch.Kind `json:"kind"`
	Player    string        `json:"player,omitempty"`
	Killer    string        `json:"killer,omitempty"`
	Objective string        `json:"objective,omitempty"`
	Op        logwatch.Op   `json:"op,omitempty"`
	Value     *int          `json:"value,omitempty"` // "set 0" has one, and a bare trigger has none
}

func printLog(out io.Writer, in io.Reader) error {
	in, err := gunzipped(in)
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	var writeErr error
	err = logwatch.Scan(in, func(number int, ev logwatch.Event) bool {
		line := logLine{Line: number, Kind: ev.Kind, Player: ev.Player, Killer: ev.Killer, Objective: ev.Objective, Op: ev.Op}
		if ev.Op == logwatch.Set || ev.Op == logwatch.Add {
			line.Value = &ev.Value
		}
		writeErr = encoder.Encode(line)
		return writeErr == nil
	})
	return cmp.Or(err, writeErr)
}

// gunzipped goes by content rather than by name, so that it serves for a pipe too.
func gunzipped(in io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(in)
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		return gzip.NewReader(buffered)
	}
	return buffered, nil
}
