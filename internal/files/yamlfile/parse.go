package yamlfile

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

// Parse reads one file. Anchors and merge keys are resolved, and lines and
// columns are those of Text(data). If the file is empty or cannot be parsed,
// the Value does not exist.
func (r *Reader) Parse(file string, data []byte) Value {
	r.files = append(r.files, file)
	if r.origin == nil {
		r.origin, r.blamed = map[*yaml.Node]string{}, map[*yaml.Node]bool{}
	}
	nothing := Value{reader: r, file: file}
	text, _, err := Text(data)
	if err != nil {
		nothing.Errorf("%v", err)
		return nothing
	}
	root, problem := parseDocument(mend(text))
	if problem == nil && root != nil {
		problem = checkSize(root)
	}
	if problem != nil {
		problem.File = file
		r.Report(*problem)
		return nothing
	}
	if root == nil {
		return nothing
	}
	(&tidier{reader: r, file: file}).document(root)
	return nothing.at(root, "")
}

var (
	// Spaces that a word processor or a web page leaves where YAML needs a plain one.
	oddSpaces = regexp.MustCompile(`(?m)(^|[:,-])[ \x{a0}\x{202f}]+|[\x{a0}\x{202f}]+#`)
	// A Windows path in double quotes, where YAML would read \n or \t as an escape.
	quotedPath = regexp.MustCompile(`(?m)([:-] +)"((?:[A-Za-z]:|\.\.?)(?:\\[^\\"'\n]+)+\\?)"( *(?:#.*)?)$`)
)

// mend repairs what is wrong but not ambiguous. It keeps lines and columns.
func mend(text string) string {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	if strings.ContainsAny(text, "\u00a0\u202f") {
		text = oddSpaces.ReplaceAllStringFunc(text, strings.NewReplacer("\u00a0", " ", "\u202f", " ").Replace)
	}
	if strings.Contains(text, `\`) {
		text = quotedPath.ReplaceAllString(text, "$1'$2'$3")
	}
	return text
}

// parseDocument returns the one document of text that is not empty, if any.
func parseDocument(text string) (*yaml.Node, *Problem) {
	var root *yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, explain(err, text)
		case len(document.Content) == 0 || isBlank(document.Content[0]):
			continue
		case root != nil:
			return nil, &Problem{Line: document.Line, Message: `"---" starts a second document; remove it, or move what follows to a file of its own`}
		}
		root = document.Content[0]
	}
}

var syntaxError = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)

// syntaxHints rewords the parser's messages, by a part of each.
var syntaxHints = []struct{ part, hint string }{
	{"mapping values are not allowed", `a ":" is out of place; check the indentation and the space after the key above, and put text that contains ": " in quotes`},
	{"could not find expected ':'", `a key needs ":" and a space after it`},
	{"expected ',' or ']'", `a "[" here or just below is not closed, or a comma is missing`},
	{"expected ',' or '}'", `a "{" here or just below is not closed, or a comma is missing`},
	{"did not find expected key", "from here on, a line is not indented like its neighbours, or has text after a closing quote"},
	{"expected '-' indicator", "from here on, a line is not indented like the other entries of its list"},
	{"unexpected end of stream", "a quote is not closed"},
	{"escape", backslashHint},
	{"hexdecimal", backslashHint},
	{"cannot start any token", "a value that starts with @, % or ` needs quotes"},
	{"unknown anchor", "a value that starts with * needs quotes, unless an &anchor of that name comes before it"},
	{"expected alphabetic or numeric", "a value that starts with * or & needs quotes"},
}

const backslashHint = `a backslash between double quotes starts an escape; use single quotes, as in 'C:\server'`

// explain turns the parser's error into a problem with a line and a cause.
func explain(err error, text string) *Problem {
	problem := &Problem{Line: 1, Message: err.Error()}
	if m := syntaxError.FindStringSubmatch(err.Error()); m != nil {
		problem.Message = m[2]
		if line, err := strconv.Atoi(m[1]); err == nil {
			problem.Line = line
		}
	}
	for i, line := range strings.Split(text, "\n") {
		if cause := lineFault(line, problem.Message); cause != "" {
			return &Problem{Line: i + 1, Message: cause}
		}
		if name, ok := strings.CutPrefix(problem.Message, "unknown anchor '"); ok && problem.Line == 1 {
			if name, _, _ = strings.Cut(name, "'"); strings.Contains(line, "*"+name) {
				problem.Line = i + 1
			}
		}
	}
	for _, h := range syntaxHints {
		if strings.Contains(problem.Message, h.part) {
			problem.Message = h.hint
			return problem
		}
	}
	problem.Message = "this is not valid YAML: " + problem.Message
	return problem
}

var curlyQuoted = regexp.MustCompile(`^[^#"']*?[:-] +[“‘«].*: `)

// lineFault names a fault that the parser reports obscurely or with no line.
func lineFault(line, parserSays string) string {
	content := strings.TrimLeft(line, " \t")
	if content != "" && strings.Contains(line[:len(line)-len(content)], "\t") {
		return "this line is indented with a tab; YAML needs spaces"
	}
	if strings.HasPrefix(content, "```") {
		return "this line is a Markdown fence, pasted along with the text; delete the lines that start with ```"
	}
	if strings.Contains(parserSays, "mapping values") && curlyQuoted.MatchString(line) {
		return `curly quotes do not quote in YAML; use straight ones (")`
	}
	if strings.Contains(parserSays, "control characters") {
		for _, r := range line {
			if unicode.IsControl(r) && r != '\t' {
				return fmt.Sprintf("this line holds an invisible character (%U); type it again", r)
			}
		}
	}
	return ""
}

const (
	maxNodes = 100_000
	maxDepth = 50
)

// checkSize refuses a document that is huge or endless once its aliases are
// expanded. It gives up at the limit, so a bomb costs no more than a large file.
func checkSize(root *yaml.Node) *Problem {
	nodes, bytes := 0, 0
	var walk func(n *yaml.Node, depth int) *Problem
	walk = func(n *yaml.Node, depth int) *Problem {
		if n.Kind == yaml.AliasNode {
			n = n.Alias
		}
		nodes, bytes = nodes+1, bytes+len(n.Value)
		if nodes > maxNodes || bytes > 4*MaxSize {
			return &Problem{Message: "the file holds too many values once its *aliases are expanded; repeat less"}
		}
		if depth > maxDepth {
			return &Problem{Line: n.Line, Message: "values are nested too deeply, or an *alias contains itself"}
		}
		for _, child := range n.Content {
			if problem := walk(child, depth+1); problem != nil {
				return problem
			}
		}
		return nil
	}
	return walk(root, 0)
}
