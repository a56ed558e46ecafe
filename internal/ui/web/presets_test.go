package web

import (
	"testing"

	"chessuhc/internal/api"
)

func TestSaveAndLoadAPresetFromTheBrowser(t *testing.T) {
	b := newTab(t)
	s, table := realSite(t)
	b.visit(s.URL())
	b.click("#suggest button")
	b.awaitText("#total", "4")
	b.fill("#save-preset [name=preset]", "Our Friday")
	b.press("#save-preset button")
	b.awaitText("#toast p", "Saved the preset our_friday.")

	b.fill("#load-preset select", "small")
	b.press("#load-preset button")
	b.answer("Replace these settings with the preset small?", true)
	b.awaitText("#total", "8")
	b.fill("#load-preset select", "our_friday")
	b.press("#load-preset button")
	b.answer("Replace these settings with the preset our_friday?", true)
	b.awaitText("#total", "4")

	b.fill("#save-preset [name=preset]", "our friday")
	b.press("#save-preset button")
	b.answer("Replace the preset our friday with these settings?", false)

	b.click("#start button")
	b.awaitText("#pulse", "Lobby open")
	b.press("#rolegive button")
	b.await(`location.pathname`, "/game")
	_, err := table.Daemon.Do(t.Context(), api.Command{Name: "preset", Action: "load", Preset: "quick"})
	if err == nil || err.Error() != "A preset cannot be loaded during a game. Load it once this one is over." {
		t.Errorf("loading in play: %v", err)
	}
}
