package web

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/rig/rigtest"
)

func TestTheGamePageSaysOnlyTrueThings(t *testing.T) {
	b := newTab(t)
	s, table := realGame(t)
	table.Do(api.Command{Name: "timer", Seconds: 25 * 60})
	table.Do(api.Command{Name: "eliminate", Player: "Teo"})
	configure(table, "game: {episode: 15m}\n")
	table.Do(api.Command{Name: "timer", Seconds: 26 * 60})
	s.restart(table)
	b.visit(s.URL())
	b.awaitText("#countdown", "Next episode in 09:00")
	b.await(`$("#feed").textContent.includes("Teo is captured")`, "true")

	b.fill("#timer [data-unit]", "34"+kb.Enter) // the same episode
	b.awaitText("#countdown", "Next episode in 01:00")
	b.fill("#timer [data-unit]", "400"+kb.Enter)
	b.answer("Set the clock to 6:40:00? The game goes from episode 2 to episode 27.", false)

	b.fill("#revive select", "Teo")
	b.press("#revive button")
	b.answer("Bring Teo back into the game? Everyone will be told.", true)
	b.await(`[$(".captured"), document.activeElement.textContent]`, ",Revive")

	b.press("#stop button")
	b.answer("Stop and let everyone go? This cannot be undone.", true)
	b.await(`$("#pulse").textContent + " " + $("#feed time").textContent`, "No game 34:00")
	b.press("#rematch button")
	b.await(`location.pathname + " " + $("#pulse").textContent`, "/lobby Lobby open")
}

func TestTheLobbyIsAboutTheNextGame(t *testing.T) {
	b := newTab(t)
	s, table := realGame(t)
	table.Join("Late")
	table.Do(api.Command{Name: "eliminate", Player: "Teo"})
	table.Do(api.Command{Name: "eliminate", Player: "Yann"})
	b.visit(s.URL())
	b.visit(s.address("/lobby"))
	const watching = `[...document.querySelectorAll(".switch [aria-pressed=true]:last-child")].map((e) => e.form.player.value)`
	b.await(`$("#pulse").textContent + `+watching, "Game over")
	b.press("#present-Mara button:last-child")
	b.await(watching, "Mara")
	b.press("#present-Mara [name=undo]")
	b.await(watching, "")

	assign := func(name string) {
		b.fill("#assign [name=player]", name)
		b.fill("#assign [name=role]", "Queen")
		b.press("#assign button")
	}
	assign("Mara")
	b.await(`$(".fixed").closest("li").id`, "present-Mara")
	if view := s.expect(200, "GET /api/v1/view", ""); strings.Contains(view, "assigned") {
		t.Errorf("the fixed role shows in %s", view)
	}
	contains(t, s.expect(200, "POST /api/v1/spoil", ""), `"fixed":true,"assigned":"white_queen"`)
	if table.See.Heard("Zoe", "The host is looking") != 1 {
		t.Error("a fixed role was shown, and the players were not told")
	}
	assign("Zoe")
	b.await(`[$("#toast").className, $("[aria-invalid]").name, document.querySelectorAll(".fixed").length]`, "bad,role,1")
	b.press("#present-Mara button:last-child")
	b.answer("Let Mara watch? Their fixed role goes back to chance.", true)
	b.await(`[$(".fixed"), `+watching+`]`, ",Mara")

	// Between the first click and the second, an update still shows the count from before.
	b.await(`[1, 2, 3, 4].map(() => ($("#role-joker [name=count]").value = 0, $("#role-joker [data-step='1']").click())).length`, "4")
	b.await(`[$("#total").textContent, $("#role-joker [name=count]").value]`, "8,4")
}

func TestBadLootIsRefusedAtItsField(t *testing.T) {
	b := newTab(t)
	s, table := realSite(t)
	table.MayReject("diamnod|mod:lunge")
	const form = "#structure-rook_tower "
	b.visit(s.URL())
	b.visit(s.address("/structures"))
	b.await(`$("`+form+`").open = true`, "true")
	const marked = `[...document.querySelectorAll("[aria-invalid]")].map((e) => e.value).join("; ")`
	b.fill(form+"li:nth-child(1) [name=item]", "diamnod")
	b.fill(form+"li:nth-child(2) [name=enchantments]", "sharpnes 2"+kb.Enter)
	b.awaitText("#toast.bad p", `Loot line 1: the server has no item named "diamnod". Loot line 2: there is no enchantment named "sharpnes". Did you mean sharpness?`)
	b.await(marked, "diamnod; sharpnes 2")

	b.click("#language")
	b.await(`[$("`+form+`li span").textContent, $("`+form+`[name=item]").value, $("nav a").textContent]`, "Objet,diamnod,Salon")
	b.fill(form+"li:nth-child(2) [name=enchantments]", "mod:lunge 2"+kb.Enter)
	b.await(`$("#toast.bad p").textContent.split(". ")[1]`, "Ligne 2 du butin : le serveur ne connaît pas l'un de ces enchantements.")
	b.fill(form+"li:nth-child(1) [name=item]", "Golden Apple")
	b.await(marked, "mod:lunge 2")
	b.fill(form+"li:nth-child(2) [name=enchantments]", "Fire Aspect 2")
	b.await(`$("#toast").hidden`, "true")
	b.fill(form+"[name=weight]", "1e30"+kb.Enter)
	b.awaitText("#toast.bad p", "Le champ signalé attend un nombre entier de 1 à 1000.")
	b.fill(form+"[name=weight]", "5")

	// Meanwhile someone else changes the same structure.
	elsewhere := strings.Replace(rigtest.Bare, "rook_tower: {enabled: false}", "rook_tower: {enabled: false, count: 7}", 1)
	table.Must(os.WriteFile(table.ConfigPath, []byte(elsewhere), 0o600))
	table.Reload()
	b.press(form + ".primary")
	b.await(`$("#toast.bad p").textContent.includes("modifiée ailleurs")`, "true")
	if saved, _ := os.ReadFile(table.ConfigPath); string(saved) != elsewhere {
		t.Errorf("config.yaml is now:\n%s", saved)
	}
	b.press(form + "[data-discard]")
	b.await(`$("`+form+`[name=count]").value`, "7")
	for _, count := range []string{"2", "3"} { // one's own saves are no conflict
		b.fill(form+"[name=count]", count+kb.Enter)
		b.await(`[$("`+form+`[data-edited]"), $("#toast").className, JSON.parse($("`+form+`[name=based_on]").value).count]`, ",,"+count)
	}
}

