package rcon

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func wantEcho(t *testing.T, c *Client, command string) {
	t.Helper()
	if got, err := c.Exec(t.Context(), command); err != nil || got != command {
		t.Errorf("Exec(%.20q) = %.20q, %v; want it echoed", command, got, err)
	}
}

func wantError(t *testing.T, err error, targets ...error) {
	t.Helper()
	for _, target := range targets {
		if !errors.Is(err, target) {
			t.Errorf("got error %q, want it to match %q", err, target)
		}
	}
	if errors.Is(err, ErrNotSent) == errors.Is(err, ErrNoReply) {
		t.Errorf("error %q must match exactly one of ErrNotSent and ErrNoReply", err)
	}
}

func TestRepliesOfAnyLengthComeBackWhole(t *testing.T) {
	c := client(t, listen(t, vanilla(func(conn net.Conn, id int32, command string) {
		var char string
		var count int
		fmt.Sscan(command, &char, &count)
		reply(conn, id, strings.Repeat(char, count))
	})), password)
	for _, char := range []string{"a", "é", "♞", "👑"} {
		for _, count := range []int{0, 1, 2047, 2048, 2049, 4095, 4096, 4097, 8192, 20000} {
			got, err := c.Exec(t.Context(), fmt.Sprint(char, " ", count))
			if want := strings.Repeat(char, count); err != nil || got != want {
				t.Errorf("%d of %s: got %d bytes, %v; want %d", count, char, len(got), err, len(want))
			}
		}
	}
	if n := c.Connections(); n != 1 {
		t.Errorf("made %d connections, want 1", n)
	}
}

func TestConcurrentCallsGetTheirOwnReplies(t *testing.T) {
	c := client(t, listen(t, vanilla(reply)), password)
	var wg sync.WaitGroup
	for caller := range 8 {
		wg.Go(func() {
			for call := range 100 {
				wantEcho(t, c, fmt.Sprint(caller, call))
			}
		})
	}
	wg.Wait()
}

func TestCommandsThatTheServerCannotTakeAreNotSent(t *testing.T) {
	c := client(t, listen(t, vanilla(reply)), password)
	for command, want := range map[string]error{
		"":                        ErrInvalidCommand,
		"say a\x00b":              ErrInvalidCommand,
		strings.Repeat("x", 1447): ErrTooLong,
		strings.Repeat("é", 724):  ErrTooLong,
	} {
		_, err := c.Exec(t.Context(), command)
		wantError(t, err, ErrNotSent, want)
	}
	if n := c.Connections(); n != 0 {
		t.Errorf("made %d connections before there was anything to send", n)
	}
	wantEcho(t, c, strings.Repeat("x", 1446))
}

func TestABrokenExchangeCostsOneCommandAndIsNotResent(t *testing.T) {
	for name, misbehave := range map[string]func(net.Conn, int32){
		"hangs up":         func(conn net.Conn, _ int32) { conn.Close() },
		"half a packet":    func(conn net.Conn, id int32) { conn.Write(frame(id, 0, "abcdef")[:15]); conn.Close() },
		"another id":       func(conn net.Conn, id int32) { reply(conn, id+7, "stray") },
		"login revoked":    func(conn net.Conn, _ int32) { conn.Write(frame(-1, 2, "")) },
		"huge size":        func(conn net.Conn, _ int32) { conn.Write([]byte("\xff\xff\xff\x7f")) },
		"cut between two":  func(conn net.Conn, id int32) { reply(conn, id, strings.Repeat("x", 4096)); conn.Close() },
		"stray in between": func(conn net.Conn, id int32) { reply(conn, id, strings.Repeat("x", 4096)); reply(conn, id+7, "") },
	} {
		t.Run(name, func(t *testing.T) {
			var runs atomic.Int32
			c := client(t, listen(t, vanilla(func(conn net.Conn, id int32, command string) {
				if command != "bad" {
					reply(conn, id, command)
					return
				}
				runs.Add(1)
				misbehave(conn, id)
			})), password)
			_, err := c.Exec(t.Context(), "bad")
			wantError(t, err, ErrNoReply)
			wantEcho(t, c, "next")
			if runs.Load() != 1 || c.Connections() != 2 {
				t.Errorf("ran %d times over %d connections, want 1 and 2", runs.Load(), c.Connections())
			}
		})
	}
}

