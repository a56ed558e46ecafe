package season

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"chessuhc/internal/api"
)

// Player is a line of the table.
type Player struct {
	Rank      int    `json:"rank"` // shared by those with the same points, wins and captures
	Name      string `json:"name"` // in their latest game
	UUID      string `json:"uuid"` // empty if no file has it
	Games     int    `json:"games"`
	Wins      int    `json:"wins"`
	Captures  int    `json:"captures"`
	Survivals int    `json:"survivals"` // games that they ended alive
	Survived  int    `json:"survived"`  // seconds, in all
	Points    int    `json:"points"`
}

func rank(games []Game, known roster, scale api.Points) []Player {
	rows := map[identity]Player{}
	for _, g := range games {
		for _, p := range g.people {
			who := known.identify(p)
			row := rows[who]
			row.Name, row.UUID = known.names[who], who.uuid
			row.Games++
			row.Wins += one(p.won)
			row.Captures += p.captures
			row.Survivals += one(p.alive)
			row.Survived += int(math.Round(p.survived))
			row.Points = row.Games*scale.Game + row.Wins*scale.Win + row.Captures*scale.Capture + row.Survivals*scale.Survival
			rows[who] = row
		}
	}
	merit := func(a, b Player) int { return cmp.Or(b.Points-a.Points, b.Wins-a.Wins, b.Captures-a.Captures) }
	players := slices.AppendSeq([]Player{}, maps.Values(rows))
	slices.SortFunc(players, func(a, b Player) int {
		return cmp.Or(merit(a, b), strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), strings.Compare(a.UUID, b.UUID))
	})
	for i := range players {
		if players[i].Rank = i + 1; i > 0 && merit(players[i-1], players[i]) == 0 {
			players[i].Rank = players[i-1].Rank
		}
	}
	return players
}

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// identity is a UUID or, where no file gives one, a name in lower case.
type identity struct{ uuid, name string }

// roster knows who is who, across renames and across files that have no UUIDs.
type roster struct {
	owners map[string]string   // the UUID behind each name that was filed without one
	names  map[identity]string // the latest
}

// newRoster takes games newest first. A name filed without a UUID goes to the first player seen
// with it. Nobody gets two, or a player who takes a retired one's name would take their games too.
func newRoster(games []Game) roster {
	r := roster{owners: map[string]string{}, names: map[identity]string{}}
	oldestFirst := func(each func(person) bool) {
		for _, g := range slices.Backward(games) {
			for _, p := range g.people {
				if !each(p) {
					return
				}
			}
		}
	}
	unclaimed, claimants := map[string]bool{}, map[string]bool{}
	for p := range oldestFirst {
		if p.uuid == "" {
			unclaimed[strings.ToLower(p.name)] = true
		}
	}
	for p := range oldestFirst {
		if name := strings.ToLower(p.name); p.uuid != "" && unclaimed[name] && !claimants[p.uuid] {
			r.owners[name], unclaimed[name], claimants[p.uuid] = p.uuid, false, true
		}
	}
	for p := range oldestFirst {
		r.names[r.identify(p)] = p.name
	}
	return r
}

func (r roster) identify(p person) identity {
	if p.uuid != "" {
		return identity{uuid: p.uuid}
	}
	name := strings.ToLower(p.name)
	if uuid, owned := r.owners[name]; owned {
		return identity{uuid: uuid}
	}
	return identity{name: name}
}
