package yamlfile

import (
	"strings"
	"testing"
	"time"
)

func TestDurationsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"20m": 20 * time.Minute, "20 Minutes": 20 * time.Minute, "20\u00a0mn": 20 * time.Minute,
		"1h20": 80 * time.Minute, "1h 20min": 80 * time.Minute, "1 h 20": 80 * time.Minute, "1H05": 65 * time.Minute,
		"90s": 90 * time.Second, "1m30": 90 * time.Second, "1h30s": time.Hour + 30*time.Second,
		"0,5h": 30 * time.Minute, "0.5h": 30 * time.Minute, "250ms": 250 * time.Millisecond, "0": 0, "0s": 0,
	} {
		if got, err := ParseDuration(text); err != nil || got != want {
			t.Errorf("ParseDuration(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestAmbiguousDurationsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"90": "write 90s for seconds or 90m for minutes", "1:20": "not a length of time", "-5m": "not a length of time",
		"": "not a length of time", "1h90": "not a length of time", "20m1h": "not a length of time",
		"5s3": "not a length of time", "2 days": "not a length of time", "9999999999999h": "too long", "1,500s": "could be 1500 or 1.5",
	} {
		if got, err := ParseDuration(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseDuration(%q) = %v, %v; want an error with %q", text, got, err, want)
		}
	}
}

func TestFold(t *testing.T) {
	for name, want := range map[string]string{
		"Dame de Cœur": "dame_de_coeur", "VALET-DE-TRÈFLE": "valet_de_trefle", " Maître  du jeu ": "maitre_du_jeu",
		"tre\u0300fle": "trefle", "a__b_": "a_b", "white_king": "white_king",
	} {
		if got := Fold(name); got != want {
			t.Errorf("Fold(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestHintGuessesOnlyWhenClose(t *testing.T) {
	known := []string{"speed", "strength", "buff_attack"}
	for word, want := range map[string]string{
		"sped": `; did you mean "speed"?`, "Srtength": `; did you mean "strength"?`, "attack": `; did you mean "buff_attack"?`,
		"luck": "; use speed, strength or buff_attack",
	} {
		if got := Hint(word, known); got != want {
			t.Errorf("Hint(%q) = %q, want %q", word, got, want)
		}
	}
}

func FuzzDuration(f *testing.F) {
	for _, seed := range []string{"20m", "1h 20min", "0,5h", "90", "1h20", "999h59m59s999ms", ".0001s"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := ParseDuration(text)
		if err != nil {
			return
		}
		if again, err := ParseDuration(Duration(d).String()); d < 0 || err != nil || again != d {
			t.Errorf("%q is %v, which reads back as %v, %v", text, d, again, err)
		}
	})
}
