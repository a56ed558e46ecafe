package director

import "slices"

// roles owns Seat.Role, Facade and Held once they are dealt.
type roles struct {
	*table
	briefing *briefing
	bodies   *bodies
	marks    *marks
	agenda   *agenda
	engine   *engine
}

// former is what a promotion took away.
type former struct {
	Role   string   `json:"role"`
	Facade string   `json:"facade,omitempty"`
	Marks  []mark   `json:"marks,omitempty"`
	Uses   []use    `json:"uses,omitempty"`
	Held   []string `json:"held,omitempty"` // as in Seat
}

// deploy runs the effects that come with getting a role. Cause is the seat whose capture brought it, if any.
func (r *roles) deploy(seat *Seat, cause int) {
	r.engine.run(&play{holder: seat, cause: cause}, r.rules.unit(seat.Role).Deploy)
	r.deployOrders(seat, cause)
}

// deployOrders runs the deploy effects of the orders that seat has for the first time.
func (r *roles) deployOrders(seat *Seat, cause int) {
	for _, o := range r.rules.orders(seat) {
		if len(o.Deploy) > 0 && !slices.Contains(seat.Held, o.ID) {
			seat.Held = append(seat.Held, o.ID)
			r.seat(cause).record(gain{Seat: seat.Number, Held: o.ID})
			r.engine.run(&play{holder: seat, order: o.ID, cause: cause}, o.Deploy)
		}
	}
}

// grant gives seat a power, or takes one away.
func (r *roles) grant(seat *Seat, a act) {
	a.Order = "" // it outlasts the order that did it, which may be the one taken away
	r.marks.store(seat, a, 0)
	r.deployOrders(seat, a.Cause)
}

// promote gives seat a new role, whole, in the same camp.
func (r *roles) promote(seat *Seat, role string, cause int) {
	if !r.rules.unit(role).Inheritable {
		return
	}
	was := former{Role: seat.Role, Facade: seat.Facade, Uses: seat.Uses, Held: slices.Clone(seat.Held)}
	was.Marks = r.shed(seat)
	r.seat(cause).record(gain{Seat: seat.Number, Role: role, Was: &was})
	hearts := r.rules.hearts(seat)
	seat.Role, seat.Facade, seat.Uses = role, "", nil
	r.out.note(Moment{Kind: MomentPromotion, Seat: seat.Number, Role: role})
	r.briefing.confide(seat, ToneGood, msg("promoted", r.rules.withRole(role), r.rules.withCamp(seat.Camp)), r.briefing.describe(role)...)
	r.bodies.heal(seat, float64(r.rules.hearts(seat)-hearts))
	r.deploy(seat, cause)
}

// demote undoes a promotion.
func (r *roles) demote(seat *Seat, was *former) {
	r.shed(seat)
	seat.Role, seat.Facade = was.Role, was.Facade
	seat.Uses, seat.Held = slices.Clone(was.Uses), slices.Clone(was.Held)
	for _, m := range was.Marks {
		r.marks.add(seat, m)
	}
	r.out.note(Moment{Kind: MomentPromotion, Seat: seat.Number, Role: seat.Role})
	r.briefing.confide(seat, ToneInfo, msg("demoted", r.rules.withRole(seat.Role)))
}

// shed cancels seat's delayed acts and drops the marks that it stored on itself, which it returns.
func (r *roles) shed(seat *Seat) []mark {
	r.agenda.cancel(func(a act) bool { return a.Holder == seat.Number })
	return r.marks.drop(seat, func(m mark) bool { return m.Source == seat.Number })
}

// disguise gives seat a façade. Its own role removes it.
func (r *roles) disguise(seat *Seat, role string, cause int) {
	if r.rules.Cards.Unit(role) == nil {
		return
	}
	if role == seat.Role {
		role = ""
	}
	if role != seat.Facade {
		seat.Facade = role
		r.out.note(Moment{Kind: MomentFacade, Seat: seat.Number, Role: role})
	}
	if role == "" {
		r.briefing.confide(seat, ToneGood, msg("facade.removed"))
	} else {
		r.briefing.confide(seat, ToneGood, msg("facade.taken", r.rules.withRole(role)), r.briefing.howToUse(role)...)
	}
	orders := r.rules.orders(seat)
	r.marks.drop(seat, func(m mark) bool { return m.Source == seat.Number && m.Order != "" && !hasOrder(orders, m.Order) })
	r.deployOrders(seat, cause)
}
