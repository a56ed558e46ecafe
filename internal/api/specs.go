package api

import (
	"slices"

	"chessuhc/director"
)

// The sizes of game that suggest serves.
const (
	FewestSuggested = 4
	MostSuggested   = 100
)

// Specs is the table of host commands. The command line, the API, the panel,
// the dashboard and scenarios are all derived from it, in this order.
var Specs = []Spec{
	{
		Name: "suggest", Args: []Arg{optional(count)}, Confirm: replacesRoles,
		Flags:   []Flag{{"apply", "make it the composition, in config.yaml", func(c *Command) *bool { return &c.Apply }}},
		Short:   "Propose a balanced composition for N players, or for those connected",
		Long:    "Suggest proposes a composition for 4 to 100 players by the deck rules. Given N, it also works with no daemon running.",
		Example: "suggest 24\nsuggest --apply",
	},
	{
		Name: "add", Args: []Arg{role, count},
		Short: "Set how many of a role are dealt; 0 removes it", Example: "add white_pawn 3\nadd dame_noire 1",
	},
	{
		Name: "preset", Args: []Arg{action, optional(preset)}, Confirm: replacesSettings,
		Short: "Save the composition and the game's settings under a name, or load them",
		Long: `A preset holds the composition and the game's settings, never the connection or a secret. It is a file in the
presets folder, beside config.yaml. What a save or a load replaces is kept as the preset "previous".
It also works with no daemon running.`,
		Example: "preset list\npreset load quick\npreset save friday",
	},
	{Name: "structure"},
	{
		Name: "start", During: phases(director.Idle), Event: always(director.Start{}),
		Short: "Open the lobby, and start generating the board",
	},
	{
		// The daemon draws the seed.
		Name: "rolegive", During: phases(director.Lobby), Event: always(director.Deal{}),
		Short: "Deal the roles and begin the game",
	},
	{
		Name: "assign", Args: []Arg{player(nil), optional(role)}, Referee: true,
		Event: func(c Command) director.Event { return director.Assign{Player: c.Player, Role: c.Role} },
		Short: "Fix a player's role before the deal; with no role, leave it to chance again", Example: "assign Steve white_queen",
	},
	{
		Name: "spectate", Args: []Arg{player(nil)}, Referee: true, Confirm: dropsFixedRole,
		Flags: []Flag{{"undo", "let them play after all", func(c *Command) *bool { return &c.Undo }}},
		Event: func(c Command) director.Event { return director.Spectate{Player: c.Player, Undo: c.Undo} },
		Short: "Keep a player out of the deal", Example: "spectate Steve\nspectate Steve --undo",
	},
	{
		Name: "pause", Referee: true, During: phases(director.Playing), Event: always(director.Pause{}),
		Short: "Stop the clock, the players, the mobs and all damage",
	},
	{
		Name: "resume", Referee: true, During: phases(director.Paused), Event: always(director.Resume{}),
		Short: "Go on after a pause",
	},
	{
		Name: "timer", Args: []Arg{seconds}, Referee: true, During: running, Confirm: leavesEpisode,
		Event: func(c Command) director.Event { return director.SetClock{Seconds: c.Seconds} },
		Short: "Set the game clock", Example: "timer 2400   # 40 minutes",
	},
	{
		// A revival can also undo the victory that the death caused.
		Name: "revive", Args: []Arg{player(captured)}, Referee: true, During: dealt, Confirm: anyway,
		Event: func(c Command) director.Event { return director.Revive{Player: c.Player} },
		Short: "Undo a capture, with the heart, promotion or victory that it caused", Example: "revive Steve",
	},
	{
		Name: "eliminate", Args: []Arg{player(living)}, Referee: true, During: running, Confirm: anyway,
		Event: func(c Command) director.Event { return director.Eliminate{Player: c.Player} },
		Short: "Capture a player, with no killer", Example: "eliminate Steve",
	},
	{
		Name: "refund", Args: []Arg{player(living)}, Referee: true, During: running, Confirm: anyway,
		Event: func(c Command) director.Event { return director.Refund{Player: c.Player} },
		Short: "Give a player back all their powers", Example: "refund Steve",
	},
	{
		Name: "heal", Args: []Arg{optional(player(living))}, Referee: true, During: running, Confirm: anyway,
		Event: func(c Command) director.Event { return director.Refill{Player: c.Player} },
		Short: "Give a player full health; with no player, everyone", Example: "heal Steve\nheal",
	},
	{
		Name: "announce", Args: []Arg{text}, Referee: true, During: append(phases(director.Lobby), dealt...),
		Event: func(c Command) director.Event { return director.Announce{Text: c.Text} },
		Short: "Say something to everyone, as the referee", Example: `announce "Five minutes' break after this episode."`,
	},
	{
		Name: "substitute", Args: []Arg{player(living), newcomer}, Referee: true, During: running, Confirm: anyway,
		Event: func(c Command) director.Event { return director.Substitute{Player: c.Player, With: c.With} },
		Short: "Hand a player's seat to someone who is watching", Example: "substitute Steve Alex",
	},
	{
		Name: "rematch", Referee: true, During: append(phases(director.Idle), dealt...),
		Flags: []Flag{{"fresh", "move the board to untouched ground in the same world; also in the lobby", func(c *Command) *bool { return &c.Fresh }}},
		Event: func(c Command) director.Event { return director.Rematch{Fresh: c.Fresh} },
		If:    func(v View) bool { return hasSeats(v) || v.LastGame != "" }, Confirm: func(v View, _ Command) bool { return hasSeats(v) },
		Short: "Open a new lobby with the same settings", Example: "rematch\nrematch --fresh",
	},
	{Name: "fresh", During: phases(director.Lobby), Confirm: anyway, Event: always(director.Rematch{Fresh: true})}, // the lobby's button for rematch --fresh
	{
		Name: "stop", During: append(phases(director.Lobby), dealt...), Confirm: anyway, Event: always(director.Stop{}),
		Short: "End the game with no winner, and take back all that it did",
	},
}

