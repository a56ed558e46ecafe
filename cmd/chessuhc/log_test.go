package main

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"
)

func TestLogPrintsEventsFromPlainAndGzippedInput(t *testing.T) {
	const log = `[10:00:00] [Server thread/INFO]: <Mara> Teo drowned
[10:00:01] [Server thread/INFO]: Mara was slain by Teo
[10:00:02] [Server thread/INFO]: [Teo: Triggered [chess]]
[10:00:03] [Server thread/INFO]: [Teo: Triggered [chess] (set value to 0)]`
	const want = `{"line":2,"kind":"death","player":"Mara","killer":"Teo"}
{"line":3,"kind":"trigger","player":"Teo","objective":"chess","op":"simple"}
{"line":4,"kind":"trigger","player":"Teo","objective":"chess","op":"set","value":0}
`
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	w.Write([]byte(log))
	w.Close()

	run := func(input string) (string, error) {
		var out strings.Builder
		root := newRoot()
		root.SetArgs([]string{"log", "-"})
		root.SetIn(strings.NewReader(input))
		root.SetOut(&out)
		err := root.Execute()
		return out.String(), err
	}
	for _, input := range []string{log, packed.String()} {
		if got, err := run(input); err != nil || got != want {
			t.Errorf("got %v and\n%swant\n%s", err, got, want)
		}
	}
	if _, err := run(packed.String()[:40]); err == nil {
		t.Error("half a gzip file gave no error")
	}
}
