package install

import (
	"crypto/rand"
	"fmt"
	"net"
	"path/filepath"
	"strings"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/serverdir"
)

const (
	passwordKey = "rcon.password"
	// strongPassword is the length from which a host's own password is trusted.
	strongPassword = 16
	// fullBoard is the lowest max-players that draws no warning.
	fullBoard = 32
)

// Need is a property that has to change before a game.
type Need struct{ Key, Value, Why string }

// Needs lists what is wrong in a server's properties, RCON's own settings aside.
func Needs(p serverdir.Properties, v mc.Version) (needs []Need) {
	need := func(wrong bool, key, value, why string) {
		if wrong {
			needs = append(needs, Need{key, value, why})
		}
	}
	need(p.Bool("broadcast-rcon-to-ops", true), "broadcast-rcon-to-ops", "false", "ops who play would see the referee's commands")
	need(p.Bool("hardcore", false), "hardcore", "false", "nobody could come back to life")
	need(p.Bool("force-gamemode", false), "force-gamemode", "false", "captured players would come back by rejoining")
	need(p.Int("spawn-protection", 16) > 0, "spawn-protection", "0", "nobody could build near the spawn")
	need(p.Int("function-permission-level", 2) < 2, "function-permission-level", "2", "the pack could not run its commands")
	need(v.PausesWhenEmpty() && p.Int("pause-when-empty-seconds", 60) > 0, "pause-when-empty-seconds", "0", "the game would stand still on an empty server")
	_, isRule := v.GameRule("pvp")
	need(!isRule && !p.Bool("pvp", true), "pvp", "true", "players could not fight")
	return needs
}

// rconNeeds leaves a working RCON alone, since other tools may rely on its password.
func rconNeeds(s serverdir.Server) (needs []Need) {
	if s.RCONEnabled() {
		return nil
	}
	if !s.Properties.Bool("enable-rcon", false) {
		needs = append(needs, Need{"enable-rcon", "true", "the referee could not reach the server"})
	}
	if len(s.RCONPassword()) < strongPassword {
		needs = append(needs, Need{passwordKey, rand.Text(), "RCON would be shut, or easy to break into"})
	}
	return needs
}

// line is the need as a host types it. A password is theirs to choose, so that none is ever printed.
func (n Need) line() string {
	if n.Key == passwordKey {
		return fmt.Sprintf("%s=(a password of your own, of %d letters and digits or more)", passwordKey, strongPassword)
	}
	return n.Key + "=" + n.Value
}

func (n Need) describe(before serverdir.Properties) string {
	if n.Key == passwordKey {
		return passwordKey + " set to a new random password"
	}
	was := "not set"
	if old, set := before[n.Key]; set {
		was = fmt.Sprintf("%q", old)
	}
	return fmt.Sprintf("%s=%s (was %s), or %s", n.Key, n.Value, was, n.Why)
}

// WorldCaution says why the server seems to keep its world elsewhere than s.World(), or is "".
// A server that has never run has no world yet, and no log either.
func WorldCaution(s serverdir.Server) string {
	if exists(filepath.Join(s.World(), "level.dat")) || s.GivenWorld == "" && !exists(s.Log()) {
		return ""
	}
	return "There is no world in " + s.World() + " yet. If the server has one elsewhere, as with --universe or --world"
}

// WhitelistCaution says that the whitelist will turn players away, or is "".
func WhitelistCaution(p serverdir.Properties, v mc.Version) string {
	switch _, set := p["white-list"]; {
	case p.Bool("white-list", false):
		return "white-list is true, so only listed players can join"
	case !set && v.Since("26.3"):
		return "white-list is not set, and from Minecraft 26.3 it is on by default, so only listed players can join"
	}
	return ""
}

// WhitelistFix goes with WhitelistCaution.
const WhitelistFix = "run /whitelist add NAME for each player, or /whitelist off"

// cautions lists what is the host's to decide, given the properties as init leaves them.
func cautions(s serverdir.Server, v mc.Version) (warnings []string) {
	warn := func(due bool, format string, args ...any) {
		if due {
			warnings = append(warnings, fmt.Sprintf(format, args...))
		}
	}
	p := s.Properties
	host, port := s.RCONHost(), s.RCONPort()
	warn(host == "", "RCON is unencrypted, and listens on every interface unless server-ip is set: block port %d in your firewall.", port)
	warn(host != "" && host != "localhost" && !net.ParseIP(host).IsLoopback(),
		"RCON is unencrypted, and listens on %s: block port %d in your firewall.", host, port)
	warn(len(s.RCONPassword()) < strongPassword,
		"rcon.password is short, and whoever guesses it controls the server: use %d characters or more.", strongPassword)
	warn(port == p.Int("server-port", 25565), "rcon.port and server-port are both %d, so RCON cannot open: change rcon.port.", port)
	whitelist := WhitelistCaution(p, v)
	warn(whitelist != "", "%s: %s.", whitelist, WhitelistFix)
	limit := p.Int("max-players", 20)
	warn(limit < fullBoard, "max-players is %d: raise it if you expect more, spectators included.", limit)
	difficulty := strings.TrimSpace(p["difficulty"])
	warn(difficulty == "peaceful" || difficulty == "0", "difficulty is peaceful, so there is no hunger and no monster: most games use easy or above.")
	return warnings
}