// stalling answers "slow" only once it is released, and calls arrived when that command comes in.
func stalling(t *testing.T, arrived func()) (address string, release func()) {
	released := make(chan struct{})
	return listen(t, vanilla(func(conn net.Conn, id int32, command string) {
		if command == "slow" {
			arrived()
			<-released
		}
		reply(conn, id, command)
	})), func() { close(released) }
}

func TestALateReplyIsNotGivenToTheNextCommand(t *testing.T) {
	address, release := stalling(t, func() {})
	c := client(t, address, password)
	wantEcho(t, c, "first")
	patient := c.timeout
	WithTimeout(20 * time.Millisecond)(c)
	_, err := c.Exec(t.Context(), "slow")
	wantError(t, err, ErrNoReply, os.ErrDeadlineExceeded)
	release()
	WithTimeout(patient)(c)
	wantEcho(t, c, "next")
}

func TestCancellingInterruptsACall(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	address, release := stalling(t, cancel)
	defer release()
	c := client(t, address, password)
	_, err := c.Exec(ctx, "slow")
	wantError(t, err, ErrNoReply, context.Canceled)
	_, err = c.Exec(ctx, "never")
	wantError(t, err, ErrNotSent, context.Canceled)
	wantEcho(t, c, "next")
}

func TestCloseInterruptsACallAndRefusesLaterOnes(t *testing.T) {
	var c *Client
	made := make(chan struct{})
	address, release := stalling(t, func() { <-made; c.Close() })
	defer release()
	c = client(t, address, password)
	close(made)
	_, err := c.Exec(t.Context(), "slow")
	wantError(t, err, ErrNoReply, ErrClosed)
	_, err = c.Exec(t.Context(), "later")
	wantError(t, err, ErrNotSent, ErrClosed)
}

func TestWrongPassword(t *testing.T) {
	_, err := client(t, listen(t, vanilla(reply)), "hunter2").Exec(t.Context(), "list")
	wantError(t, err, ErrNotSent, ErrWrongPassword)
	if strings.Contains(err.Error(), "hunter2") {
		t.Errorf("the error shows the password: %v", err)
	}
}

func TestWrongPort(t *testing.T) {
	for name, greeting := range map[string]string{
		"web server": "HTTP/1.1 400 Bad Request\r\n\r\n",
		"ssh":        "SSH-2.0-OpenSSH_9.2\r\n",
		"echo":       string(frame(0, 3, password)),
		"hangs up":   "",
	} {
		t.Run(name, func(t *testing.T) {
			_, err := client(t, listen(t, func(conn net.Conn) {
				conn.Read(make([]byte, 1460))
				io.WriteString(conn, greeting)
			}), password).Exec(t.Context(), "list")
			wantError(t, err, ErrNotSent, ErrNotRCON)
		})
	}
}

func TestBackoffFailsFastWithTheLastCause(t *testing.T) {
	for pause, wantDials := range map[time.Duration]int32{time.Hour: 1, 0: 3} {
		var dials atomic.Int32
		c := client(t, listen(t, func(conn net.Conn) {
			dials.Add(1)
			vanilla(reply)(conn)
		}), "wrong", WithBackoff(pause, pause))
		for range 3 {
			_, err := c.Exec(t.Context(), "list")
			wantError(t, err, ErrNotSent, ErrWrongPassword)
		}
		if dials.Load() != wantDials || c.Connections() != 0 {
			t.Errorf("pause %v: %d dials and %d logins, want %d and 0", pause, dials.Load(), c.Connections(), wantDials)
		}
	}
}

func TestBackoffDoublesUpToItsLimit(t *testing.T) {
	b := backoff{first: 2, longest: 10}
	var got []time.Duration
	for range 5 {
		b.fail(time.Time{}, io.EOF)
		got = append(got, b.until.Sub(time.Time{}))
	}
	if want := []time.Duration{2, 4, 8, 10, 10}; !slices.Equal(got, want) {
		t.Errorf("pauses are %v, want %v", got, want)
	}
}
