package practice_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"chessuhc/internal/sim/practice"
)

// TestScripts plays each file in testdata. Its "script" holds a step a line:
//
//	> COMMAND    runs over RCON; the lines below it are the reply, or ~ and a part of it
//	! ACTION     has a player or the server do something; the lines below are what it shows
//
// A step with nothing below it is not checked. "(nothing)" is an empty answer.
// The other files of the archive make a data pack: t/f.mcfunction is t:f. Those
// under spare/ are left out, for "! copy NAME PATH" to put in the server's folder.
func TestScripts(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no scripts: %v", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			p := player{T: t, files: map[string]string{}, spare: map[string]string{}}
			for _, file := range archive.Files {
				if name, ok := strings.CutPrefix(file.Name, "spare/"); ok {
					p.spare[name] = string(file.Data)
				} else {
					p.files[file.Name] = string(file.Data)
				}
			}
			script := p.files["script"]
			delete(p.files, "script")
			p.play(script)
		})
	}
}

type player struct {
	*testing.T
	*practice.Server
	files, spare map[string]string
	dir          string
	options      practice.Options
	read         map[string]int // lines already shown, of each chat and of the log
}

func (p *player) play(script string) {
	lines := strings.Split(script, "\n")
	for i := 0; i < len(lines); {
		step, number := lines[i], i+1
		var want []string
		for i++; i < len(lines) && lines[i] != "" && !strings.ContainsAny(lines[i][:1], ">!#"); i++ {
			want = append(want, lines[i])
		}
		var got string
		if command, ok := strings.CutPrefix(step, "> "); ok {
			got = p.RCON(command)
		} else if action, ok := strings.CutPrefix(step, "! "); ok {
			got = p.act(action)
		}
		if got = strings.TrimSpace(got); !fits(got, strings.Join(want, "\n")) {
			p.Errorf("line %d: %s\n got: %s\nwant: %s", number, step, got, strings.Join(want, "\n"))
		}
	}
	p.finish()
}

func fits(got, want string) bool {
	if part, ok := strings.CutPrefix(want, "~ "); ok {
		return strings.Contains(got, part)
	}
	return want == "" || got == want || got == "" && want == "(nothing)"
}

// finish fails a script that met something unmodelled and did not say so.
func (p *player) finish() {
	if p.Server != nil && len(p.Unmodelled()) > p.read["unmodelled"] {
		p.Errorf("not modelled: %q", p.Unmodelled())
	}
}

func (p *player) act(action string) string {
	verb, rest, _ := strings.Cut(action, " ")
	name, words, _ := strings.Cut(rest, " ")
	switch verb {
	case "start":
		p.start(strings.Fields(rest))
	case "restart", "crash":
		p.restart(verb == "crash")
	case "join":
		for _, name := range strings.Fields(rest) {
			must(p.T, p.Join(name))
		}
		p.Advance(60)
	case "tick":
		p.Advance(number(p.T, rest))
	case "copy":
		writeFile(p.T, filepath.Join(p.dir, words), p.spare[name])
	case "remove":
		must(p.T, os.RemoveAll(filepath.Join(p.dir, rest)))
	case "lag":
		p.SetTickTime(time.Duration(number(p.T, rest)) * time.Millisecond)
	case "input":
		p.Input(rest)
	case "attack":
		landed, err := p.Attack(name, words)
		must(p.T, err)
		return map[bool]string{true: "landed", false: "no effect"}[landed]
	default:
		if do := p.deeds(name, words)[verb]; do != nil {
			return fmt.Sprint(do())
		}
		return p.look(verb, name, words)
	}
	return ""
}

func (p *player) deeds(name, words string) map[string]func() error {
	return map[string]func() error{
		"ahead":   func() error { return p.SetClockAhead(name, number(p.T, words)) },
		"plugin":  func() error { return p.SetPluginScoreboards(name == "on") },
		"mount":   func() error { return p.Mount(name) },
		"steer":   func() error { return p.Steer(name, float64(number(p.T, words)), 0) },
		"ignite":  func() error { return p.Ignite(name, number(p.T, words)) },
		"food":    func() error { return p.SetFood(name, number(p.T, words)) },
		"use":     func() error { return p.Use(name, words, false) },
		"sneak":   func() error { return p.Sneak(name, words == "down") },
		"key":     func() error { return p.PressKey(name) },
		"pause":   func() error { return p.PauseMenu(name) },
		"escape":  func() error { return p.Escape(name) },
		"toss":    func() error { return p.Toss(name, words) },
		"lose":    func() error { return p.Lose(name, words) },
		"pickup":  func() error { return p.PickUp(name) },
		"stow":    func() error { return p.MoveItem(name, "warped_fungus_on_a_stick", words) },
		"connect": func() error { return p.Join(name) },
		"leave":   func() error { return p.Leave(name) },
		"type":    func() error { return p.Type(name, words) },
		"click":   func() error { return p.Click(name, words) },
		"shoot":   func() error { return p.Shoot(name, words) },
		"hold":    func() error { return p.Hold(name, words) },
		"milk":    func() error { return p.DrinkMilk(name) },
		"eat":     func() error { return p.Eat(name) },
	}
}

