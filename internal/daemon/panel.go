package daemon

import (
	"cmp"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/view"
	"chessuhc/internal/ui/panel"
)

// click is an admin's trigger or button.
type click struct {
	admin director.UUID
	panel.Input
}

// order is a command given on the panel, and the click that brings up the page to follow it.
type order struct {
	api.Command
	next click
}

// adminPanel answers clicks in the round that brings them. Their commands wait here for the turn to carry them out.
type adminPanel struct {
	orders []order
	pages  []click // to be shown by the next round, now that their command is done
}

// answer checks each click afresh, since anyone can type the trigger.
func (p *adminPanel) answer(clicks []click, facts func() view.Facts, n *notices) (intents []director.Intent) {
	clicks, p.pages = append(p.pages, clicks...), nil
	for _, c := range clicks {
		out := panel.Outcome{Say: new(director.Say("daemon.not_admin"))}
		if slices.Contains(n.admins(), c.admin) {
			f := facts()
			person, _ := f.Game.Person(c.admin)
			c.View = f.View(cmp.Or(person.Language, f.Config.Language))
			out = panel.Handle(c.Input)
		}
		if out.Say != nil {
			intents = append(intents, director.Tell{To: director.Audience{Player: c.admin}, Text: *out.Say, Tone: director.ToneRefusal})
		}
		if out.Command != nil {
			p.orders = append(p.orders, order{*out.Command, click{c.admin, panel.Input{Verb: c.Verb, Args: out.Next}}})
		}
		if out.Menu != nil {
			intents = append(intents, director.Show{To: c.admin, Menu: *out.Menu})
		}
	}
	return intents
}

// done tells an admin how their order went. What an act announces they have heard with everyone else.
func (p *adminPanel) done(o order, r reply, n *notices) {
	if r.refusal != nil {
		n.tell(o.next.admin, view.ForButtons(*r.refusal), director.ToneRefusal)
	}
	for _, warning := range r.warnings {
		if o.Name != "add" { // its page shows them
			n.tell(o.next.admin, warning, director.ToneInfo)
		}
	}
	if o.next.Args != nil {
		p.pages = append(p.pages, o.next)
	}
}

// withAdminButton adds the way to the panel to an admin's role card.
func withAdminButton(admin director.UUID, intents []director.Intent) []director.Intent {
	button := director.Button{Label: director.Say("daemon.admin_button"), Verb: panel.VerbAdmin}
	for i, intent := range intents {
		if show, is := intent.(director.Show); is && show.To == admin {
			show.Menu.Buttons = append(slices.Clip(show.Menu.Buttons), button)
			intents[i] = show
			return intents
		}
	}
	return append(intents, director.Show{To: admin, Menu: director.Menu{Title: director.Plain("Chess UHC"), Buttons: []director.Button{button}}})
}
