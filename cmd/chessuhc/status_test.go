package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chessuhc/internal/api"
)

func TestStatusFollowsTheLanguage(t *testing.T) {
	view := api.View{
		Status: api.Status{Phase: "ended", Seconds: 754, Episode: 1, Winner: "white", Players: []api.Player{
			{Name: "Ann", Seat: 101, Alive: true, Secrets: &api.Secrets{Role: "king", Camp: "white", Square: "a6", Hearts: 10, Health: new(5.5), Speed: -20}},
		}},
		Cards: []api.Card{{ID: "king", Kind: "unit", Name: "Roi"}}, Camps: []api.Camp{{ID: "white", Name: "Blancs"}},
		Health: api.Health{Skipped: []string{"hut.nbt"}},
	}
	for language, want := range map[string]string{
		"en": "Phase: ended\nClock: 12:34, episode 1\nResult: white\nSkipped: hut.nbt\n" +
			"  101  Ann  alive  offline  king  white  a6  10 hearts  strength +0%  speed -20%  resistance 0%  health 5.5\n",
		"fr": "Phase : partie finie\nHorloge : 12:34, épisode 1\nVictoire : Blancs\nLaissé de côté : hut.nbt\n" +
			"  101  Ann  en vie  hors ligne  Roi  Blancs  a6  10 cœurs  force +0 %  vitesse -20 %  résistance 0 %  santé 5,5\n",
	} {
		var out strings.Builder
		view.Language = language
		if err := (statusPrinter{view}).print(&out); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, out.String()); diff != "" {
			t.Error(diff)
		}
	}
}
