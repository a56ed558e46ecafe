package yamlfile

import (
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

// explain finds the line and the cause of text's syntax error. The parser's own line is
// no help: it is where the enclosing block starts, or where an open quote happened to end.
func explain(text string) *Problem {
	s := search{lines: strings.SplitAfter(text, "\n"), budget: searchBudget}
	whole := s.parse(s.lines)
	line, fault := s.firstBadLine(whole)
	if cause := lineFault(s.text(line), fault.message); cause != "" {
		return &Problem{Line: line, Message: cause}
	}
	if below := s.neighbour(line, +1, math.MaxInt); runsOn.MatchString(s.text(line)) && s.indent(below) > s.indent(line) {
		// The brackets are meant to span lines, as in JSON.
		return &Problem{Line: whole.read, Message: "on this line or just above, a comma, a quote or a bracket is missing or out of place"}
	}
	if fault.isUnclosed() {
		return &Problem{Line: line, Message: fault.hint()}
	}
	// A line above can be valid by itself and still be the slip, so try mending each suspect.
	above := s.neighbour(line, -1, math.MaxInt)
	if m := noColon.FindStringSubmatch(s.text(above)); m != nil && s.parsesWith(above, m[1]+m[2]+": "+s.text(above)[len(m[1]+m[2]):]) {
		return &Problem{Line: above, Message: colonHint}
	}
	const fix = "is not indented like its neighbours; change the spaces at its start"
	parent := s.neighbour(line, -1, s.indent(line))
	eldest := s.neighbour(parent, +1, math.MaxInt) // it sets the indent of the whole block
	switch slips := s.misindented(line, above, parent, eldest, s.neighbour(0, +1, math.MaxInt)); len(slips) {
	case 0:
		return &Problem{Line: line, Message: fault.hint()}
	case 1:
		return &Problem{Line: slips[0], Message: "this line " + fix}
	default:
		return &Problem{Line: slips[0], Message: fmt.Sprintf("either this line or line %d %s", slips[1], fix)}
	}
}

// searchBudget is how many bytes explain may parse, so that a huge file is refused quickly.
const searchBudget = 4 * MaxSize

// search tries the parser on changed copies of a file. Its lines count from 1, and 0 is no line.
type search struct {
	lines  []string
	budget int
}

func (s *search) text(line int) string {
	if line == 0 {
		return ""
	}
	return s.lines[line-1]
}

func (s *search) indent(line int) int {
	return len(s.text(line)) - len(strings.TrimLeft(s.text(line), " \t"))
}

// neighbour is the nearest line in a direction that is indented by less than limit, and is not blank or a comment.
func (s *search) neighbour(line, direction, limit int) int {
	for line += direction; line > 0 && line <= len(s.lines); line += direction {
		if text := strings.TrimSpace(s.text(line)); text != "" && text[0] != '#' && s.indent(line) < limit {
			return line
		}
	}
	return 0
}

// firstBadLine is the line after the longest start of the file that parses, and the fault of the start that ends with it.
func (s *search) firstBadLine(whole *syntaxFault) (line int, fault *syntaxFault) {
	for line, fault = whole.read, whole; line > 1 && s.budget > 0; {
		shorter := s.parse(s.lines[:line-1])
		if shorter == nil {
			break
		}
		if line, fault = line-1, shorter; fault.isUnclosed() && fault.line < line {
			line = fault.line + 1 // the quote or bracket is open from there on
		}
	}
	return line, fault
}

// misindented returns the suspects whose indent alone keeps the file from parsing.
// One with an indent that no other line has is surely the slip, and comes back alone.
func (s *search) misindented(suspects ...int) (slips []int) {
	uses := map[int]int{}
	for line := s.neighbour(0, +1, math.MaxInt); line > 0; line = s.neighbour(line, +1, math.MaxInt) {
		uses[s.indent(line)]++
	}
	for i, line := range suspects {
		if line == 0 || slices.Contains(suspects[:i], line) || !s.parsesReindented(line) {
			continue
		}
		if s.indent(line) > 0 && uses[s.indent(line)] == 1 {
			return []int{line}
		}
		slips = append(slips, line)
	}
	return slips
}

func (s *search) parsesReindented(line int) bool {
	for indent := 0; indent <= s.indent(line)+8 && s.budget > 0; indent++ {
		if s.parsesWith(line, strings.Repeat(" ", indent)+s.text(line)[s.indent(line):]) {
			return true
		}
	}
	return false
}

func (s *search) parsesWith(line int, text string) bool {
	return s.budget > 0 && s.parse(slices.Concat(s.lines[:line-1], []string{text}, s.lines[line:])) == nil
}

// syntaxFault is the parser's error.
type syntaxFault struct {
	message string
	line    int // the one that it names
	read    int // how many lines it had read by then
}

var (
	syntaxError = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)
	runsOn      = regexp.MustCompile(`^[^#]*[{\[,]\s*(#.*)?\s*$`)
	noColon     = regexp.MustCompile(`^(?:([ -]*\w+)(?::\S| +[^\s#:])|( *\w+)\s*(?:#|$))`) // "key:value", "key value" or "key"
)

