package web

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"chessuhc/internal/api"
	"chessuhc/internal/history"
	"chessuhc/internal/history/historytest"
)

// leagueRows is the text of the table's rows, with one space between words.
const leagueRows = `[...document.querySelectorAll(".league tbody tr")].map((row) => row.innerText.trim().replace(/\s+/g, " ")).join("; ")`

// seasonSite has Ines win on 6 and 13 March, and Otto on the 20th. A game on the 27th is stopped.
func seasonSite(t *testing.T) *site {
	s := newSite(t)
	for week, winner := range []string{"white", "black", ""} {
		g := finishedGame()
		g.Started, g.Winner = g.Started.AddDate(0, 0, 7*(week+1)), winner
		g.ID = g.Started.Format(time.DateOnly) + "-1"
		if winner == "black" {
			g.Moments = append(g.Moments[:2], history.Moment{At: 50, Kind: "capture", Seat: 101, Target: 102})
		}
		must(t, history.Save(s.dir, g))
	}
	s.change(func() {
		s.shown.Health.ConfigError, s.shown.Season.Points = nil, api.Points{Game: 1, Win: 5, Capture: 2, Survival: 1}
	})
	return s
}

func TestReadAndFilterTheSeason(t *testing.T) {
	b, s := newTab(t), seasonSite(t)
	b.visit(s.URL())
	b.click(`nav [href="/season"]`)
	b.awaitText("#title p", "3 games, 6 March 2026 to 20 March 2026 · 2 players · 1 left out")
	b.await(leagueRows, "1 Ines 19 3 2 2 04:30; 2 Otto 11 3 1 1 05:10")
	b.await(`$(".camps tbody tr").innerText.replace(/\s+/g, " ").trim()`, "White 3 67% 21–94% 67%")
	// As drawn: the bar's ends and the dot, in percent of the track.
	b.await(`((at) => [at(".interval").left, at("circle").left + at("circle").width / 2, at(".interval").right]
		.map((x) => Math.round(100 * (x - at(".track").left) / at(".track").width)))((part) => $(".camps " + part).getBoundingClientRect())`, "21,67,94")

	b.click("#game-2026-03-13-1 .button")
	b.await(leagueRows, "1 Ines 10 2 1 1 02:40; 1 Otto 10 2 1 1 03:30")
	b.await("document.readyState", "complete")
	b.await(`$("[name=to]").value = "2026-03-13"`, "2026-03-13")
	b.await(`$("[name=to]").dispatchEvent(new Event("input", {bubbles: true}))`, "true")
	b.click("#language") // a live update keeps the filter, and what is being typed
	b.awaitText("#title p", "2 parties, du 6 mars 2026 au 20 mars 2026 · 2 joueurs · 2 écartées")
	b.click("#dates button")
	b.await(leagueRows, "1 Ines 9 1 1 1 01:50; 2 Otto 1 1 0 0 01:40")
	const download = "/season.csv?exclude=2026-03-13-1&from=&to=2026-03-13"
	b.await(`$("#downloads a").getAttribute("href")`, download)
	contains(t, s.expect(200, "GET "+download, ""), "1,Ines,,1,1,1,1,110,9\n")

	b.click("#game-2026-03-13-1 .button")
	b.await(leagueRows, "1 Ines 18 2 2 2 03:40; 2 Otto 2 2 0 0 03:20")
	must(t, history.Remove(s.dir, "2026-03-06-1"))
	s.change(func() { s.shown.Season.Points.Win = 50 })
	b.await(leagueRows, "1 Ines 54 1 1 1 01:50; 2 Otto 1 1 0 0 01:40")
	b.click("#filtered a")
	b.await(`location.search + document.querySelectorAll("#counted li").length`, "3")
}

func TestTheSeasonOfThirtyPlayersFitsAPhoneAndWorksAsAFile(t *testing.T) {
	b, s := newTab(t), seasonSite(t)
	for n := range 12 {
		must(t, history.Save(s.dir, historytest.Game(n)))
	}
	const fits = `document.documentElement.scrollWidth + " " + [...document.querySelectorAll(".sheet")].every((e) => e.scrollWidth <= e.clientWidth)`
	b.phone()
	b.visit(s.URL())
	b.visit(s.address("/season?language=fr"))
	b.await(fits, "390 true")

	path := filepath.Join(t.TempDir(), "season.html")
	must(t, os.WriteFile(path, []byte(s.expect(200, "GET /season.html?to=2026-01-31", "")), 0o600))
	b.visit((&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String())
	shown := func(selector string) string {
		return `[...document.querySelectorAll("` + selector + `")].filter((e) => e.checkVisibility())`
	}
	b.await(shown(".league tbody tr")+".length", "30")
	b.await(shown("h2")+".map((e) => e.textContent)", "Table,Which camps win,Which roles win")
	b.click("#en .masthead a")
	b.await(shown("h2")+".map((e) => e.textContent)", "Classement,Quels camps gagnent,Quels rôles gagnent")
	b.await(fits, "390 true")
	b.do(chromedp.EmulateViewport(1920, 1080))
	b.click("#fr .masthead a")
	b.await(shown("h1")+".map((e) => e.textContent)", "Season")
}

func TestTheSeasonSaysWhatItCannotUse(t *testing.T) {
	s := seasonSite(t)
	must(t, os.WriteFile(history.Path(s.dir, "torn"), []byte("{"), 0o600))
	contains(t, s.expect(200, "GET /season?from=friday&exclude=<xss>", ""), "These dates were not used", "games/torn.json is damaged", "&lt;xss&gt;: to be left out", "3 games")
	contains(t, s.expect(200, "GET /season?from=2027-01-01", ""), "No finished game counts within these dates.")
	contains(t, s.expect(400, "GET /api/v1/season?from=2026-03-02&to=2026-03-01", ""), "before it begins")
	contains(t, s.expect(400, "GET /season.csv?to=friday", ""), "is not a date")
	contains(t, s.expect(200, "GET /api/v1/season?from=2026-03-20", ""), `"name":"Otto","uuid":"","games":1,"wins":1,"captures":1`, `"reason":"stopped"`, `"reason":"unreadable"`)
}

func TestAGameInPlayIsNotInTheSeason(t *testing.T) {
	s, table := realGame(t)
	everything := func() (all string) {
		for _, path := range []string{"/api/v1/season", "/season.html", "/season.csv"} {
			all += s.expect(200, "GET "+path, "")
		}
		_, page, _ := strings.Cut(s.expect(200, "GET /season", ""), "<main")
		page, _, _ = strings.Cut(page, "</main>")
		return all + page
	}
	configure(table, "season: {count_stopped: true, points: {capture: 100}}\n")
	empty := everything()
	table.Kill("Mara", "Teo")
	if everything() != empty || strings.Contains(empty, "Mara") {
		t.Error("a game in play shows in the season")
	}
	table.Kill("Mara", "Yann")
	table.Wait(time.Second)
	contains(t, everything(), `"name":"Mara"`, `"games":1,"wins":1,"captures":2`, `"points":207`)

	table.Host("revive", "Yann")
	if everything() != empty {
		t.Error("a game that was reopened shows in the season")
	}
	table.Kill("Yann", "Mara")
	table.Host("eliminate", "Zoe")
	table.Wait(time.Second)
	contains(t, s.expect(200, "GET /api/v1/season", ""), `"points":107`, `"points":101`, `"winner":"black"`)
}
