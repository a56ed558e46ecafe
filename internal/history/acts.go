package history

import (
	"cmp"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/lang"
)

// Act is one line of a game's story: a moment, with its players as they were just before it.
type Act struct {
	Moment
	Verb       string // its sentence is "acts.<Verb>" in the catalogues
	Who, Other Piece  // Seat and Target
}

// Piece is a seat at one time. The zero Piece is nobody.
type Piece struct{ Name, Role, Camp string }

// Narrator turns moments into acts, as they happen or afterwards.
type Narrator map[int]Piece

// Follow takes the next moments. Those of one step of the director must come together,
// since a power and what it does are one act. A kind that it does not know gives none.
func (n Narrator) Follow(moments []Moment) (acts []Act) {
	for i, m := range moments {
		var before, after Moment
		if i > 0 && moments[i-1].At == m.At {
			before = moments[i-1]
		}
		if i+1 < len(moments) && moments[i+1].At == m.At {
			after = moments[i+1]
		}
		if m.Is(director.MomentDuelEnd) && before.Is(director.MomentPower) && m.involves(before.Seat) {
			m.Seat, m.Target, m.Card = before.Seat, m.Seat+m.Target-before.Seat, before.Card
		}
		if verb := verbOf(m, n[m.Seat]); verb != "" && !toldBy(m, before, after) {
			acts = append(acts, Act{m, verb, n[m.Seat], n[m.Target]})
		}
		n.apply(m)
	}
	return acts
}

func (m Moment) involves(seat int) bool { return m.Seat == seat || m.Target == seat }

// toldBy reports whether a neighbour of m in the same instant says all that m would.
func toldBy(m, before, after Moment) bool {
	switch director.MomentKind(m.Kind) {
	case director.MomentPower:
		own := after.Is(director.MomentDuel, director.MomentPromotion, director.MomentFacade, director.MomentResurrection, director.MomentConversion) && after.Seat == m.Seat
		return !m.Failed && (own || after.Is(director.MomentDuelEnd) && after.involves(m.Seat))
	case director.MomentDuelEnd:
		return m.Card == "" && (before.Is(director.MomentResurrection) && m.involves(before.Seat) || after.Is(director.MomentCapture) && m.involves(after.Seat))
	default:
		return false
	}
}

func verbOf(m Moment, who Piece) string {
	switch kind := director.MomentKind(m.Kind); {
	case kind == director.MomentCapture && m.Reason == director.ReasonReferee:
		return "eliminated"
	case kind == director.MomentCapture && m.Reason == director.ReasonAbsence && m.Target != 0:
		return "absent_by"
	case kind == director.MomentCapture && m.Reason == director.ReasonAbsence:
		return "absent"
	case kind == director.MomentCapture && m.Target == 0:
		return "fall"
	case kind == director.MomentResurrection && m.Target != 0:
		return "resurrection_by"
	case kind == director.MomentDuelEnd && m.Card != "":
		return "duel_left"
	case kind == director.MomentFacade && m.Role == "":
		return "no_facade"
	case kind == director.MomentPromotion && m.Role == who.Role:
		return "same_role"
	case kind == director.MomentPower && m.Failed && m.Target != 0:
		return "power_failed_on"
	case kind == director.MomentPower && m.Failed:
		return "power_failed"
	case kind == director.MomentPower && m.Target != 0:
		return "power_on"
	case m.Is(director.MomentCapture, director.MomentResurrection, director.MomentDuel, director.MomentDuelEnd, director.MomentPromotion,
		director.MomentFacade, director.MomentPower, director.MomentReveal, director.MomentScout, director.MomentRevive,
		director.MomentSubstitute, director.MomentConversion, director.MomentClock, director.MomentEpisode, director.MomentEnd):
		return m.Kind
	}
	return ""
}

func (n Narrator) apply(m Moment) {
	p := n[m.Seat]
	switch director.MomentKind(m.Kind) {
	case director.MomentDeal:
		p = Piece{cmp.Or(m.Name, p.Name), m.Role, cmp.Or(m.Camp, p.Camp)}
	case director.MomentPromotion:
		p.Role = m.Role
	case director.MomentConversion:
		p.Camp = m.Camp
	case director.MomentSubstitute:
		p.Name = m.Name
	default:
		return
	}
	n[m.Seat] = p
}

// Text is the act as a sentence, given the names of its Role, its Card and its Camp.
func (a Act) Text(role, card, camp map[string]string) director.Text {
	named := func(words map[string]string, id string) director.Text {
		if len(words) == 0 {
			return director.Plain(id)
		}
		return director.Text{Local: words}
	}
	return director.Say("acts."+a.Verb, lang.Word("Name", a.Who.Name), lang.Word("Target", a.Other.Name), lang.Word("With", a.Name),
		director.With("Role", named(role, a.Role)), director.With("Card", named(card, a.Card)), director.With("Camp", named(camp, a.Camp)),
		lang.Count("Number", a.Number), lang.Word("From", api.Clock(a.Number)), lang.Word("To", api.Clock(a.Clock)))
}
