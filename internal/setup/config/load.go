package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/files/yamlfile"
	"chessuhc/internal/world/terrain"
)

// Load reads the config file at path, the folders beside it and the environment.
// Mistakes in the files come back together, as yamlfile.Problems.
func Load(path string) (*Config, error) { return readSource(path).load() }

// LoadDuring is Load while a game is played with the given cards. A role of
// theirs whose file has gone is left out of the composition, not an error.
// An empty file is an error, since it would reset the settings of that game.
func LoadDuring(path string, inPlay *cards.Set) (*Config, error) {
	s := readSource(path)
	s.inPlay = inPlay
	return s.loadUnlessEmpty()
}

// LoadWith is Load with other card files than the folder's, which Watch then reports as a change.
// An empty file is an error, as for LoadDuring.
func LoadWith(path string, cardFiles []cards.File) (*Config, error) {
	s := readSource(path)
	s.cards = cardFiles
	return s.loadUnlessEmpty()
}

func (s source) loadUnlessEmpty() (*Config, error) {
	if s.isEmpty() {
		return nil, s.emptyError()
	}
	return s.load()
}

// Reload is Load for a caller who has c in force, and cannot wait for Watch. It refuses a file
// that has been emptied or has lost lines since c, as an editor may be halfway through saving it.
// If the shorter file is meant, Watch reports it within a second.
func (c *Config) Reload() (*Config, error) {
	s := readSource(c.Path)
	if s.emptiedSince(c.source) {
		return nil, s.emptyError()
	}
	now, err := s.load()
	if err == nil && s.shrunkSince(c.source) {
		return nil, fmt.Errorf("%s has just lost lines, and may be half saved; look at it, and try again in a second", s.name)
	}
	return now, err
}

// Parse is Load without the disk or the environment. Name is for messages.
func Parse(name string, data []byte, cardFiles []cards.File) (*Config, error) {
	return source{name: name, data: data, cards: cardFiles}.load()
}

// compile reuses the built-in cards when the host has none, since compiling is the slowest part of a load.
func compile(files []cards.File) (*cards.Set, error) {
	if len(files) == 0 {
		return cards.Builtin(), nil
	}
	return cards.Load(files)
}

func (s source) load() (*Config, error) {
	if s.err != nil {
		return nil, s.err
	}
	var r yamlfile.Reader
	l := layer(&r, s.name, s.data, s.path != "")
	c := &Config{
		Path:      s.name,
		Language:  l.Language,
		Admins:    l.admins(),
		Game:      Game{l.Game.SecretKillers, l.Game.ModernCombat, l.Game.AlwaysDay, levels(l.Game.EnchantmentCaps, l.at["game.enchantment_caps"])},
		Overlay:   Overlay{time.Duration(l.Overlay.Delay)},
		Discord:   l.discord(),
		Season:    l.season(),
		World:     World{l.World.Pregenerate, l.World.Paint, string(l.World.LightBiome), string(l.World.DarkBiome)},
		Centre:    terrain.Origin{X: l.Board.Center[0], Z: l.Board.Center[1]},
		Rules:     l.rules(),
		CardFiles: s.cards,
		Warnings:  slices.Clone(s.skipped),
		source:    &s,
		presets:   s.presets,
		written:   &l,
	}
	if s.path != "" {
		c.Path, c.Dir = s.path, s.dir()
	}
	c.locateServer()
	c.gatherStructures()
	if c.World.Paint && !c.World.Pregenerate {
		c.warn(l.at["world.paint"], "the squares are painted as the board is generated, so this needs world.pregenerate: true")
	}
	set, cardErr := compile(s.cards)
	if cardErr == nil { // or else each role of a broken card would be reported as unknown too
		c.Rules.Cards, c.Rules.Composition = set, l.composition(set, s.inPlay)
	}
	if problems := slices.Concat(s.present(r.Err()), asProblems(cardErr)); len(problems) > 0 {
		return nil, problems
	}
	return c, nil
}

// warn notes something that is skipped, in the form of a problem.
func (c *Config) warn(at yamlfile.Value, message string) {
	c.Warnings = append(c.Warnings, c.source.present(yamlfile.Problems{{File: at.File(), Line: at.Line(), Path: at.Path, Message: message}}).Error())
}

func ticks(d duration) director.Ticks {
	const tick = time.Second / time.Duration(director.Second)
	return director.Ticks((time.Duration(d) + tick - 1) / tick)
}

