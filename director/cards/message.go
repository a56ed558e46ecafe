package cards

import (
	"regexp"
	"slices"
	"strings"

	"chessuhc/internal/files/yamlfile"
)

// The longest text of a Tell, in characters: as written, and once names are in it.
const (
	maxMessage = 200
	maxTold    = 400
)

// The blanks of a Tell that are no TargetKind.
const (
	BlankTarget  = "target"  // the name of the effect's target
	BlankCounter = "counter" // the target's count of the counter Name
)

// blanks are the words that a Tell can quote, as it does a value.
var blanks = []string{
	BlankTarget, BlankCounter, string(Self), string(SelectedUnit), string(SelectedUnits), string(Attacker), string(Defender), string(Previous),
}

// Message returns the Text of a Tell in one language, with what fill gives for each blank:
// BlankTarget, BlankCounter or a TargetKind. What fill gives is never read as a blank.
func (e *Effect) Message(language string, fill func(blank string) string) string {
	line := []rune(quotation.ReplaceAllStringFunc(in(e.Text, language), func(quoted string) string {
		if quoted == "$$" {
			return "$"
		}
		sign, blank, _ := strings.Cut(quoted, "$")
		return sign + fill(yamlfile.Fold(blank))
	}))
	if len(line) > maxTold {
		line = append(line[:maxTold-1], '…')
	}
	return string(line)
}

var textOperand = operand{
	keys: []string{"to", "counter"},
	hint: ": what to say",
	read: func(d *draft, e *Effect, spec *effectSpec, in setting) {
		if at := spec.At.Key("to"); at.Exists() {
			e.To = d.target(spec.To, at, in)
		}
		if e.Target.Kind == Everyone {
			forbid(spec.At, "everyone is told already", "to")
		}
		if at := spec.At.Key("counter"); at.Exists() {
			e.Name = d.counter(at, tested)
		}
		var message text
		at := spec.At.Key("value")
		if at.Decode(&message) {
			d.message(e, message, at, in)
		}
	},
}

// message compiles the text of a Tell, which keeps its blanks.
func (d *draft) message(e *Effect, message text, at yamlfile.Value, in setting) {
	keeping := *d.values
	keeping.keep = func(name string, at yamlfile.Value) bool { return d.blank(e, name, at, in) }
	if e.Text = message.words(&keeping, maxMessage); e.Text == nil {
		at.Errorf("tell has nothing to say; write the text, in quotes if it has a comma or a colon")
	}
	for _, tr := range message.byLanguage {
		if other := otherBlank.FindString(e.Text[tr.language]); other != "" {
			d.warn(tr.at, "%s is shown as it is; for a player's name, write $target or $self", other)
		}
	}
}

// otherBlank is how other programs quote a name.
var otherBlank = regexp.MustCompile(`\{[a-z_]+\}|%[a-z_]+%`)

// blank reports whether name is one, and reports a blank that would stay empty.
func (d *draft) blank(e *Effect, name string, at yamlfile.Value, in setting) bool {
	switch {
	case !slices.Contains(blanks, name):
		if !at.Flooded() {
			at.Errorf("$%s is neither a player nor one of the card's values%s", name, yamlfile.Hint(name, slices.Concat(blanks, d.values.names)))
		}
		return false
	case (name == BlankTarget || name == BlankCounter) && e.Target.Kind == Everyone:
		at.Errorf(`$%s is about one target, and everyone is not one; name the player as the "target", and add "to: everyone"`, name)
	case name == BlankCounter && e.Name == "":
		at.Errorf(`$counter needs to know which; add one to this effect, as in "counter: votes"`)
	case name == string(Self):
		d.needsHolder(at, "$self")
	default:
		in.check(TargetKind(name), at)
	}
	return true
}
