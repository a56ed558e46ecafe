package yamlfile

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"time"
)

// Duration is a length of time, written as ParseDuration reads it.
type Duration time.Duration

const maxDuration = 1000 * time.Hour

var (
	durationPart  = regexp.MustCompile(`^(\d+(?:[.,]\d+)?|\.\d+)\s*([a-z]*)\s*`)
	durationUnits = map[string]time.Duration{
		"h": time.Hour, "hr": time.Hour, "hrs": time.Hour, "hour": time.Hour, "hours": time.Hour,
		"heure": time.Hour, "heures": time.Hour,
		"m": time.Minute, "mn": time.Minute, "min": time.Minute, "mins": time.Minute,
		"minute": time.Minute, "minutes": time.Minute,
		"s": time.Second, "sec": time.Second, "secs": time.Second, "second": time.Second, "seconds": time.Second,
		"seconde": time.Second, "secondes": time.Second,
		"ms": time.Millisecond,
	}
)

// ParseDuration reads 20m, 90s, 0,5h, 1h 20min, or 1h20, where the last number
// takes the next unit down. A number with no unit is refused, except 0.
func ParseDuration(text string) (time.Duration, error) {
	rest := strings.ToLower(strings.TrimSpace(typography.Replace(text)))
	if n, err := ParseNumber(rest); err == nil && n == 0 {
		return 0, nil
	} else if err == nil && n > 0 {
		return 0, fmt.Errorf("%s has no unit; write %[2]ss for seconds or %[2]sm for minutes", Quote(text), rest)
	}
	malformed := fmt.Errorf("%s is not a length of time; write it as 90s, 20m or 1h20", Quote(text))
	var total float64
	for last := maxDuration; ; {
		m := durationPart.FindStringSubmatch(rest)
		if m == nil {
			return 0, malformed
		}
		rest = rest[len(m[0]):]
		n, err := ParseNumber(m[1])
		if err != nil {
			return 0, err
		}
		unit := durationUnits[m[2]]
		if m[2] == "" && rest == "" && n < 60 && (last == time.Hour || last == time.Minute) {
			unit = last / 60
		}
		if unit == 0 || unit >= last {
			return 0, malformed
		}
		total, last = total+n*float64(unit), unit
		if total > float64(maxDuration) {
			return 0, fmt.Errorf("%s is too long; use 1000h or less", Quote(text))
		}
		if rest == "" {
			return time.Duration(math.Round(total/float64(time.Millisecond))) * time.Millisecond, nil
		}
	}
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Duration) UnmarshalText(text []byte) error {
	parsed, err := ParseDuration(string(text))
	if err == nil {
		*d = Duration(parsed)
	}
	return err
}

// MarshalText implements encoding.TextMarshaler.
func (d Duration) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// String returns the shortest usual form, such as 1h20m.
func (d Duration) String() string {
	text := time.Duration(d).String()
	if strings.HasSuffix(text, "m0s") {
		text = strings.TrimSuffix(text, "0s")
	}
	if strings.HasSuffix(text, "h0m") {
		text = strings.TrimSuffix(text, "0m")
	}
	return text
}

// JSONSchema implements Describer.
func (Duration) JSONSchema(*Generator) *Schema {
	return &Schema{AnyOf: []*Schema{
		{Type: []string{"string"}, Pattern: `^(0|(\d+([.,]\d+)?\s*[A-Za-z]+\s*)+\d*)$`},
		{Type: []string{"integer"}, Minimum: new(0.0), Maximum: new(0.0)},
	}}
}
