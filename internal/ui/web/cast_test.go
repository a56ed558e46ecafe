package web

import (
	"bufio"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/rig/rigtest"
)

// heardSince returns a function that lists what a player has heard since it was last called, sounds included.
func heardSince(table *rigtest.Table, name string) func() string {
	seen := len(table.Server.Chat(name))
	return func() string {
		lines := table.Server.Chat(name)[seen:]
		seen += len(lines)
		return strings.Join(lines, "\n")
	}
}

func expectHeard(t *testing.T, got, want string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the player heard: %s", diff)
	}
}

func TestTheCasterCanCallAGame(t *testing.T) {
	b := newTab(t)
	s, table := realGame(t)
	heard := heardSince(table, "Yann")
	open := func() {
		b.visit(s.URL())
		b.visit(s.address("/caster"))
		b.click("#spoil")
		b.awaitText("#row-101 .name", "Mara")
	}
	open()
	table.Wait(70 * time.Second)
	table.Server.Console("damage Teo 9 magic by Zoe") // his armour takes 4 of it
	table.Wait(time.Second)
	const fights = `[...document.querySelectorAll(".fights :is(.name, .health)")].map((e) => e.textContent).join(" ")`
	b.await(fights, "Teo 7.5 10 Zoe")
	b.await(`$("#row-102 .health").textContent + $("#row-102 small").textContent`, "7.5/10")
	expectHeard(t, heard(), "A caster is watching everyone's role and position, with no delay.")
	contains(t, s.expect(200, "POST /api/v1/spoil", ""), `"hearts":10,`, `"health":7.5,"hit_by":104`)

	table.Server.Console("damage Teo 100 magic by Zoe")
	table.Type("Mara", "/trigger chess.duel set 103")
	table.Wait(time.Second)
	b.await(`$(".fights .duel").id`, "fight-101-103")
	b.click("#language")
	const acts = `[...document.querySelectorAll("#acts li > span")].map((e) => e.lastChild.textContent.trim()).join("; ")`
	b.await(acts, "Mara provoque Yann en duel; Zoe hérite du même rôle (Pion); Zoe capture Teo")

	heard()
	s.restart(table)
	open()
	b.await(acts, "Mara provoque Yann en duel; Zoe hérite du même rôle (Pion); Zoe capture Teo")
	expectHeard(t, heard(), "")
}

func TestSomeoneWhoMissedTheNoticeHearsOfTheCast(t *testing.T) {
	_, table := realGame(t)
	table.Leave("Yann")
	_, err := table.Daemon.Cast(t.Context(), "", false)
	must(t, err)
	table.Join("Yann")
	table.Wait(5 * time.Second)
	table.Want.HeardTimes("Yann", "A caster is watching", 1)
	table.Want.HeardTimes("Mara", "A caster is watching", 1)
}

func TestTheOverlayIsAnnouncedEvenAfterTheCaster(t *testing.T) {
	_, table := realGame(t)
	for _, delayed := range []bool{false, true, false, true} {
		_, err := table.Daemon.Cast(t.Context(), "", delayed)
		must(t, err)
	}
	table.Want.HeardTimes("Mara", "A caster is watching", 1)
	table.Want.HeardTimes("Mara", "5 minutes behind the game", 1)
}

// crowdedView has thirty players with long names, of whom some stand on one spot.
func crowdedView(together int) api.View {
	view := gameView()
	view.Health.ConfigError, view.Players = nil, nil
	for i := range 30 {
		secrets := &api.Secrets{Role: "king", Camp: view.Camps[i*i%5%3].ID, Square: "a1", Hearts: 10, Health: new(7.5), Strength: 30, Speed: -20, Resistance: 15}
		if i < 4 {
			secrets.HitBy = 130 - i
		}
		if i >= together {
			secrets.X, secrets.Z = float64(i*263%800-400), float64(i*i*97%800-400)
		}
		view.Players = append(view.Players, api.Player{Name: fmt.Sprintf("Grandmaster_%02d", i), Seat: 101 + i, Online: true, Alive: true, Secrets: secrets})
	}
	return view
}

func TestThirtyNamesFitAndCanBeRead(t *testing.T) {
	b, s := newTab(t), newSite(t)
	b.do(chromedp.EmulateViewport(1920, 1080))
	b.visit(s.URL())
	b.visit(s.address("/caster"))
	b.click("#spoil")
	for _, together := range []int{6, 30} {
		s.change(func() { s.shown = crowdedView(together) })
		b.await(`[document.querySelectorAll("#tags text").length, document.documentElement.scrollHeight]`, "30,1080")
		b.await(`[...document.querySelectorAll(".roster li > .name")].filter((e) => e.scrollWidth <= e.clientWidth).length`, "30")
		b.await(`$("#piece-130").getAttribute("transform").length > 0 && document.getAnimations().length`, "0")
		b.inView("#fights li:nth-child(4)")
		// A text's box is taller than its letters, so neighbours may share a few pixels.
		b.await(`((boxes) => boxes.filter((a) => boxes.some((b) => a != b && a.left < b.right && b.left < a.right && a.top < b.bottom - 4 && b.top < a.bottom - 4)).length)
			([...document.querySelectorAll("#tags text")].map((e) => e.getBoundingClientRect()))`, "0")
	}
}

