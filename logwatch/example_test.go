package logwatch_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"chessuhc/logwatch"
)

func ExampleFollow() {
	dir, err := os.MkdirTemp("", "logs")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "latest.log")

	follower := logwatch.Follow(path) // the log need not exist yet
	defer follower.Close()

	// The server logs a line of chat that poses as a death, and then a real one.
	os.WriteFile(path, []byte(`[10:00:00] [Server thread/INFO]: <Mara> Teo drowned
[10:00:01] [Server thread/INFO]: Mara was slain by Teo
`), 0o644)

	event := <-follower.Events()
	fmt.Println(event.Kind, event.Player, event.Killer)
	// Output: death Mara Teo
}
