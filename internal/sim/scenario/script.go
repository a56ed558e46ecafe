package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	separator = "----"
	silence   = "nothing"
)

// lineError is a mistake on one line of the script, counted from 1.
type lineError struct {
	line int
	err  error
}

func (e *lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.err) }

// runScript plays a script, and returns it with each expected output replaced by the true one.
func runScript(w *world, script string) (string, error) {
	var out []string
	lines := strings.Split(strings.TrimSuffix(script, "\n"), "\n")
	checks := 0
	for start := 0; start < len(lines); {
		end := start + 1
		for !isBlank(lines[start]) && end < len(lines) && !isBlank(lines[end]) {
			end++
		}
		block, checked, err := runBlock(w, lines[start:end], start+1)
		if err != nil {
			return "", err
		}
		if checked {
			checks++
		}
		out, start = append(out, block...), end
	}
	if checks == 0 {
		return "", errors.New(`the script checks nothing; put a line "----" under a command, and the output that you expect under that`)
	}
	return strings.Join(out, "\n") + "\n", nil
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

// runBlock plays the lines between two blank ones. With no separator they are
// set-up, whose output is left out, so a refusal there would go unnoticed.
func runBlock(w *world, lines []string, first int) (block []string, checked bool, err error) {
	commands := lines
	cut := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) == separator })
	if checked = cut >= 0; checked {
		commands = lines[:cut]
	}
	w.output, w.refusal = nil, ""
	for i, line := range commands {
		words := strings.Fields(line)
		if len(words) == 0 || strings.HasPrefix(words[0], "#") {
			continue
		}
		err := w.run(words[0], words[1:])
		if err == nil && !checked && w.refusal != "" {
			err = fmt.Errorf("%s was refused: %s (to expect that, put %q under it)", words[0], w.refusal, separator)
		}
		if err != nil {
			return nil, false, &lineError{first + i, err}
		}
	}
	if !checked {
		return lines, false, nil
	}
	expected := lines[cut+1:]
	if again := slices.IndexFunc(expected, func(line string) bool { return strings.TrimSpace(line) == separator }); again >= 0 {
		return nil, false, &lineError{first + cut + 1 + again, errors.New("an expected output runs into the next commands; put a blank line after it")}
	}
	if w.output == nil {
		w.output = []string{silence}
	}
	if slices.EqualFunc(expected, w.output, func(a, b string) bool { return strings.TrimRight(a, " \t") == b }) {
		return lines, true, nil
	}
	return slices.Concat(lines[:cut+1], w.output), true, nil
}
