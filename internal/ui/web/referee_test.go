package web

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"chessuhc/internal/sim/rig/rigtest"
)

func TestAnnounceAndHealFromTheBrowser(t *testing.T) {
	b := newTab(t)
	s, table := realGame(t)
	table.Wound("Teo", 6)
	table.Wound("Zoe", 6)
	hurt := func() (names string) {
		table.Wait(time.Second)
		for _, name := range []string{"Teo", "Zoe"} {
			if table.Player(name).Health < 20 {
				names += name
			}
		}
		return names
	}
	b.visit(s.URL())
	b.fill("#announce [name=text]", "x")
	b.await(`($("#announce [name=text]").value = "x".repeat(300)).length`, "300")
	b.press("#announce button")
	b.await(`[$("#toast").className, $("[aria-invalid]")?.name]`, "bad,text")
	const words = `Break <b>now</b>, "@a" été`
	b.fill("#announce [name=text]", words+kb.Enter)
	b.await(`[$("#toast").hidden, $("#toast").className, $("#announce [name=text]").value]`, "false,,")
	table.Want.Heard("Yann", words)
	b.await(`$(".feed").textContent.includes(`+"`"+words+"`)", "true")

	b.fill("#heal select", "Teo")
	b.press("#heal button")
	b.answer("Teo gets full health, and all are told. Go ahead?", true)
	b.await(`$("#heal select").value`, "")
	rigtest.Equal(t, "the hurt", hurt(), "Zoe")
	b.press("#heal button")
	b.answer("Everyone gets full health, and all are told. Go ahead?", true)
	b.await(`$("#heal").hasAttribute("aria-busy")`, "false")
	rigtest.Equal(t, "the hurt", hurt(), "")
}

func TestMoveToFreshGroundFromTheBrowser(t *testing.T) {
	b := newTab(t)
	s, table := realGame(t)
	centres := map[[2]int]bool{{}: true}
	expectMoved := func() {
		t.Helper()
		table.Turn()
		centre, mara := table.Daemon.View("").Centre, table.Player("Mara")
		if centres[centre] || max(mara.X-float64(centre[0]), float64(centre[0])-mara.X, mara.Z-float64(centre[1]), float64(centre[1])-mara.Z) > 50 {
			t.Errorf("the board is at %v after %v, and Mara at %.0f, %.0f", centre, centres, mara.X, mara.Z)
		}
		centres[centre] = true
	}
	b.visit(s.URL())
	b.click("#rematch [name=fresh]")
	b.press("#rematch button")
	b.answer("Leave this game for a new lobby? This cannot be undone.", true)
	b.await("location.pathname", "/lobby")
	expectMoved()

	b.press("#fresh button")
	b.answer("Move the board? It must then be generated again.", true)
	b.await(`$("#fresh").hasAttribute("aria-busy")`, "false")
	expectMoved()
}