var (
	role     = Arg{Word: "ROLE", Field: "role", Text: func(c *Command) *string { return &c.Role }}
	count    = Arg{Word: "N", Field: "count", Number: func(c *Command) *int { return &c.Count }}
	seconds  = Arg{Word: "SECONDS", Field: "seconds", Clock: true, Number: func(c *Command) *int { return &c.Seconds }}
	text     = Arg{Word: "TEXT", Field: "text", Rest: true, Text: func(c *Command) *string { return &c.Text }}
	action   = Arg{Word: "save|load|list", Field: "action", Text: func(c *Command) *string { return &c.Action }}
	preset   = Arg{Word: "NAME", Field: "preset", Rest: true, Text: func(c *Command) *string { return &c.Preset }}
	newcomer = Arg{Word: "NEWCOMER", Field: "with", Text: func(c *Command) *string { return &c.With }, Among: unseated}

	running = phases(director.Playing, director.Paused)
	dealt   = phases(director.Playing, director.Paused, director.Ended)
)

func player(among func(Player) bool) Arg {
	return Arg{Word: "PLAYER", Field: "player", Text: func(c *Command) *string { return &c.Player }, Among: among}
}

func living(p Player) bool   { return p.Seat != 0 && p.Alive }
func captured(p Player) bool { return p.Seat != 0 && !p.Alive }
func unseated(p Player) bool { return p.Seat == 0 && p.Online }

func hasSeats(v View) bool { return len(v.Players) > 0 && v.Players[0].Seat != 0 }

func anyway(View, Command) bool { return true }

func leavesEpisode(v View, c Command) bool { return v.Running() && v.EpisodeAt(c.Seconds) != v.Episode }

func replacesRoles(v View, c Command) bool {
	return c.Apply && slices.ContainsFunc(v.Roles, func(r Role) bool { return r.Count > 0 })
}

func dropsFixedRole(v View, c Command) bool {
	return !c.Undo && slices.ContainsFunc(v.Players, func(p Player) bool { return p.Name == c.Player && p.Fixed })
}

func optional(arg Arg) Arg {
	arg.Optional = true
	return arg
}

func phases(all ...director.Phase) []director.Phase { return all }

func always(ev director.Event) func(Command) director.Event {
	return func(Command) director.Event { return ev }
}
