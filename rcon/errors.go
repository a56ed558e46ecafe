package rcon

import "errors"

// Every error from Exec matches exactly one of these two under errors.Is.
var (
	// ErrNotSent means that the server certainly did not run the command.
	ErrNotSent = errors.New("rcon: command not sent")
	// ErrNoReply means that the command may or may not have run. Send it again
	// only if running it twice does no harm.
	ErrNoReply = errors.New("rcon: no reply")
)

// These causes can come with ErrNotSent.
var (
	// ErrWrongPassword means that the server refused the login.
	ErrWrongPassword = errors.New("wrong password; use rcon.password from server.properties, and restart the server if that has changed")
	// ErrNotRCON means that something else answers on the port. It comes with
	// ErrNoReply when the nonsense starts after the login.
	ErrNotRCON = errors.New("not an RCON port; use rcon.port from server.properties (25575 by default), not the port that players join")
	// ErrTooLong means that the command or the password is over MaxCommand bytes.
	ErrTooLong = errors.New("too long")
	// ErrInvalidCommand means that the command is empty or holds a NUL byte.
	ErrInvalidCommand = errors.New("a command cannot be empty or hold a NUL byte")
	// ErrClosed means that Close has been called.
	ErrClosed = errors.New("the client is closed")
)