func (p *player) look(verb, name, field string) string {
	switch verb {
	case "chat":
		return p.unread("chat "+name, p.Chat(name))
	case "log":
		return p.unread("log", logMessages(p.T, p.dir))
	case "unmodelled":
		return p.unread("unmodelled", p.Unmodelled())
	case "stats":
		return fieldOf(p.Stats(), name)
	case "world":
		return fieldOf(p.World(), name)
	case "sounds":
		return fmt.Sprint(p.Sounds(name))
	case "particles":
		return fmt.Sprint(p.Particles(name))
	case "tooltips":
		return fmt.Sprint(p.Menu(name).Tooltips)
	case "sees":
		subject, field, _ := strings.Cut(field, " ")
		sight, err := p.Sees(name, subject)
		must(p.T, err)
		return fieldOf(sight, field)
	case "modes":
		return fmt.Sprint(p.ModeChanges())
	case "player":
		body, _ := p.Player(name)
		return fieldOf(body, field)
	case "actionbar":
		return p.ActionBar(name)
	case "menu":
		return strings.Join(p.Menu(name).Lines(), "\n")
	case "drops":
		var drops []string
		for _, d := range p.Drops() {
			drops = append(drops, fmt.Sprintf("%d %s at %v %v %v", d.Count, d.ID, d.X, d.Y, d.Z))
		}
		return strings.Join(drops, "\n")
	case "health", "effects":
		body, _ := p.Player(name)
		return map[string]string{"health": fmt.Sprintf("%.2f", body.Health), "effects": fmt.Sprint(body.Effects)}[verb]
	}
	p.Fatalf("no such action: %s", verb)
	return ""
}

// fieldOf prints a field of a struct, or one of its own after a dot.
func fieldOf(v any, path string) string {
	value := reflect.ValueOf(v)
	for name := range strings.SplitSeq(path, ".") {
		value = value.FieldByName(name)
	}
	if value.CanFloat() {
		return fmt.Sprintf("%.2f", value.Float())
	}
	return fmt.Sprint(value)
}

func (p *player) unread(what string, lines []string) string {
	fresh := lines[p.read[what]:]
	p.read[what] = len(lines)
	return strings.Join(fresh, "\n")
}

// start takes a version, then "paper" or "folia" and properties as key=value. It makes a new flat world.
func (p *player) start(words []string) {
	p.finish()
	p.dir, p.read = p.TempDir(), map[string]int{}
	p.options = practice.Options{Version: words[0], Terrain: practice.Flat, Paper: slices.Contains(words, "paper"), Folia: slices.Contains(words, "folia")}
	p.options.Properties = map[string]string{"enable-rcon": "false"}
	for _, word := range words {
		if key, value, ok := strings.Cut(word, "="); ok {
			p.options.Properties[key] = value
		}
	}
	writePack(p.T, p.dir, p.files)
	p.Server = open(p.T, p.dir, p.options)
}

func (p *player) restart(crash bool) {
	p.finish()
	if crash {
		p.Crash()
	}
	must(p.T, p.Close())
	p.Server, p.read["log"] = open(p.T, p.dir, p.options), 0
}

func number(t testing.TB, text string) int {
	t.Helper()
	n, err := strconv.Atoi(text)
	must(t, err)
	return n
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// open starts a server on a free port, and closes it with the test.
func open(t testing.TB, dir string, options practice.Options) *practice.Server {
	t.Helper()
	if options.Properties == nil {
		options.Properties = map[string]string{"rcon.port": "0"}
	}
	options.Properties["white-list"] = cmp.Or(options.Properties["white-list"], "false")
	s, err := practice.Open(dir, options)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func writeFile(t testing.TB, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o644))
}

func writePack(t testing.TB, dir string, files map[string]string) {
	t.Helper()
	write := func(path, text string) {
		writeFile(t, filepath.Join(dir, "world", "datapacks", "test", path), text)
	}
	write("pack.mcmeta", `{"pack":{"description":"","pack_format":48,"supported_formats":[48,121],"min_format":48,"max_format":121}}`)
	for name, text := range files {
		if strings.HasSuffix(name, ".mcfunction") {
			name = strings.Replace(name, "/", "/function/", 1)
		}
		write("data/"+name, text)
	}
}

// logMessages returns the log's lines without their headers.
func logMessages(t testing.TB, dir string) (messages []string) {
	t.Helper()
	log, err := os.ReadFile(filepath.Join(dir, "logs", "latest.log"))
	must(t, err)
	for line := range strings.Lines(string(log)) {
		if _, message, ok := strings.Cut(line, "]: "); ok {
			messages = append(messages, strings.TrimSuffix(message, "\n"))
		}
	}
	return messages
}
