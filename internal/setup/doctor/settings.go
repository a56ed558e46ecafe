package doctor

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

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
		return []probe.Result{warn(name, "out of reach, so not checked", "make sure that it has "+strings.Join(needs, ", ")+", and neither hardcore nor force-gamemode")}
	}
	server, err := serverdir.Open(cfg.Server.Dir)
	if err != nil {
		return []probe.Result{fail(name, err.Error(), "set server.dir to the server's folder")}
	}
	for _, need := range install.Needs(server.Properties, version) {
		results = append(results, fail(name, need.Key+": "+need.Why, fmt.Sprintf("set %s=%s, as 'chessuhc init' does, and restart the server", need.Key, need.Value)))
	}
	if results == nil {
		results = append(results, pass(name, ""))
	}
	return results
}

// checkSecrets names who could learn a role in spite of the daemon. About is the server's answer to `version`.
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
	if logsCommands(cfg.Server.Dir, about) {
		results = append(results, warn(name, "Paper and Spigot log each /trigger as it was typed, which can tell a role",
			"set commands.log to false in spigot.yml, or keep away from the server's console while you play"))
	}
	return results
}

func mayReadStorage(ops []serverdir.Op) (names []string) {
	for _, op := range ops {
		if op.Level >= 2 {
			names = append(names, op.Name)
		}
	}
	return names
}

var bukkit = regexp.MustCompile(`Paper|Purpur|Spigot|Bukkit`)

// logsCommands goes by spigot.yml, or else by the server's name, since that log is on by default.
func logsCommands(dir, about string) bool {
	data, err := os.ReadFile(filepath.Join(dir, "spigot.yml"))
	if dir == "" || err != nil {
		return bukkit.MatchString(about)
	}
	var spigot struct{ Commands struct{ Log *bool } }
	return yaml.Unmarshal(data, &spigot) != nil || spigot.Commands.Log == nil || *spigot.Commands.Log
}
