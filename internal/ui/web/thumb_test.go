package web

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chessuhc/director"
	"chessuhc/internal/api"
)

// expectGiven checks the names of the commands that the backend has had.
func (s *site) expectGiven(want string) {
	s.t.Helper()
	commands, _ := s.asked()
	var names []string
	for _, cmd := range commands {
		names = append(names, cmd.Name)
	}
	if got := strings.Join(names, " "); got != want {
		s.t.Errorf("the backend was given %q, want %q", got, want)
	}
}

func TestADoubleTapDoesOneThing(t *testing.T) {
	b, s := newTab(t), newSite(t)
	s.change(func() { s.shown.Health.ConfigError = nil })
	b.phone()
	b.visit(s.URL())
	b.inView("#pause button", "#resume button", "#clock .dials")
	b.fill("#eliminate select", "Teo")
	for _, button := range []string{"#stop button", "#eliminate button", "#rematch button"} {
		b.doubleTap(button, `$("#confirm").open`)
		b.await(`$("#confirm").open`, "true")
		b.press("#confirm [autofocus]")
	}
	s.expectGiven("")

	b.inView("#pause button") // also this far down
	s.change(func() { s.after = func() { s.shown.Phase = "paused" } })
	b.doubleTap("#pause button", `$("#pulse").textContent.includes("Paused")`)
	b.press("#pause button")
	s.expectGiven("pause")

	b.visit(s.address("/structures"))
	b.doubleTap("[data-remove-row]", "true")
	b.await(`document.querySelectorAll(".loot li").length`, "1")
}

func TestAQuestionGoesStaleWithItsGame(t *testing.T) {
	b, s := newTab(t), newSite(t)
	s.change(func() { s.shown.Phase = "lobby" })
	b.visit(s.URL())
	b.press("#stop button")
	b.await(`$("#confirm").open`, "true")
	s.change(func() { s.shown.Phase = "playing" })
	b.answer("Stop and let everyone go? This cannot be undone.", true)
	b.awaitText("#toast.bad p", "The game has moved on since that question, so nothing was done.")
	s.expectGiven("")
}

func TestTheLobbyHoldsStillOnAPhone(t *testing.T) {
	b, s := newTab(t), newSite(t)
	s.change(func() { s.shown.Phase, s.shown.Advice, s.shown.Health.ConfigError = "lobby", nil, nil })
	b.phone()
	b.visit(s.URL())
	const place = `$("#role-corsair").getBoundingClientRect().top + scrollY`
	b.await("(window.was = "+place+") > 0", "true")
	s.change(func() {
		s.shown.Advice, s.shown.Connected = []string{"Add some Pawns.", "And Rooks."}, 60
		s.shown.Health.Connected, s.shown.Health.Problem = false, "Nothing answers."
	})
	b.await(`$("#advice") != null && $("#trouble") != null`, "true")
	b.await(place+" - was", "0")
	for _, end := range []string{"0", "document.body.scrollHeight"} {
		b.await("(scrollTo(0, "+end+"), true)", "true")
		b.inView("#total", "#connected", "#rolegive button", "#trouble")
	}
}

func TestNobodyIsShownOnlineWithNoServer(t *testing.T) {
	b, s := newTab(t), newSite(t)
	b.visit(s.URL())
	b.visit(s.address("/game"))
	const anyoneOnline = `$("#players .lamp.playing") != null`
	b.await(anyoneOnline, "true")
	s.change(func() { s.shown.Health.Connected = false })
	b.await(anyoneOnline, "false")
}

func TestASecondTapOnConfirmChangesNoRole(t *testing.T) {
	b, s := newTab(t), newSite(t)
	s.change(func() { s.shown.Phase = "lobby" })
	b.phone()
	b.visit(s.URL())
	b.press("#stop button")
	b.await(`$("#confirm").open`, "true")
	// Both taps go in one script, so that a busy machine cannot part them.
	b.await(`[$("#confirm .primary"), $("#role-corsair [data-step='1']")].map((button) =>
		button.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX: 300, clientY: 700})))`, "true,false")
	b.awaitText("#toast p", "did stop")
	s.expectGiven("stop")
}

// spilled lists the controls that reach out of their sheet.
const spilled = `[...document.querySelectorAll(".sheet form :is(button, label)")].filter((e) => {
	const [own, sheet] = [e, e.closest(".sheet")].map((box) => box.getBoundingClientRect());
	return e.checkVisibility() && !e.closest(".dock") && (own.bottom > sheet.bottom || own.right > sheet.right);
}).map((e) => e.textContent)`

func TestNoPageIsWiderThanAPhone(t *testing.T) {
	b, s := newTab(t), newSite(t)
	s.change(func() { s.shown = crowdedView(6) })
	b.phone()
	b.visit(s.URL())
	b.click("#language")
	b.await(`document.documentElement.lang + " " + new Set([...$("nav").children].map((tab) => tab.offsetTop)).size`, "fr 2") // rows of tabs
	for _, name := range append([]string{"replays/2026-03-06-1"}, pageNames...) {
		if b.visit(s.address("/" + name)); name == "caster" {
			b.press("#spoil")
			b.await(`$("#rosters").id`, "rosters")
		}
		b.await(`location.pathname + " " + document.documentElement.scrollWidth`, "/"+name+" 390")
		b.await(spilled, "")
	}
}

// A new row of api.Specs needs nothing here but its words.
func TestToolsComeFromTheTableOfCommands(t *testing.T) {
	specs := api.Specs
	t.Cleanup(func() { api.Specs = specs })
	refund, _ := api.Find("refund")
	refund.Confirm, refund.Args = nil, slices.Clone(refund.Args)
	refund.Args[0].Optional = true
	refund.Args = append(refund.Args, api.Arg{Field: "role", Text: func(c *api.Command) *string { return &c.Role }})
	refund.Flags = []api.Flag{{Name: "undo"}}
	api.Specs = []api.Spec{refund, {Name: "stop", During: []director.Phase{director.Lobby}}}

	b, s := openTab(t), newSite(t) // not in parallel with those that read the table
	b.visit(s.URL())
	b.press("#refund button")
	b.await(`[$("#toast p").textContent, $("[aria-invalid]").name, $("#stop")]`, "Fill in the marked field first.,role,")
	b.fill("#refund [name=role]", "Any <text>\t\t ")
	b.press("#refund button")
	b.awaitText("#toast p", "did refund")
	commands, _ := s.asked()
	if diff := cmp.Diff([]api.Command{{Name: "refund", Role: "Any <text>", Undo: true, Language: "en", FromButton: true}}, commands); diff != "" {
		t.Error(diff)
	}
}