// parse returns nil if lines are valid YAML.
func (s *search) parse(lines []string) *syntaxFault {
	in := &lineReader{lines: lines}
	decoder := yaml.NewDecoder(in)
	var err error
	for err == nil {
		err = decoder.Decode(new(yaml.Node))
	}
	if s.budget -= in.bytes; errors.Is(err, io.EOF) {
		return nil
	}
	fault := &syntaxFault{message: err.Error(), read: max(in.next, 1)}
	if m := syntaxError.FindStringSubmatch(err.Error()); m != nil {
		fault.message = m[2]
		fault.line, _ = strconv.Atoi(m[1]) // there is no number for the first line
	}
	return fault
}

// lineReader gives out a line at a time, and so knows how far the parser has come.
type lineReader struct {
	lines       []string
	rest        string // of the line before next
	next, bytes int
}

func (r *lineReader) Read(p []byte) (int, error) {
	if r.rest == "" {
		if r.next == len(r.lines) || r.lines[r.next] == "" {
			return 0, io.EOF
		}
		r.rest, r.next = r.lines[r.next], r.next+1
	}
	n := copy(p, r.rest)
	r.rest, r.bytes = r.rest[n:], r.bytes+n
	return n, nil
}

func (f *syntaxFault) isUnclosed() bool {
	return strings.Contains(f.message, "expected ',' or") || strings.Contains(f.message, "end of stream")
}

// syntaxHints rewords the parser's messages, by a part of each.
var syntaxHints = []struct{ part, hint string }{
	{"mapping values are not allowed", `a ":" is out of place; check the indentation and the space after the key above, and put text that contains ": " in quotes`},
	{"could not find expected ':'", colonHint},
	{"expected ',' or ']'", `a "[" on this line is not closed, or a comma is missing`},
	{"expected ',' or '}'", `a "{" on this line is not closed, or a comma is missing`},
	{"did not find expected key", "this line is not indented like its neighbours, or has text after a closing quote or bracket"},
	{"expected '-' indicator", "this line is not indented like the other entries of its list, or has text after a closing quote or bracket"},
	{"unexpected end of stream", "a quote on this line is not closed"},
	{"escape", backslashHint},
	{"hexdecimal", backslashHint},
	{"cannot start any token", "a value that starts with @, % or ` needs quotes"},
	{"unknown anchor", "a value that starts with * needs quotes, unless an &anchor of that name comes before it"},
	{"expected alphabetic or numeric", "a value that starts with * or & needs quotes"},
	{"expected node content", "a bracket on this line is not closed, or a comma or a bracket is out of place"},
}

const (
	colonHint     = `a key needs ":" and a space after it`
	backslashHint = `a backslash between double quotes starts an escape; use single quotes, as in 'C:\server'`
)

func (f *syntaxFault) hint() string {
	for _, h := range syntaxHints {
		if strings.Contains(f.message, h.part) {
			return h.hint
		}
	}
	return "this is not valid YAML: " + f.message
}

var curlyQuoted = regexp.MustCompile(`^[^#"']*?[:-] +[“‘«].*: `)

// lineFault names a fault that the parser reports obscurely.
func lineFault(line, parserSays string) string {
	content := strings.TrimLeft(line, " \t")
	if strings.Contains(line[:len(line)-len(content)], "\t") {
		return "this line is indented with a tab; YAML needs spaces"
	}
	if strings.HasPrefix(content, "```") {
		return "this line is a Markdown fence, pasted along with the text; delete the lines that start with ```"
	}
	if strings.Contains(parserSays, "mapping values") && curlyQuoted.MatchString(line) {
		return `curly quotes do not quote in YAML; use straight ones (")`
	}
	for _, r := range line {
		if unicode.IsControl(r) && r != '\t' && r != '\n' {
			return fmt.Sprintf("this line holds an invisible character (%U); type it again", r)
		}
	}
	return ""
}
