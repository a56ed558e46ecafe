package panel

import (
	"slices"
	"strconv"

	"chessuhc/director"
	"chessuhc/internal/api"
)

// page is a menu being built.
type page struct {
	menu director.Menu
	verb string
}

func (in Input) newPage(title director.Text, columns int) *page {
	return &page{menu: director.Menu{Title: title, Columns: columns}, verb: in.Verb}
}

func (p *page) line(t director.Text) { p.menu.Lines = append(p.menu.Lines, t) }

func (p *page) button(label director.Text, args ...string) {
	p.hinted(label, director.Text{}, args...)
}

func (p *page) hinted(label, hint director.Text, args ...string) {
	p.menu.Buttons = append(p.menu.Buttons, director.Button{Label: label, Hint: hint, Verb: p.verb, Args: args})
}

// numbers adds a button for each choice, which sends args and then that number.
// Picking directly matters: ten quick clicks on a "+1" would kick a non-op for spam.
func (p *page) numbers(choices []int, args ...string) {
	for _, n := range choices {
		p.button(director.Number(n), slices.Concat(args, []string{strconv.Itoa(n)})...)
	}
}

func (p *page) show() Outcome { return Outcome{Menu: &p.menu} }

// showWithBack ends the page with the way out of it.
func (p *page) showWithBack(args ...string) Outcome {
	p.button(say("back"), args...)
	return p.show()
}

// confirm asks before the current click takes effect. Its button repeats the click with a yes.
func (in Input) confirm(title, question director.Text, cancel ...string) Outcome {
	p := in.newPage(title, 2)
	p.line(question)
	p.button(say("confirm"), slices.Concat(in.Args, []string{yes})...)
	p.button(say("cancel"), cancel...)
	return p.show()
}

func do(cmd api.Command, next ...string) Outcome { return Outcome{Command: &cmd, Next: next} }

// saying adds a word of explanation to a page.
func (o Outcome) saying(text director.Text) Outcome {
	o.Say = &text
	return o
}

// stale answers a button made for things as they no longer are.
func (o Outcome) stale() Outcome { return o.saying(say("stale")) }

func say(id string, args ...director.Arg) director.Text { return director.Say("panel."+id, args...) }

func word(name, value string) director.Arg { return director.With(name, director.Plain(value)) }

func number(name string, n int) director.Arg { return director.With(name, director.Number(n)) }

// span lists the whole numbers from low to high.
func span(low, high int) []int {
	var all []int
	for n := low; n <= high; n++ {
		all = append(all, n)
	}
	return all
}
