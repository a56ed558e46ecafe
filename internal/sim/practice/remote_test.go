package practice_test

import (
	"encoding/binary"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/sim/practice"
)

// client speaks RCON packet by packet.
type client struct {
	*testing.T
	net.Conn
}

type packet struct {
	id, kind int32
	body     string
}

func dial(t *testing.T, s *practice.Server) client {
	conn, err := net.Dial("tcp", s.Addr())
	must(t, err)
	must(t, conn.SetDeadline(time.Now().Add(time.Minute)))
	t.Cleanup(func() { _ = conn.Close() })
	return client{t, conn}
}

func login(t *testing.T, s *practice.Server) client {
	c := dial(t, s)
	c.expect(packet{1, 3, s.Password()}, packet{1, 2, ""})
	return c
}

func (p packet) bytes() []byte {
	head, _ := binary.Append(nil, binary.LittleEndian, []int32{int32(len(p.body) + 10), p.id, p.kind})
	return append(append(head, p.body...), 0, 0)
}

func (c client) send(data []byte) {
	_, err := c.Write(data)
	must(c.T, err)
}

func (c client) receive() (packet, error) {
	var head [3]int32
	if err := binary.Read(c, binary.LittleEndian, &head); err != nil {
		return packet{}, err
	}
	body := make([]byte, head[0]-8)
	_, err := io.ReadFull(c, body)
	return packet{head[1], head[2], string(body[:len(body)-2])}, err
}

func (c client) expect(request packet, replies ...packet) {
	c.Helper()
	c.send(request.bytes())
	for _, want := range replies {
		if got, err := c.receive(); err != nil || got != want {
			c.Fatalf("after %.40v: got %.60v (%d bytes), %v; want %.60v", request, got, len(got.body), err, want)
		}
	}
}

func (c client) run(command, reply string) {
	c.Helper()
	c.expect(packet{7, 2, command}, packet{7, 0, reply})
}

func (c client) expectClosed(data []byte) {
	c.Helper()
	c.send(data)
	if got, err := c.receive(); err == nil || os.IsTimeout(err) {
		c.Fatalf("got %v, %v; want the connection closed", got, err)
	}
}

const contents = "Storage t:s has the following contents: "

// storeReply makes `data get storage t:s a` answer with so many characters, the last of them tail and a quote.
func storeReply(s *practice.Server, length int, tail string) string {
	value := `"` + strings.Repeat("x", length-len(contents)-2-len([]rune(tail))) + tail + `"`
	s.RCON("data modify storage t:s a set value " + value)
	return contents + value
}

func TestLogin(t *testing.T) {
	s := open(t, t.TempDir(), practice.Options{})
	c := dial(t, s)
	c.expect(packet{5, 2, "list"}, packet{-1, 2, ""})
	c.expect(packet{5, 100, ""}, packet{5, 0, "Unknown request 64"})
	c.expect(packet{5, 3, s.Password()}, packet{5, 2, ""})
	c.run("execute if entity @a run list", "")
	c.expect(packet{5, 3, "wrong"}, packet{-1, 2, ""})
	c.expect(packet{5, 2, "list"}, packet{-1, 2, ""})
	if got := s.Stats().RoundTrips; got != 4 {
		t.Errorf("%d round trips, want 4", got)
	}
}

func TestOneReadHoldsOneWholePacket(t *testing.T) {
	s := open(t, t.TempDir(), practice.Options{})
	sized := func(n int) string {
		const start = "data modify storage t:s a set value "
		return start + strings.Repeat("x", n-len(start))
	}
	login(t, s).run(sized(1446), "Modified storage t:s")
	login(t, s).expectClosed(packet{1, 2, sized(1447)}.bytes())
	login(t, s).expectClosed(slices.Repeat(packet{1, 2, "list"}.bytes(), 2))
	login(t, s).expectClosed(packet{1, 2, "list uuids"}.bytes()[:16])
}

func TestRepliesSplitEvery4096Units(t *testing.T) {
	s := open(t, t.TempDir(), practice.Options{})
	c, get := login(t, s), packet{7, 2, "data get storage t:s a"}

	exact := storeReply(s, 4096, "é")
	c.expect(get, packet{7, 0, exact})
	c.expect(packet{8, 100, ""}, packet{8, 0, "Unknown request 64"}) // nothing came between

	cut := storeReply(s, 4097, "😀")
	c.expect(get, packet{7, 0, cut[:4095] + "?"}, packet{7, 0, `?"`})
}

func TestPythonsClientGetsALongReply(t *testing.T) {
	const python = "/usr/bin/python3"
	if exec.Command(python, "-c", "import rcon.source").Run() != nil {
		t.Skip("needs Debian's python3-rcon")
	}
	s := open(t, t.TempDir(), practice.Options{})
	want := storeReply(s, 10_000, "end")
	host, port, _ := net.SplitHostPort(s.Addr())
	got, err := exec.Command(python, "-c", `
import sys, rcon.source
with rcon.source.Client(sys.argv[1], int(sys.argv[2]), passwd=sys.argv[3], timeout=30) as client:
    sys.stdout.write(client.run("data get storage t:s a"))`, host, port, s.Password()).CombinedOutput()
	if err != nil || string(got) != want {
		t.Errorf("got %d characters, want %d: %v: %.500s", len(got), len(want), err, got)
	}
}

