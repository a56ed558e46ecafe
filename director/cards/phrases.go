package cards

// The words of a card's summary. Those of actions are in their table.
var (
	targetPhrases = map[TargetKind]Words{
		Self:          {"en": "you", "fr": "vous"},
		SelectedUnit:  {"en": "the player chosen", "fr": "le joueur choisi"},
		SelectedUnits: {"en": "the players chosen", "fr": "les joueurs choisis"},
		Attacker:      {"en": "the attacker", "fr": "l'attaquant"},
		Defender:      {"en": "the victim", "fr": "la victime"},
		Everyone:      {"en": "everyone", "fr": "tout le monde"},
	}
	filterPhrases = map[Filter]Words{
		Unfiltered: {"en": "anyone", "fr": "n'importe qui"},
		Holder:     {"en": "you", "fr": "vous"},
		Friendly:   {"en": "ally", "fr": "allié"},
		Enemy:      {"en": "enemy", "fr": "ennemi"},
		Any:        {"en": "other player", "fr": "autre joueur"},
	}
	pluralPhrases = map[Filter]Words{
		Friendly: {"en": "allies", "fr": "alliés"},
		Enemy:    {"en": "enemies", "fr": "ennemis"},
		Any:      {"en": "other players", "fr": "autres joueurs"},
	}
	zonePhrases = map[Zone]Words{
		SameSquare: {"en": "on your square", "fr": "sur votre case"},
		Line:       {"en": "on your file or rank", "fr": "sur votre colonne ou rangée"},
		Diagonal:   {"en": "on your diagonals", "fr": "sur vos diagonales"},
		Frontline:  {"en": "in the centre", "fr": "au centre"},
		Support:    {"en": "in the middle ring", "fr": "dans l'anneau du milieu"},
		HQ:         {"en": "on the edge of the board", "fr": "au bord du plateau"},
	}
	eventPhrases = map[Event]Words{
		OnHit:       {"en": "on a hit", "fr": "à un coup reçu"},
		OnDeath:     {"en": "on a death", "fr": "à une mort"},
		OnTurnStart: {"en": "as an episode starts", "fr": "au début d'un épisode"},
		OnTurnEnd:   {"en": "as an episode ends", "fr": "à la fin d'un épisode"},
		OnNightfall: {"en": "at nightfall", "fr": "à la tombée de la nuit"},
		OnDaybreak:  {"en": "at daybreak", "fr": "au lever du jour"},
		OnBreach:    {"en": "on an entry into the centre", "fr": "à une entrée au centre"},
	}
	destinationPhrases = map[DestinationKind]Words{
		ToRandom:   {"en": "at random", "fr": "au hasard"},
		ToPosition: {"en": "to the square chosen", "fr": "sur la case choisie"},
	}
	factPhrases = map[Fact]Words{
		FactRole:       {"en": "role", "fr": "rôle dévoilé"},
		FactSquare:     {"en": "square", "fr": "case dévoilée"},
		FactNationList: {"en": "camp's members", "fr": "membres du camp dévoilés"},
	}
	keywordPhrases = map[string]Words{
		Blind:    {"en": "blindness", "fr": "cécité"},
		Glowing:  {"en": "a glow", "fr": "surbrillance"},
		Silenced: {"en": "silence (no effects)", "fr": "silence (aucun effet)"},
		Dueling:  {"en": "a duel", "fr": "un duel"},
	}
)

// harmlessWarning names two side effects of -100% strength that no data pack can safely avoid.
var harmlessWarning = Words{
	"en": "At -100% strength, a player can hurt neither players nor mobs, and sees their hand lowered.",
	"fr": "À -100 % de force, un joueur ne blesse ni joueur ni créature, et voit sa main baissée.",
}
