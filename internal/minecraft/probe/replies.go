package probe

import (
	"regexp"
	"slices"
	"strings"

	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/minecraft/snbt"
)

func replies() []Probe {
	long := strings.Repeat("é", 500)
	quoting := `function chessuhc:batch/run {cmd:` + snbt.Quote("function chessuhc:reply/quote with "+scratch) + "}"
	return []Probe{
		{Name: "the poll answers whole, in one command", Quick: true, Steps: []Step{{protocol.PollCommand, printed + `.*\btick:\d+.*\}'\s*$`}}},
		{Name: "the audit reads the game rules, the border and the spawn", Quick: true, Steps: []Step{
			{protocol.AuditCommand, printed + `.*settings:\{border:\d+,.*rules:\[\{r0:[01],.*spawn:\[`},
		}},
		{Name: "a batch out of turn is refused", Quick: true, Steps: []Step{
			{"function chessuhc:batch {owner:-1,run:-1,n:1,do:[]}", `^Running function chessuhc:batch\s*Function chessuhc:batch returned -1\s*$`},
		}},
		{Name: "a pack's state can be asked", Steps: []Step{{protocol.PackQuestion("vanilla"), `^Pack 'vanilla' is already enabled`}}},
		{Name: "NBT goes into one string as the daemon reads it", Cleanup: wipe, Steps: []Step{
			set(`{reply:{a:[1.5d,10000000.0d],b:"c",d:[I;1,-2]}}`), {quoting, anything},
			{"data get storage chessuhc:io text", regexp.QuoteMeta(`'{a:[1.5d,1.0E7d],b:"c",d:[I;1,-2]}'`)},
		}},
		{Name: "a request of 1,100 bytes arrives, and a reply of two packets comes back whole", Cleanup: wipe, Steps: slices.Concat(
			[]Step{set("{reply:[]}")},
			slices.Repeat([]Step{{"data modify " + scratch + `.reply append value "` + long + `"`, `^Modified storage`}}, 9),
			[]Step{{quoting, anything}, {"data get storage chessuhc:io text", `'\[("` + long + `",){8}"` + long + `"\]'`}},
		), Fix: "a proxy or tunnel is splitting RCON packets; chessuhc copes, but slowly, so run it on the server's machine or network if you can"},
		{Name: "a path finds an event by number and salt, and a word in a list", Cleanup: wipe, Steps: []Step{
			set(`{events:[{n:1,salt:5},{n:2,salt:6}],is:["a","b"]}`),
			{"execute if data " + scratch + ".events[{n:2,salt:6}]", `^Test passed`},
			{"execute if data " + scratch + ".events[{n:2,salt:5}]", `^Test failed`},
			{"execute if data " + scratch + `{is:["b"]}`, `^Test passed`},
			{"execute if data " + scratch + `{is:["c"]}`, `^Test failed`},
		}},
		{Name: "game time, chance and the number of objectives can be stored", Cleanup: wipe, Steps: slices.Concat(
			stores("time query gametime", `\d+`), stores("random value 7..8", `[78]`), stores("scoreboard objectives list", `[1-9]\d+`))},
		{Name: "an operation on scores gives its result, up to the largest int", Cleanup: append([]string{"scoreboard players reset #probe cu.v"}, wipe...), Steps: append(
			[]Step{{"scoreboard players set #probe cu.v 2147483646", anything}},
			stores("scoreboard players operation #probe cu.v += #1 cu.v", `2147483647`)...)},
		{Name: "a trigger's name may be long and hold a dot", Cleanup: []string{"scoreboard objectives remove chess.a_probe_of_some_length"}, Steps: []Step{
			{`scoreboard objectives add chess.a_probe_of_some_length trigger "chess"`, `^Created new objective \[chess\]`},
		}},
		{Name: "a command that fails stores 0", Cleanup: wipe, Steps: stores("scoreboard players get #nobody cu.v", `0`)},
	}
}

func macros() []Probe {
	const text = `it's "a\b" $(x) é`
	return []Probe{
		{Name: "a batch tells success from failure", Cleanup: wipe, Steps: slices.Concat(
			batched("data modify "+scratch+" set value 1", 1),
			batched("data modify "+scratch+" set value 1", 0),
		)},
		{Name: "a command that does not parse runs no line of its macro", Steps: []Step{
			{"scoreboard players set #ok cu.v -1", anything},
			{`function chessuhc:batch/run {cmd:"no such command"}`, `Failed to instantiate function`},
			{"scoreboard players get #ok cu.v", `^#ok has -1 `},
		}},
		{Name: "quotes, backslashes and $( stay text through a macro", Cleanup: wipe, Steps: append(
			batched("data modify "+scratch+" set value "+snbt.Quote(text), 1),
			holds(regexp.QuoteMeta(`"it's \"a\\b\" $(x) é"`)),
		)},
	}
}