func TestLootIsCheckedAsFarAsItCanBe(t *testing.T) {
	s, table := realSite(t)
	table.MayReject("diamnod|stik")
	save := func(status int, loot string) string {
		return s.expect(status, "POST /api/v1/commands", `{"name": "structure", "structure": {"id": "rook_tower", "loot": [`+loot+`]}}`)
	}
	const amounts = `, "min": 1, "max": 1, "weight": 1}`
	contains(t, save(409, `{"item": "diamnod", "enchantments": {"sharpnes": 2}`+amounts+`, {"item": "bow", "min": 1, "max": 1}`),
		`"fields":["loot.0.item","loot.0.enchantments","loot.1.weight"]`)

	table.Must(table.Server.Close())
	contains(t, save(409, `{"item": "bow", "enchantments": {"powr": 2}`+amounts), "Did you mean power?")
	contains(t, save(200, `{"item": "stik"`+amounts), "could not be asked")
	table.Must(table.StartServer())
	table.Wait(2 * time.Second)
	contains(t, save(200, `{"item": "stik"`+amounts+`, {"item": "bow"`+amounts), `"warnings":["Loot line 1: the server has no item named \"stik\"."]`)
}

func TestTroubleIsToldInSentences(t *testing.T) {
	b := newTab(t)
	s, table := realSite(t)
	b.visit(s.URL())
	b.click("#language")
	b.awaitText("#start button", "Démarrer")
	b.press("#rolegive button")
	b.awaitText("#toast.bad p", "Le salon n'est pas ouvert. Appuyez d'abord sur « Démarrer ».")
	table.Do(api.Command{Name: "start"})
	b.await(`$("#toast").hidden`, "true")

	table.Must(os.WriteFile(filepath.Join(filepath.Dir(table.ConfigPath), "structures", "hut.nbt"), []byte("no structure"), 0o600))
	table.Reload()
	b.press("nav .flagged")
	b.await(`[$("#config .good"), $("#config code").textContent.includes("hut.nbt")]`, ",true")

	b.visit(s.address("/replays/2026-01-01-1"))
	b.await(`$("#reason").textContent.split(".")[0]`, "Aucune partie terminée n'a cette adresse")

	b.visit(s.address("/cards"))
	table.Must(table.Server.Close())
	for range 5 {
		_ = table.Rig.Turn(t.Context())
	}
	b.await(`/^\s*Rien ne répond/.test($("#trouble").textContent) && (scrollTo(0, 2000), true)`, "true")
	b.inView("#trouble")
	table.Must(table.StartServer())
	table.Wait(2 * time.Second)
	b.await(`$("#trouble")`, "null")
}

func TestAnotherTabsLanguageLeavesAPageAlone(t *testing.T) {
	b, s := newTab(t), newSite(t)
	b.visit(s.URL())
	b.await(`document.cookie = "`+languageCookie+`=fr"`, languageCookie+"=fr")
	b.press("#pause button") // its answer opens the stream afresh
	b.awaitText("#toast p", "did pause")
	s.change(func() { s.shown.Seconds = 761 })
	const sample = `[$("#pulse").textContent, $("#tools h2").textContent, $("#confirm .primary").textContent, document.title]`
	b.await(sample, "In play 12:41,Referee’s tools,Confirm,Game · Chess UHC")
	b.click("#language")
	b.await(sample, "En cours 12:41,Arbitrage,Confirmer,Partie · Chess UHC")
}

func TestCardsShowCostsAndUses(t *testing.T) {
	b := newTab(t)
	s, _ := realSite(t)
	b.visit(s.URL())
	b.visit(s.address("/cards"))
	b.click("#role-joker a")
	b.await(`[$("#role-joker a").textContent, $(":target h3").textContent, $(":target .uses").textContent]`, "Aura,Aura,No limit")
	b.await(`[$("#power-duel .uses").textContent, $("#power-check .uses").textContent, $("#role-queen .eyebrow span").textContent]`, "1 use per episode,2 uses per game,Cost 6")
	contains(t, newSite(t).expect(200, "GET /cards", ""), "2 Kredits")
}
