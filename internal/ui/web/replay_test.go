package web

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"chessuhc/internal/history"
	"chessuhc/internal/ui/replay"
)

func TestScrubAReplay(t *testing.T) {
	b := newTab(t)
	path := filepath.Join(t.TempDir(), "replay.html")
	must(t, replay.Export(path, finishedGame()))
	b.visit((&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String())
	const scene = `[$("#clock").textContent, $("#piece-101").getAttribute("transform"), $("#piece-101 .glyph").textContent[0], $("[data-camp=black] b").textContent].join(" ")`
	b.await(scene, "00:00 translate(50.0 450.0) ♟ 1")

	b.click("#time") // its middle, which is between two frames
	b.await(scene+` + location.hash`, "00:55 translate(270.0 450.0) ♟ 1#t=55")
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.await(scene+` + location.hash`, "01:05 translate(310.0 450.0) ♟ 1#t=65")
	b.do(chromedp.KeyEvent("l"))
	b.await(scene+` + location.hash`, "01:40 translate(450.0 450.0) ♚ 0#t=100&move=0")
	b.awaitText("#moves [aria-current] .words", "Ines captures Otto")
	b.do(chromedp.KeyEvent("l"))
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

// refereedGame is finishedGame with the referee's hand in it, and an end just after the capture.
func refereedGame() *history.Game {
	g := finishedGame()
	g.Seats[0].Name = "Sub"
	g.Seats = append(g.Seats, history.Seat{Seat: 103, Name: "Pia", Role: "pawn", Camp: "black"}, history.Seat{Seat: 104, Name: "Ugo", Role: "pawn", Camp: "black"})
	g.Moments = []history.Moment{
		{Kind: "deal", Seat: 101, Name: "Ines", Role: "pawn", Camp: "white"},
		{At: 10, Clock: 10, Kind: "capture", Seat: 103, Target: 101, Square: "b5"},
		{At: 20, Clock: 20, Kind: "substitute", Seat: 101, Name: "Sub"},
		{At: 30, Clock: 30, Kind: "capture", Seat: 104, Square: "a1", Reason: "referee"},
		{At: 40, Clock: 600, Kind: "clock", Number: 40},
		g.Moments[2],
		{At: 100, Clock: 100, Kind: "power", Seat: 101, Target: 102, Card: "promotion"},
		g.Moments[3],
		{At: 100.6, Clock: 100, Kind: "end", Camp: "white"},
	}
	return g
}

func TestAReplayKeepsItsNamesReadable(t *testing.T) {
	b, s, g := newTab(t), newSite(t), finishedGame()
	g.Seats = append(g.Seats, history.Seat{Seat: 103, Name: "Grandmaster_Pia", Role: "king", Camp: "black", Alive: true})
	// Three in a column, against the east edge.
	g.Frames = []history.Frame{{Spots: [][3]int{{101, 395, 0}, {103, 395, 42}, {102, 395, 84}}}}
	must(t, history.Save(s.dir, g))
	b.visit(s.URL())
	b.visit(s.address("/replays/2026-03-06-1#t=1"))
	b.await(`(() => {
		const boxes = (selector) => [...document.querySelectorAll(selector)].map((e) => e.getBoundingClientRect());
		const meet = (a, b) => a !== b && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
		const names = boxes(".piece .label"), all = [...names, ...boxes(".piece .figure > .token")];
		return names.filter((n) => n.width > 0 && n.right <= boxes("#board")[0].right && !all.some((other) => meet(n, other))).length + " of " + all.length;
	})()`, "3 of 6")
}

func TestAReplayTellsWhatHappened(t *testing.T) {
	b, s := newTab(t), newSite(t)
	must(t, history.Save(s.dir, refereedGame()))
	b.visit(s.URL())
	b.visit(s.address("/replays/2026-03-06-1"))
	all := func(selector string) string {
		return `[...document.querySelectorAll("` + selector + `")].map((e) => e.textContent.trim()).join("; ")`
	}
	b.await(all("#moves .words"), "Ines captures Pia; Sub takes the seat of Ines; The referee eliminates Ugo; "+
		"The referee moves the clock from 00:40 to 10:00; Sub captures Otto; Sub becomes King; Winner: White")
	b.await(all(".standings .who b, .standings td:nth-child(3), td.fate .soft"),
		"Sub; 1; Otto; –; captured by Sub on e5; Ugo; –; eliminated by the referee; Ines; 1; replaced by Sub; Pia; –; captured by Ines on b5")

	b.click(`#moves [data-move="4"]`)
	b.await(`[$("#moves [aria-current] .words").textContent, $("#verdict").hidden]`, "Sub captures Otto,false")
	b.click("#share")
	b.await(`$("#shared").hidden || $("#shared input").value`, s.address("/replays/2026-03-06-1#t=100&move=4"))
	b.do(chromedp.Reload())
	b.awaitText("#moves [aria-current] .words", "Sub captures Otto")

	for _, clicked := range []string{`#moves [data-move="0"]`, "#names", "#theme", "summary"} {
		b.click(clicked)
		b.do(chromedp.KeyEvent("J "))
		b.await(`$("#play").ariaLabel + location.hash`, "Pause")
		b.do(chromedp.KeyEvent(" "))
		b.await(`$("#play").ariaLabel`, "Play")
	}
	b.await(`[$("#names").checked, $("details").open]`, "false,true") // the space bar pressed neither again

	must(t, history.Save(s.dir, convertedGame()))
	b.visit(s.address("/replays/converted"))
	const otto = `[$("#piece-102 .token").classList[1], $("[data-camp=black] b").textContent, $("[data-camp=lovers] b").textContent]`
	b.await(otto, "tint-ebony,1,0")
	b.do(chromedp.KeyEvent("l"))
	b.await(otto+`.concat($("#moves [aria-current] .words").textContent)`, "tint-0,0,1,Otto joins Lovers")
}

// convertedGame is finishedGame with Otto won over to a camp that nobody began in.
func convertedGame() *history.Game {
	g := finishedGame()
	g.ID, g.Seats[1].Camp = "converted", "lovers"
	g.Camps = append(g.Camps, history.Named{ID: "lovers", Name: map[string]string{"en": "Lovers"}})
	g.Moments = slices.Insert(g.Moments, 2, history.Moment{At: 50, Kind: "conversion", Seat: 102, Camp: "lovers"})
	return g
}

func TestAReplayBelongsToTheDashboard(t *testing.T) {
	b, s := newTab(t), newSite(t)
	b.visit(s.URL())
	b.visit(s.address("/replays"))
	b.click("#theme")
	b.click("#language")
	b.awaitText("#games .primary", "Revoir")
	b.click("#games .primary")
	const look = `[document.title, document.documentElement.dataset.theme].join(" | ")`
	b.await(look, "Partie 1 · 6 mars 2026, 20:30 · Chess UHC | dark")
	b.click("#language")
	b.await(look, "Game 1 · 6 March 2026, 20:30 · Chess UHC | dark")
	b.click("#back")
	b.await(look, "Replays · Chess UHC | dark")
	b.awaitText("#games .primary", "Watch")
}
