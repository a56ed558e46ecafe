package logwatch

import (
	"regexp"
	"strings"
	"sync"
)

// deathForms is the grammar of the game's death messages, as regular
// expressions in which VICTIM, KILLER and ITEM stand for the parts that vary.
// The first form to match wins, so a fixed cause ("a falling anvil") comes
// before the form that would take it for a killer.
var deathForms = []string{
	`VICTIM was (killed by (even more )?magic|squashed by a falling (anvil|block)|skewered by a falling stalactite)` + pursued,
	`VICTIM was (killed|struck by lightning|impaled on a stalagmite|obliterated by a sonically-charged shriek)` + pursued,
	`VICTIM was (squished too much|pricked to death|poked to death by a sweet berry bush|burned to a crisp)` + pursued,
	`VICTIM (blew up|drowned|(burned|froze|starved) to death|withered away|suffocated in a wall|died from dehydration)` + pursued,
	`VICTIM (went (up in flames|off with a bang)|walked into (fire|a cactus)|left the confines of this world)` + pursued,
	`VICTIM (hit the ground too hard|experienced kinetic energy|discovered the floor was lava)` + pursued,
	`VICTIM fell (from a high place|out of the world|while climbing|off (a ladder|scaffolding|some (twisting |weeping )?vines))`,
	`VICTIM tried to swim in lava( to escape KILLER)?`,
	`VICTIM died( because (not just the floor is lava|of KILLER))?`,
	`VICTIM (walked into the danger zone due to|didn't want to live in the same world as) KILLER`,
	`VICTIM was killed by ITEM while trying to hurt KILLER`,
	`VICTIM went off with a bang due to a firework fired from ITEM by KILLER`,
	`VICTIM was shot by a skull from KILLER` + armed,
	`VICTIM was (doomed to fall|stung to death|roasted in dragon's breath)( by KILLER` + armed + `)?`,
	`VICTIM was (slain|shot|killed|speared|smashed|impaled|pummeled|fireballed|squashed|blown up|frozen to death) by KILLER` + armed,
	`VICTIM fell too far and was finished by KILLER` + armed,
}

const (
	armed   = `( (using|with|wielding) ITEM| using magic)?`
	pursued = `( while (fighting|trying to (escape|hurt)) KILLER` + armed + `)?`
)

// The one message that does not start with its victim. Its killer must look
// like a player: a mob's name tag there could imitate chat or any other line.
const killerFirst = `(?P<killer>` + name + `|Sulfur Cube) showed VICTIM that not just the floor is lava`

var deathPatterns = sync.OnceValue(func() (patterns []*regexp.Regexp) {
	// A player chooses an item's name freely, so it takes all the text it can
	// and the killer as little: words in a weapon's name never become the killer.
	parts := strings.NewReplacer("VICTIM", `(?P<victim>`+name+`)`, "KILLER", `(?P<killer>.+?)`, "ITEM", `\[.*\]`)
	for _, form := range append([]string{killerFirst}, deathForms...) {
		patterns = append(patterns, regexp.MustCompile(`^`+parts.Replace(form)+`$`))
	}
	return patterns
})

var playerName = regexp.MustCompile(`^` + name + `$`)

func parseDeath(message string) (Event, bool) {
	for _, pattern := range deathPatterns() {
		m := pattern.FindStringSubmatch(message)
		if m == nil {
			continue
		}
		ev := Event{Kind: Death, Player: m[pattern.SubexpIndex("victim")], Message: message}
		if i := pattern.SubexpIndex("killer"); i >= 0 && playerName.MatchString(m[i]) {
			ev.Killer = m[i]
		}
		return ev, true
	}
	return Event{}, false
}
