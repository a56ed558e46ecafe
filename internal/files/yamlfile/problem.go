// Package yamlfile reads YAML as people save and type it. Each input gives
// either the value that its author meant or a Problem that names the cause.
//
// A Reader parses files into Values and gathers every problem, its own and
// those of its caller's later checks:
//
//	var r yamlfile.Reader
//	root := r.Parse("config.yaml", data)
//	root.Decode(&settings)
//	if settings.Min > settings.Max {
//		root.Key("min").Errorf("%d is over max", settings.Min)
//	}
//	return r.Err()
//
// Edit changes single values and leaves the rest of the text as it was. The package opens no file.
package yamlfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Problem is one thing wrong in a file.
type Problem struct {
	File    string
	Line    int    // 0 for the file as a whole
	Path    string // such as "unit_cards[0].cost"; may be empty
	Message string
}

// Error returns "file:line: path: message".
func (p Problem) Error() string {
	place := p.File
	if p.Line > 0 {
		place += fmt.Sprintf(":%d", p.Line)
	}
	parts := slices.DeleteFunc([]string{place, p.Path, p.Message}, func(s string) bool { return s == "" })
	return strings.Join(parts, ": ")
}

// Problems is an error that lists them, one a line.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// maxProblems keeps a file that is not ours at all from flooding a console.
const maxProblems = 100

// Reader parses files and gathers their problems. The zero value is ready.
type Reader struct {
	files    []string
	origin   map[*yaml.Node]string // merged values mix several files
	blamed   map[*yaml.Node]bool
	problems Problems
	reports  int // counts repeats too
}

// Report adds a problem, unless the same line has the same message already.
func (r *Reader) Report(p Problem) {
	r.reports++
	repeats := func(q Problem) bool { return q.File == p.File && q.Line == p.Line && q.Message == p.Message }
	if len(r.problems) <= maxProblems && !slices.ContainsFunc(r.problems, repeats) {
		r.problems = append(r.problems, p)
	}
}

// Err returns the Problems so far by file and line, or nil if there are none.
func (r *Reader) Err() error {
	if len(r.problems) == 0 {
		return nil
	}
	ps := slices.Clone(r.problems[:min(len(r.problems), maxProblems)])
	slices.SortStableFunc(ps, func(a, b Problem) int {
		return cmp.Or(slices.Index(r.files, a.File)-slices.Index(r.files, b.File), a.Line-b.Line)
	})
	if len(r.problems) > maxProblems {
		ps = append(ps, Problem{File: r.problems[maxProblems].File, Message: "more problems follow; fix these first"})
	}
	return ps
}
