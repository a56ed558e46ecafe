package bots

// user is a bot's use of the power item.
type user struct {
	nextAt int
	again  bool // the next click repeats the last
	target Other
}

// use clicks now and then, and sooner in a fight. It reads any menu that follows.
func (b *Bot) use() {
	u, foe := &b.user, b.fighter.target
	switch {
	case !b.last.HasItem:
		u.nextAt = 0
	case u.nextAt == 0:
		u.nextAt = b.now + b.between(10*second, 3*minute)
	case b.now >= u.nextAt && u.again:
		b.body.Use(u.target, false)
		u.nextAt, u.again = 0, false
	case b.now >= u.nextAt:
		if u.target = nil; b.chance.IntN(3) > 0 {
			if u.target = foe; foe == nil {
				u.target = b.body.Nearest(Other.Present)
			}
		}
		sneaking := b.chance.IntN(5) == 0
		b.body.Use(u.target, sneaking)
		b.reader.clicks, b.reader.seen = 4, b.last.Menus
		if u.nextAt, u.again = 0, !sneaking && b.chance.IntN(3) == 0; u.again {
			u.nextAt = b.now + b.between(second, 2*second)
		}
	case foe != nil && u.nextAt > b.now+30*second:
		u.nextAt = b.now + b.between(5*second, 30*second)
	}
}
