package doctor

import (
	"fmt"
	"regexp"
	"strings"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/serverdir"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/setup/install"
)

// checkProperties looks in the server's folder for what would break a game or give a secret away.
func checkProperties(cfg *config.Config, version mc.Version) (results []probe.Result) {
	const name = "server.properties"
	if cfg.Server.Dir == "" {
		var needs []string
		for _, need := range install.Needs(serverdir.Properties{}, version) {
			needs = append(needs, need.Key+"="+need.Value)
		}
		return []probe.Result{warn(name, "out of reach, so not checked", "make sure that it has "+strings.Join(needs, ", ")+", neither hardcore nor force-gamemode, and white-list off unless every player is listed")}
	}
	server, err := cfg.OpenServer()
	if err != nil {
		return []probe.Result{fail(name, err.Error(), "set server.dir to the server's folder")}
	}
	for _, need := range install.Needs(server.Properties, version) {
		results = append(results, fail(name, need.Key+": "+need.Why, fmt.Sprintf("set %s=%s, as 'chessuhc init' does, and restart the server", need.Key, need.Value)))
	}
	if results == nil {
		results = append(results, pass(name, ""))
	}
	if caution := install.WhitelistCaution(server.Properties, version); caution != "" {
		results = append(results, warn("whitelist", caution, install.WhitelistFix))
	}
	if install.WorldCaution(server) != "" {
		results = append(results, warn("world", "there is no level.dat in "+server.World()+", which is where the pack is kept up to date",
			"if the server is started with --universe or --world, set server.world in "+cfg.Path+" to the world's folder"))
	}
	return results
}

// checkSecrets names who could learn a role in spite of the daemon. About is any text in which the server names its brand.
func checkSecrets(cfg *config.Config, about string) (results []probe.Result) {
	const name, deop = "secrets", "trust them, or deop those who play and list them under admins in config.yaml"
	const storage = "operators can read the players' roles with /data get storage"
	if cfg.Server.Dir == "" {
		results = append(results, warn(name, storage, deop))
	} else if ops, err := (serverdir.Server{Dir: cfg.Server.Dir}).Ops(); err != nil {
		results = append(results, warn("operators", err.Error(), "mend that file; until then only admins can open the admin panel"))
	} else if names := mayReadStorage(ops); names != nil {
		results = append(results, warn(name, storage+": "+strings.Join(names, ", "), deop))
	}
	return append(results, checkSpigot(serverdir.Server{Dir: cfg.Server.Dir}.Spigot(), about)...)
}

func mayReadStorage(ops []serverdir.Op) (names []string) {
	for _, op := range ops {
		if op.Level >= 2 {
			names = append(names, op.Name)
		}
	}
	return names
}

var bukkit = regexp.MustCompile(`Paper|Purpur|Spigot|Bukkit|Checking version, please wait`)

// checkSpigot goes by spigot.yml. With that out of reach, it supposes the defaults of a server that has one.
func checkSpigot(spigot serverdir.Spigot, about string) (results []probe.Result) {
	if !spigot.Found {
		if !bukkit.MatchString(about) {
			return nil
		}
		spigot = serverdir.Spigot{LogsCommands: true, IgnoresList: true}
	}
	if spigot.LogsCommands {
		results = append(results, warn("secrets", "Paper and Spigot log each /trigger as it was typed, which can tell a role",
			"set commands.log to false in spigot.yml, or keep away from the server's console while you play"))
	}
	var fixes []string
	if !spigot.ListsTrigger {
		fixes = append(fixes, "add /trigger to commands.spam-exclusions")
	}
	if spigot.IgnoresList {
		fixes = append(fixes, "set commands.enable-spam-exclusions to true")
	}
	if fixes != nil {
		results = append(results, warn("spam kick", "ten quick clicks on a menu get a player kicked", "in spigot.yml, "+strings.Join(fixes, " and ")+"; then restart the server"))
	}
	return results
}
