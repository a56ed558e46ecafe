package rcon_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"chessuhc/rcon"
)

func Example() {
	client := rcon.New("127.0.0.1:25575", "password", rcon.WithTimeout(5*time.Second))
	defer client.Close()

	switch reply, err := client.Exec(context.Background(), "list"); {
	case errors.Is(err, rcon.ErrNotSent):
		log.Print("it did not run, so it is safe to try again: ", err)
	case err != nil:
		log.Print("it may or may not have run: ", err)
	default:
		fmt.Println(reply)
	}
}
