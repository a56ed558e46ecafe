package web

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"chessuhc/internal/api"
)

func TestLiveUpdatesLeaveTheHostsTypingAlone(t *testing.T) {
	b, s := newTab(t), newSite(t)
	b.visit(s.URL())
	b.await("location.href", s.address("/game"))
	b.fill("#eliminate select", "Teo")
	b.fill("#refund select", "Teo")
	b.fill("#timer [data-unit]", "4")
	s.change(func() {
		s.shown.Seconds, s.shown.Health.ConfigError = 761, nil // a notice goes
		s.shown.Players = s.shown.Players[1:]                  // and so does the option before Teo
	})
	b.awaitText("#pulse time", "12:41")
	b.await(`$("#trouble")`, "null")
	b.await(`$("#eliminate select").value`, "Teo")
	b.do(chromedp.KeyEvent("0" + kb.Enter))
	b.answer("Set the clock to 40:00? The game goes from episode 1 to episode 3.", true)
	b.awaitText("#toast p", "did timer")

	b.press("#eliminate button")
	b.answer("Eliminate Teo? Everyone will be told their role and camp.", false)
	s.change(func() { s.err = &api.Refusal{Reason: "Teo has used nothing."} })
	b.press("#refund button")
	b.answer("Give Teo back all their powers? Everyone will be told.", true)
	b.awaitText("#toast.bad p", "Teo has used nothing.")

	commands, _ := s.asked()
	want := []api.Command{{Name: "timer", Seconds: 2400, Language: "en", FromButton: true}, {Name: "refund", Player: "Teo", Language: "en", FromButton: true}}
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
	b.press("[data-discard]")
	b.await(`[...document.querySelectorAll(".loot [name=item]")].map((i) => i.value)`, "arrow,bow")
	b.await(`[document.activeElement.textContent, $("#toast").hidden]`, "Save,true")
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
