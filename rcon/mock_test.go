package rcon

import (
	"encoding/binary"
	"fmt"
	"net"
	"slices"
	"sync"
	"testing"
	"unicode/utf16"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const password = "s3cret"

// listen serves each connection on a loopback port until the test ends.
func listen(t *testing.T, serve func(net.Conn)) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	var wg sync.WaitGroup
	wg.Go(func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			wg.Go(func() {
				defer conn.Close()
				serve(conn)
			})
		}
	})
	t.Cleanup(func() {
		listener.Close()
		wg.Wait()
	})
	return listener.Addr().String()
}

// vanilla frames requests as strictly as Mojang's server: one read of 1460
// bytes must hold exactly one packet. It shares no code with the client.
func vanilla(run func(conn net.Conn, id int32, command string)) func(net.Conn) {
	return func(conn net.Conn) {
		loggedIn := false
		for buf := make([]byte, 1460); ; {
			n, err := conn.Read(buf)
			if err != nil || n < 14 || int(binary.LittleEndian.Uint32(buf)) != n-4 {
				return
			}
			id, kind := int32(binary.LittleEndian.Uint32(buf[4:])), binary.LittleEndian.Uint32(buf[8:])
			body := string(buf[12 : n-2])
			switch {
			case kind == 3 && body == password:
				loggedIn = true
				conn.Write(frame(id, 2, ""))
			case kind == 3, kind == 2 && !loggedIn:
				conn.Write(frame(-1, 2, ""))
			case kind == 2:
				run(conn, id, body)
			default:
				reply(conn, id, fmt.Sprintf("Unknown request %x", kind))
			}
		}
	}
}

// reply sends text in fragments of 4096 UTF-16 units, with no terminator.
func reply(conn net.Conn, id int32, text string) {
	if text == "" {
		conn.Write(frame(id, 0, ""))
	}
	for fragment := range slices.Chunk(utf16.Encode([]rune(text)), 4096) {
		conn.Write(frame(id, 0, string(utf16.Decode(fragment))))
	}
}

func frame(id, kind int32, body string) []byte {
	var b []byte
	for _, field := range []int32{int32(len(body) + 10), id, kind} {
		b = binary.LittleEndian.AppendUint32(b, uint32(field))
	}
	return append(b, body+"\x00\x00"...)
}

func client(t *testing.T, address, password string, opts ...Option) *Client {
	t.Helper()
	c := New(address, password, opts...)
	t.Cleanup(func() { c.Close() })
	return c
}