func (l *layered) rules() *director.Rules {
	if width := 8 * l.Board.Square; l.Border.ShrinkFrom > 0 && width > 0 && l.Border.ShrinkTo >= width {
		l.at["border.shrink_from"].Errorf("the border cannot shrink to %d blocks, as the board is %d wide; lower border.shrink_to", l.Border.ShrinkTo, width)
	}
	if every := time.Duration(l.Game.RevealEvery); every > 0 && every < time.Second {
		l.at["game.reveal_every"].Errorf("%s is too often; use 1s or more, or 0 for never", every)
	}
	rules := &director.Rules{
		KitLevels:         l.KitLevels,
		Square:            l.Board.Square,
		Episode:           ticks(l.Game.Episode),
		RevealEvery:       ticks(l.Game.RevealEvery),
		ScoutingFrom:      ticks(l.Game.ScoutingFrom),
		LandingImmunity:   ticks(l.Game.LandingImmunity),
		PvPDelay:          ticks(l.Game.PvPDelay),
		FallGrace:         ticks(l.Game.FallGrace),
		DuelLimit:         ticks(l.Duel.Limit),
		DuelAbsence:       ticks(l.Duel.Absence),
		Absence:           ticks(l.Absence.Limit),
		CombatAbsence:     ticks(l.Absence.InCombat),
		CombatWindow:      ticks(l.Absence.CombatWindow),
		ShrinkFrom:        ticks(l.Border.ShrinkFrom),
		ShrinkOver:        ticks(l.Border.ShrinkOver),
		ShrinkTo:          l.Border.ShrinkTo,
		PublicComposition: l.Game.PublicComposition,
		KickCaptured:      l.Game.KickCaptured,
		PowerItem:         l.Game.PowerItem,
		ShowEffects:       l.Game.ShowEffects,
	}
	for i, item := range l.Kit {
		enchantments := levels(item.Enchantments, l.at["kit"].Index(i).Key("enchantments"))
		rules.Kit = append(rules.Kit, cards.Item{ID: string(item.Item), Count: or(item.Count, 1), Enchantments: enchantments})
	}
	return rules
}

// composition gives the counts by role id, however the roles were spelt.
func (l *layered) composition(set, inPlay *cards.Set) map[string]int {
	counts, lines := map[string]int{}, map[string]int{}
	for _, pair := range l.at["composition"].Pairs() {
		role, err := set.FindRole(pair.Key.Text())
		if err != nil {
			if !hasRole(inPlay, pair.Key.Text()) {
				pair.Key.Errorf("%v", err)
			}
			continue
		}
		if line, repeated := lines[role.ID]; repeated {
			pair.Key.Errorf("this is %s, which is already set on line %d; keep one of the two", role.ID, line)
		}
		lines[role.ID] = pair.Key.Line()
		if n := l.Composition[pair.Key.Text()]; n > 0 {
			counts[role.ID] = n
		}
	}
	return counts
}

func hasRole(set *cards.Set, name string) bool {
	if set == nil {
		return false
	}
	_, err := set.FindRole(name)
	return err == nil
}

// playerName allows the one sign that Floodgate puts before a Bedrock name.
var playerName = regexp.MustCompile(`^[^\pL\pN@]?[\pL\pN_-]{1,32}$`)

// admins also reads "Steve, Alex" without brackets: no name holds a comma or a space.
func (l *layered) admins() []string {
	names := []string{}
	for i, typed := range l.Admins {
		for _, name := range strings.FieldsFunc(typed, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }) {
			if !playerName.MatchString(name) {
				l.at["admins"].Index(i).Errorf("%s is not a player's name; write it as the game shows it", yamlfile.Quote(name))
			}
			names = append(names, name)
		}
	}
	return names
}

// Lines returns an error of this package as one line per problem.
func Lines(err error) []string { return strings.Split(err.Error(), "\n") }

func asProblems(err error) yamlfile.Problems {
	var problems yamlfile.Problems
	if err != nil && !errors.As(err, &problems) {
		return yamlfile.Problems{{Message: err.Error()}}
	}
	return problems
}

var (
	secretLine = regexp.MustCompile(`(?i)^[^#]*?(?:password\W|webhook\W|rcon\W*?[:=])(.*)`)
	anyWebhook = regexp.MustCompile(`(?i)(?:https?:|[^\s"]*webhooks)[/\\][^\s"]*`)
	quoted     = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
)

// present readies the problems of the config file and the environment for
// showing. They reach the game's chat, so none may quote a mistyped
// secret, nor a webhook that was pasted in the wrong place.
func (s *source) present(err error) yamlfile.Problems {
	problems := asProblems(err)
	text, _, _ := yamlfile.Text(s.data) // if that fails, the only problem says so
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	for i := range problems {
		p := &problems[i]
		p.Path, p.Message = anyWebhook.ReplaceAllString(p.Path, hidden), anyWebhook.ReplaceAllString(p.Message, hidden)
		if strings.HasPrefix(p.File, envPrefix) {
			p.Line = 0
		}
		if p.Line < 1 || p.Line > len(lines) || p.File != s.name {
			continue
		}
		if m := secretLine.FindStringSubmatch(lines[p.Line-1]); m != nil {
			p.Message = quoted.ReplaceAllStringFunc(p.Message, func(q string) string {
				word := strings.Trim(q, `".`)
				isValue := len(word) > 1 && strings.Contains(m[1], word) && !strings.Contains(m[1], word+": ")
				if isValue || strings.Contains(word, `\`) || secretLine.MatchString(word) {
					return hidden
				}
				return q
			})
		}
	}
	return problems
}
