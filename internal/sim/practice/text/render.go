package text

import "strings"

// Button is something that a player can click.
type Button struct {
	Label   string
	Tooltip string
	Command string // with its slash; empty if the button only closes its dialog
	Opens   string // the id of a registered dialog
	InText  bool   // it is a part of a dialog's body
}

// Line is a component as one player sees it.
type Line struct {
	Text     string
	Buttons  []Button
	Tooltips []string
}

// Resolver fills in a Lookup. Several results are joined by the component's separator.
type Resolver func(*Lookup) []*Component

// Literal returns a component of plain words.
func Literal(s string) *Component { return &Component{literal: s} }

// Plain renders c without a server behind it, so that lookups show nothing.
func (c *Component) Plain() string { return c.Render(nil).Text }

// Render flattens c. A nil component is empty.
func (c *Component) Render(resolve Resolver) Line {
	r := renderer{resolve: resolve}
	r.add(c, style{}, 0)
	return Line{r.text.String(), r.buttons, r.tooltips}
}

// Pieces is Render as the runs of text that c is made of.
func (c *Component) Pieces(resolve Resolver) []string {
	r := renderer{resolve: resolve, pieces: []string{}}
	r.add(c, style{}, 0)
	return r.pieces
}

// style is what a component hands down to its children.
type style struct{ clicked, tooltip *Component }

type renderer struct {
	resolve  Resolver
	text     strings.Builder
	pieces   []string // kept only if not nil
	buttons  []Button
	tooltips []string
	last     *Component // whose click the previous words had
}

const maxNesting = 100

func (r *renderer) add(c *Component, inherited style, depth int) {
	if c == nil || depth > maxNesting {
		return
	}
	if c.command != "" {
		inherited.clicked = c
	}
	if c.tooltip != nil {
		inherited.tooltip, r.tooltips = c.tooltip, append(r.tooltips, c.tooltip.Plain())
	}
	r.write(c.literal, inherited)
	if c.lookup != nil && r.resolve != nil {
		for i, part := range r.resolve(c.lookup) {
			if i > 0 && c.separator == nil {
				r.write(", ", inherited)
			} else if i > 0 {
				r.add(c.separator, inherited, depth+1)
			}
			r.add(part, inherited, depth+1)
		}
	}
	for _, part := range c.extra {
		r.add(part, inherited, depth+1)
	}
}

func (r *renderer) write(words string, s style) {
	if words == "" {
		return
	}
	r.text.WriteString(words)
	if r.pieces != nil {
		r.pieces = append(r.pieces, words)
	}
	if s.clicked != nil {
		if s.clicked != r.last {
			r.buttons = append(r.buttons, Button{Tooltip: s.tooltip.Plain(), Command: s.clicked.command})
		}
		r.buttons[len(r.buttons)-1].Label += words
	}
	r.last = s.clicked
}
