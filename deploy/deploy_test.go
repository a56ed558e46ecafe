// Package deploy holds only tests, of the files that run chessuhc as a service.
package deploy

import (
	"os"
	"regexp"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestComposeWaitsOutASlowFirstStart(t *testing.T) {
	var compose struct {
		Services map[string]struct {
			DependsOn   map[string]struct{ Condition string } `yaml:"depends_on"`
			Healthcheck struct {
				StartPeriod time.Duration `yaml:"start_period"`
			}
		}
	}
	if err := yaml.Unmarshal(read(t, "compose.yaml"), &compose); err != nil {
		t.Fatal(err)
	}
	condition, wait := compose.Services["init"].DependsOn["minecraft"].Condition, compose.Services["minecraft"].Healthcheck.StartPeriod
	if condition != "service_healthy" || wait < 15*time.Minute {
		t.Errorf("init waits for %q, which the server has %v to become", condition, wait)
	}
}

// The paths are those in which Go looks on Linux.
func TestTheImageHasCertificatesAndTimeZones(t *testing.T) {
	for _, path := range []string{"/etc/ssl/certs/ca-certificates.crt", "/usr/share/zoneinfo"} {
		if !regexp.MustCompile(`(?s)FROM scratch.*\nCOPY --from=build \S+ ` + path + `\r?\n`).Match(read(t, "../Dockerfile")) {
			t.Errorf("the image lacks %s", path)
		}
	}
}
