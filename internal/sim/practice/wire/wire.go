// Package wire is the server's side of RCON, with vanilla's framing and limits.
// What a command does is left to the handler.
package wire

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"net"
	"strings"
	"sync"
	"time"
	"unicode/utf16"
)

const (
	readSize     = 1460 // one read must hold one whole packet
	fragmentSize = 4096 // in UTF-16 code units

	typeReply   = 0
	typeCommand = 2 // also the reply to a login
	typeLogin   = 3
)

// Config says how a Listener behaves. Its functions are called from several goroutines.
type Config struct {
	Password string
	// Run executes a command. If ok is false the connection is closed with no reply.
	Run func(command string) (reply string, ok bool)
	// Arrive may hold up what one read brought. If it reports false, that came in two and the connection is closed.
	Arrive func(size int) (whole bool)
	// Packet is told of each well-formed request but a login.
	Packet func()
	Log    func(thread, message string)
}

// Listener serves RCON clients.
type Listener struct {
	Config
	socket  *net.TCPListener
	running sync.WaitGroup

	mu      sync.Mutex
	clients map[*net.TCPConn]bool // nil once closed
}

// Listen takes a loopback port; 0 picks a free one. Clients wait until Start.
func Listen(port int, config Config) (*Listener, error) {
	socket, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port})
	if err != nil {
		return nil, err
	}
	return &Listener{Config: config, socket: socket, clients: map[*net.TCPConn]bool{}}, nil
}

// Start begins to serve.
func (l *Listener) Start() { l.running.Go(l.accept) }

// Addr returns the host and port to dial.
func (l *Listener) Addr() string { return l.socket.Addr().String() }

// Close drops every client. A command that is running still finishes: see Wait.
func (l *Listener) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	_ = l.socket.Close()
	for conn := range l.clients {
		// A reply that is being written may still go out, as that of `stop` does.
		_ = conn.CloseRead()
		_ = conn.SetDeadline(time.Now().Add(time.Second))
	}
	l.clients = nil
}

// Wait returns once a closed listener's goroutines have ended.
func (l *Listener) Wait() { l.running.Wait() }

func (l *Listener) accept() {
	for {
		conn, err := l.socket.AcceptTCP()
		if err != nil {
			return
		}
		l.mu.Lock()
		if l.clients == nil {
			_ = conn.Close()
		} else {
			l.clients[conn] = true
			l.running.Go(func() { l.serve(conn) })
		}
		l.mu.Unlock()
	}
}

func (l *Listener) serve(conn *net.TCPConn) {
	const thread = "RCON Client /127.0.0.1"
	l.Log("RCON Listener #1", "Thread "+thread+" started")
	c := client{Config: l.Config, conn: conn}
	for buffer := make([]byte, readSize); ; {
		n, err := conn.Read(buffer)
		if err != nil || !l.Arrive(n) || !c.handle(buffer[:n]) {
			break
		}
	}
	_ = conn.Close()
	l.mu.Lock()
	delete(l.clients, conn)
	l.mu.Unlock()
	l.Log(thread+" #2", "Thread "+thread+" shutting down")
}

type client struct {
	Config
	conn     net.Conn
	loggedIn bool
}

// handle answers what one read brought, and reports whether to keep the connection.
func (c *client) handle(packet []byte) bool {
	if len(packet) < 12 || int(binary.LittleEndian.Uint32(packet)) != len(packet)-4 {
		return false
	}
	id, kind := int32(binary.LittleEndian.Uint32(packet[4:])), binary.LittleEndian.Uint32(packet[8:])
	body, _, _ := bytes.Cut(packet[12:], []byte{0})
	if kind == typeLogin {
		if c.loggedIn = string(body) == c.Password; !c.loggedIn {
			id = -1
		}
		return c.send(id, typeCommand, "")
	}
	c.Packet()
	switch {
	case kind != typeCommand:
		return c.reply(id, fmt.Sprintf("Unknown request %x", kind))
	case !c.loggedIn:
		return c.send(-1, typeCommand, "")
	}
	reply, ok := c.Run(strings.ToValidUTF8(string(body), "\uFFFD"))
	return ok && c.reply(id, reply)
}

func (c *client) reply(id int32, text string) bool {
	for _, fragment := range split(text) {
		if !c.send(id, typeReply, fragment) {
			return false
		}
	}
	return true
}

// split cuts text every 4096 UTF-16 units. Each half of a surrogate pair that is cut becomes '?'.
func split(text string) (fragments []string) {
	start, units, head := 0, 0, ""
	for i, r := range text {
		if units == fragmentSize {
			fragments = append(fragments, head+text[start:i])
			start, units, head = i, 0, ""
		}
		if units += utf16.RuneLen(r); units > fragmentSize {
			fragments = append(fragments, head+text[start:i]+"?")
			start, units, head = i+len(string(r)), 1, "?"
		}
	}
	return append(fragments, head+text[start:])
}

func (c *client) send(id int32, kind uint32, body string) bool {
	packet := binary.LittleEndian.AppendUint32(make([]byte, 0, len(body)+14), uint32(len(body)+10))
	packet = binary.LittleEndian.AppendUint32(packet, uint32(id))
	packet = binary.LittleEndian.AppendUint32(packet, kind)
	_, err := c.conn.Write(append(append(packet, body...), 0, 0))
	return err == nil
}
