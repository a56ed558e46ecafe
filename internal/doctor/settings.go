package doctor

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v3"

	"chessuhc/internal/config"
	"chessuhc/internal/install"
	"chessuhc/internal/mc"
	"chessuhc/internal/probe"
	"chessuhc/internal/serverdir"
)

// checkSettings looks in the server's folder for what would break a game or give a secret away.
func checkSettings(cfg *config.Config, version mc.Version) (results []probe.Result) {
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
	if ops, _ := server.Ops(); len(ops) > 0 {
		names := make([]string, len(ops))
		for i, op := range ops {
			names[i] = op.Name
		}
		results = append(results, warn("secrets", "operators can read everyone's role with /data get storage: "+strings.Join(names, ", "),
			"trust them, or deop those who play and list them under admins in config.yaml"))
	}
	if logsCommands(server.Dir) {
		results = append(results, warn("secrets", "Paper and Spigot log each /trigger as it was typed, which can tell a role",
			"set commands.log to false in spigot.yml, or keep away from the server's console while you play"))
	}
	return results
}

func logsCommands(dir string) bool {
	data, err := os.ReadFile(filepath.Join(dir, "spigot.yml"))
	var spigot struct{ Commands struct{ Log *bool } }
	return err == nil && (yaml.Unmarshal(data, &spigot) != nil || spigot.Commands.Log == nil || *spigot.Commands.Log)
}
