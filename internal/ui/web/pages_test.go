package web

import (
	"bufio"
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"chessuhc/internal/api"
	"chessuhc/internal/lang"
)

func TestEveryPageInEveryPhaseAndLanguage(t *testing.T) {
	s := newSite(t)
	views := []api.View{{Status: api.Status{Phase: "idle"}}} // before the server has answered
	for _, phase := range []string{"lobby", "playing", "paused", "ended"} {
		view := gameView()
		view.Phase = phase
		views = append(views, view)
	}
	for _, view := range views {
		s.change(func() { s.shown = view })
		for _, language := range []string{"en", "fr"} {
			cookie := languageCookie + "=" + language
			all := nextEvent(t, bufio.NewReader(s.open("POST /live/caster", "", "Cookie", cookie).Body), "main")
			all += s.expect(404, "GET /replays/none", "", "Cookie", cookie)
			for _, path := range []string{s.keys.Addresses().Public, s.keys.Addresses().Secret} {
				stream := s.open("POST "+path+"?language="+language, "")
				all += s.expect(200, "GET "+path, "") + nextEvent(t, bufio.NewReader(stream.Body), "scene")
				must(t, stream.Body.Close())
			}
			all += s.expect(401, "GET /", "", "Cookie", cookie, "Authorization", "")
			for _, name := range pageNames {
				page := s.expect(200, "GET /"+name, "", "Cookie", cookie)
				contains(t, page, `<html lang="`+language+`"`, "<h1")
				all += page
			}
			broken := regexp.MustCompile(regexp.QuoteMeta(lang.Missing) + `\S*|no value|ZgotmplZ|(src|href)="(\w+:)?//\S*`)
			if found := broken.FindAllString(all, -1); found != nil {
				t.Errorf("%s in %s: %q", view.Phase, language, found)
			}
		}
	}
}

func TestHomeIsTheLobbyUntilTheDeal(t *testing.T) {
	s := newSite(t)
	for phase, want := range map[string]string{"idle": "/lobby", "lobby": "/lobby", "playing": "/game", "ended": "/game"} {
		s.change(func() { s.shown.Phase = phase })
		if got := s.open("GET /", "").Header.Get("Location"); got != want {
			t.Errorf("%s: home is %q", phase, got)
		}
	}
}

func TestNamesAndTextAreEscaped(t *testing.T) {
	s := newSite(t)
	plain, err := json.Marshal(gameView())
	must(t, err)
	// Markup after every name, sentence and id that a host or a player can choose.
	marked := regexp.MustCompile(`"([A-Z][^"]*|tower|arrow|power|corsair|pirates|board.square|config.yaml[^"]*)"`).
		ReplaceAllString(string(plain), `"$1\"'><xss>\r\revent: forged"`)
	var view api.View
	must(t, json.Unmarshal([]byte(marked), &view))
	s.change(func() { s.shown = view })

	pages := map[string]string{"spoiled": nextEvent(t, bufio.NewReader(s.open("POST /live/caster", "").Body), "main")}
	pages["overlay"] = nextEvent(t, bufio.NewReader(s.open("POST "+s.keys.Addresses().Secret, "").Body), "scene")
	for _, name := range []string{"lobby", "game", "structures", "cards", "health"} {
		pages[name] = s.expect(200, "GET /"+name, "")
	}
	for name, page := range pages {
		if strings.Contains(page, "<xss") || !strings.Contains(page, "&lt;xss&gt;") {
			t.Errorf("%s does not show the markup as text", name)
		}
	}
	if strings.Contains(pages["spoiled"], "\r") || strings.Contains(pages["spoiled"], "\nevent: forged") {
		t.Error("text can end a line of the stream")
	}
}
