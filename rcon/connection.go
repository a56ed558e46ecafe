package rcon

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"os"
	"strings"
	"time"
	"unicode/utf16"

	gorcon "github.com/gorcon/rcon"
)

const (
	// The server cuts a reply every 4096 UTF-16 units, each up to 3 bytes on the wire.
	fragmentUnits = 4096
	maxPacket     = 3*fragmentUnits + gorcon.MinPacketSize
	// The server answers a type that it does not know, and runs nothing.
	typeUnknown = 200
)

// connection is one logged-in socket. It uses gorcon for the login and for
// packets, but not gorcon's Execute, which reads a single fragment, gives every
// command the same id and refuses commands that the server takes.
type connection struct {
	socket net.Conn
	reader *bufio.Reader
	lastID int32
}

func dial(ctx context.Context, deadline time.Time, address, password string) (*connection, error) {
	if len(password) > MaxCommand {
		return nil, fmt.Errorf("the password is %w: the server takes %d bytes", ErrTooLong, MaxCommand)
	}
	dialer := net.Dialer{Deadline: deadline}
	socket, err := dialer.DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; is the server running, with enable-rcon=true and this rcon.port?", explain(ctx, err))
	}
	c := &connection{socket: socket, reader: bufio.NewReader(socket)}
	if err := c.withDeadline(ctx, deadline, func() error { return c.login(password) }); err != nil {
		c.close()
		return nil, err
	}
	return c, nil
}

func (c *connection) login(password string) error {
	_, err := gorcon.Open(&loginConn{Conn: c.socket, from: c}, password, gorcon.SetDeadline(0))
	switch {
	case err == nil:
		return nil
	case errors.Is(err, gorcon.ErrAuthFailed):
		return ErrWrongPassword
	case errors.Is(err, ErrNotRCON), errors.Is(err, gorcon.ErrInvalidAuthResponse), errors.Is(err, gorcon.ErrInvalidPacketID):
		return ErrNotRCON
	}
	// The game's own port hangs up or stays silent, but so does a server that is going down.
	return fmt.Errorf("no answer to the login (%w): either the server is stopping, or this is %w", innermost(err), ErrNotRCON)
}

// loginConn lets gorcon read only whole packets of a sane size. Left alone it
// believes any size field, so that "HTTP" asks for a gigabyte.
type loginConn struct {
	net.Conn
	from    *connection
	pending bytes.Buffer
}

func (r *loginConn) Read(p []byte) (int, error) {
	if r.pending.Len() == 0 {
		packet, err := r.from.read()
		if err != nil {
			return 0, err
		}
		if _, err := packet.WriteTo(&r.pending); err != nil {
			return 0, err
		}
	}
	return r.pending.Read(p)
}

func (c *connection) exec(ctx context.Context, deadline time.Time, command string) (reply string, err error) {
	err = c.withDeadline(ctx, deadline, func() error {
		reply, err = c.roundTrip(command)
		return err
	})
	return reply, err
}

// withDeadline runs exchange under the deadline. If ctx ends first, it closes the connection.
func (c *connection) withDeadline(ctx context.Context, deadline time.Time, exchange func() error) error {
	if err := c.socket.SetDeadline(deadline); err != nil {
		return err
	}
	defer context.AfterFunc(ctx, c.close)()
	return explain(ctx, exchange())
}

func (c *connection) roundTrip(command string) (string, error) {
	id, err := c.send(gorcon.SERVERDATA_EXECCOMMAND, command)
	if err != nil {
		return "", err
	}
	first, err := c.readReply(id, id)
	if err != nil {
		return "", err
	}
	if units(first.Body()) < fragmentUnits {
		return first.Body(), nil
	}

	// Nothing marks the last fragment, so ask for something whose answer must
	// follow it. Sent any sooner, that request could share a read with the
	// command, and the server would hang up.
	end, err := c.send(typeUnknown, "")
	if err != nil {
		return "", err
	}
	var reply strings.Builder
	for packet := first; packet.ID != end; {
		reply.WriteString(packet.Body())
		if packet, err = c.readReply(id, end); err != nil {
			return "", err
		}
	}
	return reply.String(), nil
}

// send writes a packet under a fresh id, in the single write that the server needs.
func (c *connection) send(kind int32, body string) (id int32, err error) {
	c.lastID = c.lastID%math.MaxInt32 + 1 // never -1, the refusal, or 0, the login
	_, err = gorcon.NewPacket(kind, c.lastID, body).WriteTo(c.socket)
	return c.lastID, err
}

func (c *connection) readReply(id, orID int32) (*gorcon.Packet, error) {
	packet, err := c.read()
	if err == nil && packet.ID != id && packet.ID != orID {
		return nil, fmt.Errorf("got the answer to request %d while waiting for %d", packet.ID, id)
	}
	return packet, err
}

func (c *connection) read() (*gorcon.Packet, error) {
	field, err := c.reader.Peek(4)
	if err != nil {
		return nil, err
	}
	if size := int32(binary.LittleEndian.Uint32(field)); size < gorcon.MinPacketSize || size > maxPacket {
		return nil, ErrNotRCON
	}
	var packet gorcon.Packet
	if _, err := packet.ReadFrom(c.reader); err != nil {
		return nil, innermost(err)
	}
	return &packet, nil
}

func (c *connection) close() { _ = c.socket.Close() } // nothing is buffered, so nothing can be lost

// units is the length of s as Java counts it.
func units(s string) (n int) {
	for _, r := range s {
		n += utf16.RuneLen(r)
	}
	return n
}

// explain replaces the symptom of an interrupted exchange with its cause.
func explain(ctx context.Context, err error) error {
	switch {
	case err != nil && ctx.Err() != nil:
		return context.Cause(ctx)
	case errors.Is(err, ErrNotRCON):
		return err
	case errors.Is(err, os.ErrDeadlineExceeded):
		return os.ErrDeadlineExceeded
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("the server hung up (%w)", err)
	}
	return err
}

// innermost strips the prefixes that gorcon and net add to an error.
func innermost(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
