package yamlfile

import (
	"errors"
	"io"
	"regexp"
	"strings"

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
			return nil, explain(text)
		case len(document.Content) == 0 || isBlank(document.Content[0]):
			continue
		case root != nil:
			return nil, &Problem{Line: document.Line, Message: `"---" starts a second document; remove it, or move what follows to a file of its own`}
		}
		root = document.Content[0]
	}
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
