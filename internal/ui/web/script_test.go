package web

import (
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"chessuhc/internal/api"
	"chessuhc/internal/ui/replay"
)

func TestLiveUpdatesLeaveTheHostsTypingAlone(t *testing.T) {
	b, s := newTab(t), newSite(t)
	b.visit(s.URL())
	b.await("location.href", s.address("/game"))
	b.fill("#judge select", "Teo")
	b.fill("#timer [name=minutes]", "4")
	s.change(func() {
		s.shown.Seconds, s.shown.Health.ConfigError = 761, nil // a notice above the form goes
		s.shown.Players = s.shown.Players[1:]                  // and so does the option before Teo
	})
	b.awaitText("#pulse time", "12:41")
	b.await(`$("#trouble")`, "null")
	b.await(`$("#judge select").value`, "Teo")
	b.do(chromedp.KeyEvent("0" + kb.Enter))
	b.awaitText("#toast p", "did timer")

	b.click("#judge [data-command=eliminate]")
	b.await(`$("#question").textContent.slice(0, 14)`, "Eliminate Teo?")
	b.click(`#confirm [value=""]`)
	b.await(`$("#confirm").open`, "false")
	s.change(func() { s.err = &api.Refusal{Reason: "Teo has used nothing."} })
	b.click("#judge button")
	b.awaitText("#toast.bad p", "Teo has used nothing.")

	commands, _ := s.asked()
	want := []api.Command{{Name: "timer", Seconds: 2400, Language: "en"}, {Name: "refund", Player: "Teo", Language: "en"}}
	if diff := cmp.Diff(want, commands); diff != "" {
		t.Error(diff)
	}
}

func TestLootDraftSurvivesUpdatesAndRefusals(t *testing.T) {
	b, s := newTab(t), newSite(t)
	b.visit(s.URL())
	b.visit(s.address("/structures"))
	b.awaitText(".loot .chance", "75%")
	b.click("[data-remove-row]")
	b.click("[data-add-row]")
	b.do(chromedp.KeyEvent("diamnd"))
	s.change(func() { s.shown.Health.ConfigError, s.err = nil, &api.Refusal{Reason: "no such item"} })
	b.await(`$("#trouble")`, "null")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.awaitText("#toast.bad p", "no such item")
	b.await(`[document.activeElement.value, $(".loot .chance").textContent]`, "diamnd,50%")

	want := gameView().Structures[0]
	want.Name, want.Loot = "", []api.LootEntry{want.Loot[1], {Item: "diamnd", Min: 1, Max: 1, Weight: 10, Enchantments: map[string]int{}}}
	if commands, _ := s.asked(); len(commands) != 1 || !cmp.Equal(&want, commands[0].Structure) {
		t.Errorf("sent %d commands: %s", len(commands), cmp.Diff(&want, commands[0].Structure))
	}
	b.click("[data-discard]")
	b.await(`[...document.querySelectorAll(".loot [name=item]")].map((i) => i.value)`, "arrow,bow")
}

func TestCasterViewOpensOnlyOnRequest(t *testing.T) {
	b, s := newTab(t), newSite(t)
	b.visit(s.URL())
	b.visit(s.address("/caster"))
	b.click("#language")
	b.awaitText("#spoil", "Prévenir les joueurs et ouvrir")
	s.expectUntouched()
	b.click("#spoil")
	b.await(`$("#piece-101").getAttribute("transform")`, "translate(60 501)")
	b.click("#on-air a")
	b.await(`[$("#piece-101"), $("#spoil").id]`, ",spoil")

	b.await("document.readyState", "complete")
	must(t, s.Close())
	b.await(`$("#link").hidden`, "false")
}

func TestScrubAReplay(t *testing.T) {
	b := newTab(t)
	path := filepath.Join(t.TempDir(), "replay.html")
	must(t, replay.Export(path, finishedGame()))
	b.visit((&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String())
	const scene = `[$("#clock").textContent, $("#piece-101").getAttribute("transform"), $("#piece-101 .glyph").textContent[0], $("[data-camp=black] b").textContent].join(" ")`
	b.await(scene, "00:00 translate(50.0 450.0) ♟ 1")

	b.click("#time") // its middle, which is between two frames
	b.await(scene, "00:55 translate(270.0 450.0) ♟ 1")
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.await(scene, "01:05 translate(310.0 450.0) ♟ 1")
	b.do(chromedp.KeyEvent("l"))
	b.await(scene+` + location.hash`, "01:40 translate(450.0 450.0) ♚ 0#t=100")
	b.awaitText("#moves [aria-current] .words", "Ines becomes King")

	b.click("#language")
	b.awaitText("#moves [aria-current] .words", "Ines devient Roi")
	b.fill("#time", kb.Home)
	b.await(scene, "00:00 translate(50.0 450.0) ♟ 1")

	b.click(`.thumb[data-seat="101"]`)
	b.await(`$("#path-101.followed .walk").getTotalLength()`, "400")
	b.do(chromedp.KeyEvent(kb.ArrowLeft))
	b.await(`$("#verdict").hidden`, "true")
	b.fill("#speed", kb.End)
	b.click("#play")
	b.await(`[$("#verdict").hidden, $("#clock").textContent, $("#play").ariaLabel]`, "false,01:50,Lecture")
}
