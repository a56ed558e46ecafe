package yamlfile

import (
	"encoding"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"
)

// setScalar reads text into out, by out's type.
func setScalar(out reflect.Value, text string) error {
	if target, ok := out.Addr().Interface().(encoding.TextUnmarshaler); ok {
		return target.UnmarshalText([]byte(text))
	}
	switch {
	case out.Kind() == reflect.String:
		out.SetString(text)
		return nil
	case out.Kind() == reflect.Bool:
		b, err := ParseBool(text)
		out.SetBool(b)
		return err
	case out.CanFloat():
		f, err := ParseNumber(text)
		out.SetFloat(f)
		return err
	}
	n, err := ParseInt(text)
	switch {
	case err != nil:
		return err
	case out.CanInt() && !out.OverflowInt(n):
		out.SetInt(n)
	case out.CanUint() && n >= 0 && !out.OverflowUint(uint64(n)):
		out.SetUint(uint64(n))
	default:
		return fmt.Errorf("%s is out of range", text)
	}
	return nil
}

// ParseBool reads yes or no, in English or French.
func ParseBool(text string) (bool, error) {
	switch Fold(strings.Replace(text, "-", "?", 1)) { // Fold would read -1 as 1
	case "true", "yes", "y", "on", "oui", "vrai", "1":
		return true, nil
	case "false", "no", "n", "off", "non", "faux", "0":
		return false, nil
	}
	return false, fmt.Errorf("%s is neither yes nor no; use true or false", Quote(text))
}

var (
	number        = regexp.MustCompile(`^[+-]?(\d+|\d{1,3}([ _]\d{3})+)?([.,]\d+)?$`)
	thousandComma = regexp.MustCompile(`^[+-]?[1-9]\d{0,2},\d{3}$`)
	typography    = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "−", "-", "–", "-")
	toGoNumber    = strings.NewReplacer(" ", "", "_", "", ",", ".")
)

// plainNumber returns a number as strconv reads it.
func plainNumber(text string) (string, error) {
	text = strings.TrimSpace(typography.Replace(text))
	if !number.MatchString(text) || strings.Trim(text, "+-") == "" {
		return "", fmt.Errorf("%s is not a number", Quote(text))
	}
	if thousandComma.MatchString(text) {
		return "", fmt.Errorf("%s could be %s or %s; write one of those", Quote(text),
			strings.Replace(text, ",", "", 1), strings.TrimRight(strings.TrimRight(toGoNumber.Replace(text), "0"), "."))
	}
	return toGoNumber.Replace(text), nil
}

// ParseNumber reads a decimal number, with a point or a comma.
func ParseNumber(text string) (float64, error) {
	plain, err := plainNumber(text)
	if err != nil {
		return 0, err
	}
	f, err := strconv.ParseFloat(plain, 64)
	if err != nil {
		return 0, fmt.Errorf("%s is out of range", Quote(text))
	}
	return f, nil
}

// ParseInt reads a whole number. It is always decimal, so 010 is ten.
func ParseInt(text string) (int64, error) {
	plain, err := plainNumber(text)
	if err != nil {
		return 0, err
	}
	whole, fraction, _ := strings.Cut(plain, ".")
	if strings.Trim(fraction, "0") != "" || strings.Trim(whole, "+-") == "" {
		return 0, fmt.Errorf("%s is not a whole number", Quote(text))
	}
	if len(fraction) == 3 { // a thousands separator in much of Europe
		return 0, fmt.Errorf("%s could be %s or %s; write one of those", Quote(text), whole+fraction, whole)
	}
	n, err := strconv.ParseInt(whole, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%s is out of range", Quote(text))
	}
	return n, nil
}

// Percent is a percentage, written 15% or 15.
type Percent float64

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Percent) UnmarshalText(text []byte) error {
	figure, signed := strings.CutSuffix(strings.TrimSpace(string(text)), "%")
	f, err := ParseNumber(figure)
	if err != nil {
		return fmt.Errorf("%w; write a percentage as 15%%", err)
	}
	if !signed && f != 0 && f > -1 && f < 1 {
		return fmt.Errorf("%s could be %.4g%% or %.4g%%; write one of those", Quote(figure), f*100, f)
	}
	*p = Percent(f)
	return nil
}

// JSONSchema implements Describer.
func (Percent) JSONSchema(*Generator) *Schema {
	return &Schema{Type: []string{"number", "string"}, Pattern: `^[+-]?\d+([.,]\d+)?\s*%?$`}
}
