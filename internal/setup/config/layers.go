package config

import (
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/viper"

	"chessuhc"
	"chessuhc/internal/files/yamlfile"
)

const envPrefix = "CHESSUHC_"

func (k setting) variable() string {
	return envPrefix + strings.ToUpper(strings.ReplaceAll(k.name, ".", "_"))
}

// layered is the settings once the environment, the file and the defaults are laid over each other.
type layered struct {
	settings
	at      map[string]yamlfile.Value // where each was written, by name
	fromEnv []string                  // the names of those that the environment set

	rconHost, rconPort string // the parts of rcon.address; empty when left out
}

// written is a setting's value in one layer, and where it stands there.
type written struct {
	value reflect.Value
	at    yamlfile.Value
}

// layer lets viper choose each setting's layer. Viper gets values that are
// already decoded, because its own decoding loses lines and letter case, reads
// "yes" as false and turns the password 007 into 7.
func layer(r *yamlfile.Reader, name string, data []byte, useEnv bool) layered {
	v := viper.NewWithOptions(viper.KeyDelimiter("\x00")) // a name such as game.episode is one flat key
	for key, value := range decodeLayer(r.Parse("the default settings", chessuhc.DefaultConfig)) {
		v.SetDefault(key, value)
	}
	_ = v.MergeConfigMap(decodeLayer(r.Parse(name, data))) // it has no way to fail
	l := layered{at: map[string]yamlfile.Value{}}
	for _, k := range allSettings {
		if useEnv {
			v.MustBindEnv(k.name, k.variable())
		}
		switch chosen := v.Get(k.name).(type) {
		case written:
			k.in(&l.settings).Set(chosen.value)
			l.at[k.name] = chosen.at
		case string:
			l.at[k.name] = decodeVariable(r, k, chosen, &l.settings)
			l.fromEnv = append(l.fromEnv, k.name)
		}
	}
	return l
}

// decodeLayer checks a whole file, and returns what it sets in the form that viper takes.
func decodeLayer(root yamlfile.Value) map[string]any {
	var s settings
	root.Without(strayKeys(root)...).Decode(&s)
	set := map[string]any{}
	for _, k := range allSettings {
		// A list with nothing under it is empty; a text with no value is left out.
		if at := root.Key(k.path()...); !at.IsEmpty() || at.Exists() && k.isCollection() {
			set[k.name] = written{k.in(&s), at}
		}
	}
	return set
}

// strayKeys reports the keys at the top that belong in a section, as after a lost indent.
func strayKeys(root yamlfile.Value) (stray []string) {
	for _, pair := range root.Pairs() {
		name := yamlfile.Fold(pair.Key.Text())
		var sections []string
		for _, k := range allSettings {
			if section, key, _ := strings.Cut(k.name, "."); key != "" && (key == name || k.name == name) {
				sections = append(sections, section+":")
			}
		}
		isSection := slices.ContainsFunc(allSettings, func(k setting) bool { return k.path()[0] == name })
		if len(sections) > 0 && !isSection {
			pair.Key.Errorf("write %s on an indented line under %s", name[strings.Index(name, ".")+1:], yamlfile.Or(sections))
			stray = append(stray, name)
		}
	}
	return stray
}

// decodeVariable reads a variable as if it were a file with that one key.
func decodeVariable(r *yamlfile.Reader, k setting, text string, into *settings) yamlfile.Value {
	if k.name == "rcon.password" {
		into.RCON.Password = text // any byte may be part of it
		return r.Parse(k.variable(), nil)
	}
	if !k.isCollection() {
		text = yamlfile.Scalar(strings.TrimSpace(text))
	}
	var file strings.Builder
	for depth, key := range k.path() {
		file.WriteString(key + ":\n" + strings.Repeat(" ", depth+1))
	}
	file.WriteString(strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", len(k.path()))))
	root := r.Parse(k.variable(), []byte(file.String()))
	root.Decode(into)
	return root.Key(k.path()...)
}

func (l *layered) overridden(name string) bool { return slices.Contains(l.fromEnv, name) }