func TestThePublicOverlayShowsWhatAllKnow(t *testing.T) {
	b, s := newTab(t), newSite(t)
	b.visit(s.address(s.keys.Addresses().Public + "?language=fr&show=clock,players"))
	b.await(`[$("#bug [role=timer]").textContent, $("#captured b").textContent, $("#bug .eyebrow").textContent, $("#board")]`, "12:34,Zoe,Épisode 1,")
	b.await(`[document.documentElement, document.body].map((e) => getComputedStyle(e).backgroundColor).join(" ")`, "rgba(0, 0, 0, 0) rgba(0, 0, 0, 0)")
	b.await(`/Mara|Teo/.test(document.body.innerHTML)`, "false")
	s.expect(200, "GET "+s.keys.Addresses().Secret, "", "Authorization", "") // as a chat's preview would
	s.expectUntouched()

	host := openTab(t)
	host.visit(s.URL())
	host.visit(s.address("/overlay"))
	old := s.keys.Addresses()
	host.press("#replace button")
	host.answer("Replace the key? Every overlay shows only a notice until it is given its new address.", true)
	host.await(`$("#public a").pathname != "`+old.Public+`"`, "true")
	b.await(`[$("#link").hidden, $("#scene").offsetHeight, $("#link").textContent]`, "false,0,L'adresse de cet overlay est fausse, ou sa clé a été remplacée.")
	s.expect(403, "POST "+old.Secret, "")
}

func TestTheOverlayKeyOpensNothingElse(t *testing.T) {
	s := newSite(t)
	public := strings.TrimPrefix(s.keys.Addresses().Public, "/overlay/")
	for _, key := range []string{public, strings.TrimPrefix(s.keys.Addresses().Secret, "/overlay/"), s.keys.secret} {
		for _, path := range posts {
			s.expect(401, "POST "+path, stop, "Authorization", "Bearer "+key)
		}
		s.expect(401, "GET /api/v1/view", "", "Authorization", "Bearer "+key)
		s.expect(401, "GET /?token="+key, "", "Authorization", "")
	}
	s.expect(403, "POST /overlay/"+strings.Replace(public, "public", "secret", 1), "")
	s.expectUntouched()

	for range mostOverlays {
		s.open("POST /overlay/"+public, "")
	}
	s.expect(http.StatusTooManyRequests, "POST /overlay/"+public, "")
}

func TestTheOverlayKeepsSecretsBack(t *testing.T) {
	s, table := realGame(t)
	configure(table, "overlay: {delay: 1m}\n")
	address, heard := s.keys.Addresses().Secret, heardSince(table, "Yann")
	// look returns the overlay's clock or its wait, and the last thing in its feed.
	look := func() string {
		stream := s.open("POST "+address, "", "Authorization", "")
		defer stream.Body.Close()
		scene := nextEvent(t, bufio.NewReader(stream.Body), "scene")
		if strings.Contains(scene, `id="wait"`) || !strings.Contains(scene, "Mara") {
			return "waiting"
		}
		return "playing" + regexp.MustCompile(` Zoe captures Teo`).FindString(scene)
	}
	expect := func(when, want string) {
		t.Helper()
		if got := look(); got != want {
			t.Errorf("%s the overlay is %q, want %q", when, got, want)
		}
	}
	expect("at first", "waiting")
	expectHeard(t, heard(), "Everyone's role and position are being cast, 1 minute behind the game.")
	table.Wait(10 * time.Second)
	table.Server.Console("damage Teo 100 magic by Zoe")
	table.Wait(48 * time.Second)
	expect("2 s early", "waiting")
	table.Wait(8 * time.Second)
	expect("4 s before the capture is due", "playing")
	table.Do(api.Command{Name: "pause"})
	table.Wait(30 * time.Second)
	expect("in a pause", "playing")
	table.Do(api.Command{Name: "resume"})
	table.Wait(6 * time.Second)
	expect("a minute of play after the capture", "playing Zoe captures Teo")

	heard()
	s.restart(table)
	expect("after a restart", "waiting")
	configure(table, "overlay: {delay: 2m}\n")
	expect("with a longer delay", "waiting")
	expectHeard(t, heard(), "")
	configure(table, "overlay: {delay: 20s}\n")
	table.Wait(22 * time.Second)
	expectHeard(t, heard(), "")
	expect("as the players learn of a shorter delay", "waiting")
	expectHeard(t, heard(), "Everyone's role and position are being cast, 20 seconds behind the game.")
	table.Wait(22 * time.Second)
	expect("that long after", "playing Zoe captures Teo")
}

func BenchmarkCasterView(b *testing.B) {
	view := crowdedView(6)
	for b.Loop() {
		if _, err := (&page{View: view, Name: "caster", Spoiled: true}).regions(pageRegions...); err != nil {
			b.Fatal(err)
		}
	}
}
