package main

import (
	"runtime/debug"
	"strings"
	"testing"
)

func TestVersionNamesTheCommit(t *testing.T) {
	fromGit := &debug.BuildInfo{Main: debug.Module{Version: "v1.2.0+dirty"}, Settings: []debug.BuildSetting{
		{Key: "vcs.revision", Value: "0123456789abcdef0123"}, {Key: "vcs.modified", Value: "true"},
	}}
	for want, got := range map[string]string{
		"v1.0.0 (commit abc,":                      describeBuild("v1.0.0", "abc", fromGit),
		"v1.2.0+dirty (commit 0123456789ab-dirty,": describeBuild("", "", fromGit),
		"dev (commit unknown,":                     describeBuild("", "", &debug.BuildInfo{Main: debug.Module{Version: "(devel)"}}),
	} {
		if !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want it to start with %q", got, want)
		}
	}
}
