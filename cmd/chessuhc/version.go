package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// The linker sets these for scripts/release. Any other build goes by what the
// go command recorded.
var stampedVersion, stampedCommit string

// buildVersion is what --version prints after the program's name.
func buildVersion() string {
	info, _ := debug.ReadBuildInfo()
	return describeBuild(stampedVersion, stampedCommit, cmp.Or(info, &debug.BuildInfo{}))
}

func describeBuild(version, commit string, info *debug.BuildInfo) string {
	recorded := map[string]string{}
	for _, setting := range info.Settings {
		recorded[setting.Key] = setting.Value
	}
	if commit == "" && recorded["vcs.revision"] != "" {
		commit = fmt.Sprintf("%.12s", recorded["vcs.revision"])
		if recorded["vcs.modified"] == "true" {
			commit += "-dirty"
		}
	}
	if version == "" && info.Main.Version != "(devel)" {
		version = info.Main.Version
	}
	return fmt.Sprintf("%s (commit %s, %s, %s/%s)", cmp.Or(version, "dev"), cmp.Or(commit, "unknown"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