func TestFaults(t *testing.T) {
	s := open(t, t.TempDir(), practice.Options{})
	s.RCON("scoreboard objectives add v dummy")
	const add = "scoreboard players add n v 1"
	with := func(f practice.Fault) client {
		s.SetFaults(func(string) practice.Fault { return f })
		return login(t, s)
	}
	with(practice.Fault{DropBefore: true}).expectClosed(packet{1, 2, add}.bytes())
	with(practice.Fault{DropAfter: true}).expectClosed(packet{1, 2, add}.bytes())
	with(practice.Fault{Wipe: true}).run(add, "")
	with(practice.Fault{Garble: "Saved the game", Stall: time.Millisecond}).run(add, "Saved the gameAdded 1 to [v] for n (now 3)")
}

func TestCommandsDuringAReloadAnswerNothingAndRunLater(t *testing.T) {
	s := open(t, t.TempDir(), practice.Options{})
	c := login(t, s)
	s.SlowReload(5)
	c.run("data modify storage t:s a set value 1", "")
	s.Advance(4)
	if got := s.RCON("data get storage t:s"); got != contents+"{}" {
		t.Errorf("during the reload: %s", got)
	}
	s.Advance(1)
	c.run("data get storage t:s", contents+"{a: 1}")
}

func TestStopIsAnsweredAndThePortCanBeUsedAgain(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir, practice.Options{})
	login(t, s).run("stop", "Stopping the server")
	<-s.Stopped()
	must(t, s.Close())
	_, port, _ := net.SplitHostPort(s.Addr())
	again := open(t, dir, practice.Options{Properties: map[string]string{"rcon.port": port}})
	if again.Addr() != s.Addr() {
		t.Errorf("came back on %s, not %s", again.Addr(), s.Addr())
	}
}

func TestEachCommandIsRecordedOnce(t *testing.T) {
	dir := t.TempDir()
	writePack(t, dir, map[string]string{"t/f.mcfunction": "list\n$time query $(what)"})
	for range 2 {
		s := open(t, dir, practice.Options{})
		c := login(t, s)
		for range 2 {
			c.run("function t:f {what:gametime}", "Running function t:f")
		}
		s.Console("list uuids")
		must(t, s.Close())
	}
	got, err := os.ReadFile(filepath.Join(dir, "practice", "commands.txt"))
	if want := "function t:f {what:gametime}\ntime query gametime\n"; err != nil || string(got) != want {
		t.Errorf("commands.txt is %q, %v; want %q", got, err, want)
	}
}

func TestALinkThatSplitsLargePackets(t *testing.T) {
	s := open(t, t.TempDir(), practice.Options{})
	c := login(t, s)
	s.SetLink(practice.Link{SplitOver: 14 + len("tick freeze")})
	c.run("tick freeze", "The game is frozen")
	c.expectClosed(packet{1, 2, "tick unfreeze"}.bytes())
	if !s.Stats().Frozen {
		t.Error("the split command ran")
	}
}

func TestASlowLinkHoldsUpEveryPacket(t *testing.T) {
	const delay = 20 * time.Millisecond
	s := open(t, t.TempDir(), practice.Options{})
	s.SetLink(practice.Link{Delay: delay})
	start := time.Now()
	login(t, s).expect(packet{8, 100, ""}, packet{8, 0, "Unknown request 64"})
	if took := time.Since(start); took < 2*delay {
		t.Errorf("two round trips took %v", took)
	}
}

func TestASlowSaveHoldsUpEveryClient(t *testing.T) {
	s := open(t, t.TempDir(), practice.Options{})
	s.SetLink(practice.Link{SaveTime: time.Hour})
	saver, other := login(t, s), login(t, s)
	saver.send(packet{1, 2, "save-all"}.bytes())
	for s.Stats().Saves == 0 {
		time.Sleep(time.Millisecond)
	}
	other.send(packet{1, 2, "list"}.bytes())
	for _, c := range []client{saver, other} {
		c.SetDeadline(time.Now().Add(20 * time.Millisecond))
		if got, err := c.receive(); !os.IsTimeout(err) {
			t.Errorf("got %v, %v; want no reply yet", got, err)
		}
	}
}

func TestCommandsAreGatheredForAChecker(t *testing.T) {
	out := filepath.Join(t.TempDir(), "new")
	t.Setenv(practice.CommandsEnv, out)
	for _, what := range []string{"gametime", "nonsense"} {
		dir := t.TempDir()
		writePack(t, dir, map[string]string{"t/f.mcfunction": "list\n$time query $(what)"})
		s := open(t, dir, practice.Options{Version: "1.21.8", Paper: true})
		s.RCON("minecraft:function t:f {what:" + what + "}")
		s.RCON("minecraft:function t:f {what:" + what + "}")
		s.Crash()
	}
	for name, want := range map[string]string{
		"1.21.8-paper.txt":      "function t:f {what:gametime}\ntime query gametime\nfunction t:f {what:nonsense}\n",
		"1.21.8-paper.rejected": "time query nonsense\n",
	} {
		if got, err := os.ReadFile(filepath.Join(out, name)); string(got) != want {
			t.Errorf("%s is %q, %v; want %q", name, got, err, want)
		}
	}
}
