package cards

import (
	"regexp"
	"strings"
)

// person picks the form of a verb, which a phrase gives as {you|one player|several}.
// If the last is left out, it is the same as the first.
type person int

const (
	you person = iota
	one
	several
)

var verbForms = regexp.MustCompile(`\{[^{}]*\}`)

// say is the function say, with each verb in the form for p.
func (p person) say(english, french string, args ...any) Words {
	inflect := func(verb string) string {
		forms := strings.Split(verb[1:len(verb)-1], "|")
		return forms[int(p)%len(forms)]
	}
	return say(verbForms.ReplaceAllStringFunc(english, inflect), verbForms.ReplaceAllStringFunc(french, inflect), args...)
}

// elisions mend the French where two phrases meet. Each starts at a space.
var elisions = strings.NewReplacer(
	" de le ", " du ", " de les ", " des ", " à le ", " au ", " de un ", " d'un ", " de la part de vous", " de votre part",
	" que un ", " qu'un ", " que il ", " qu'il ", " que au", " qu'au", " que exactement ", " qu'exactement ", " si il ", " s'il ",
)

func quoted(name any) Words { return say("“%s”", "« %s »", name) }

// The words of a card's summary. Those of actions are in their table.
var (
	targetPhrases = map[TargetKind]Words{
		Self:          {"en": "you", "fr": "vous"},
		SelectedUnit:  {"en": "the player chosen", "fr": "le joueur choisi"},
		SelectedUnits: {"en": "each player chosen", "fr": "chaque joueur choisi"},
		Attacker:      {"en": "the attacker", "fr": "l'attaquant"},
		Defender:      {"en": "the victim", "fr": "la victime"},
		Previous:      {"en": "the same player", "fr": "le même joueur"},
		Everyone:      {"en": "everyone", "fr": "tout le monde"},
	}
	filterPhrases = map[Filter]struct{ bare, some, many Words }{
		Friendly: {say("ally", "allié"), say("an ally", "un allié"), say("allies", "alliés")},
		Enemy:    {say("enemy", "ennemi"), say("an enemy", "un ennemi"), say("enemies", "ennemis")},
		Any:      {say("other player", "autre joueur"), say("another player", "un autre joueur"), say("other players", "autres joueurs")},
		All:      {say("player", "joueur"), say("a player", "un joueur"), say("players", "joueurs")},
		Holder:   {say("of you", "vous"), say("you", "vous"), say("of you", "vous")},
	}
	zonePhrases = map[Zone]Words{
		SameSquare: {"en": "on your square", "fr": "sur votre case"},
		Line:       {"en": "on your file or rank", "fr": "sur votre colonne ou rangée"},
		Diagonal:   {"en": "on your diagonals", "fr": "sur vos diagonales"},
		Frontline:  {"en": "in the centre", "fr": "au centre"},
		Support:    {"en": "in the middle ring", "fr": "dans l'anneau du milieu"},
		HQ:         {"en": "on the edge of the board", "fr": "au bord de l'échiquier"},
	}
	eventPhrases = map[Event]Words{
		OnTurnStart: {"en": "as each episode starts", "fr": "au début de chaque épisode"},
		OnTurnEnd:   {"en": "as each episode ends", "fr": "à la fin de chaque épisode"},
		OnNightfall: {"en": "at nightfall", "fr": "à la tombée de la nuit"},
		OnDaybreak:  {"en": "at daybreak", "fr": "au lever du jour"},
	}
	destinationPhrases = map[DestinationKind]Words{
		ToRandom:   {"en": "to a place at random", "fr": "vers un endroit au hasard"},
		ToPosition: {"en": "to the square chosen", "fr": "sur la case choisie"},
	}
	factPhrases = map[Fact]possession{
		FactRole:       {say("your role", "votre rôle"), say("the role of", "le rôle de")},
		FactCamp:       {say("your camp", "votre camp"), say("the camp of", "le camp de")},
		FactSquare:     {say("your square", "votre case"), say("the square of", "la case de")},
		FactNationList: {say("who is alive in your camp", "qui est en vie dans votre camp"), say("who is alive in the camp of", "qui est en vie dans le camp de")},
	}
	keywordPhrases = map[string]Words{
		Blind:    {"en": "Blindness", "fr": "Cécité"},
		Glowing:  {"en": "Glowing", "fr": "Surbrillance"},
		Silenced: {"en": "Silence", "fr": "Silence"},
		Dueling:  {"en": "In a duel", "fr": "En duel"},
	}
)

// possession is something of a player's: as said of the holder, and before any other player.
type possession struct{ yours, of Words }

// harmlessWarning names two side effects of -100% strength that no data pack can safely avoid.
var harmlessWarning = Words{
	"en": "At -100% strength, a player can hurt neither players nor mobs, and sees their hand lowered.",
	"fr": "À -100 % de force, un joueur ne blesse ni joueur ni créature, et voit sa main baissée.",
}
