package bots

// menuCommand is all that a bot has been told about the game.
const menuCommand = "/trigger chess"

// reader is a bot's use of menus. It sends at most one line in a second and a half, so it is never kicked.
type reader struct {
	nextLook int
	quietTil int
	seen     int // the menus that it has dealt with
	clicks   int // that it has left in this visit
}

func (b *Bot) read(moved, hurt bool) {
	r := &b.reader
	if moved || hurt {
		r.nextLook = min(r.nextLook, b.now+b.between(3*second, 40*second))
	}
	if b.now < r.quietTil {
		return
	}
	switch fresh := b.last.Menus != r.seen && b.last.Buttons > 0; {
	case fresh && r.clicks > 0:
		r.clicks--
		r.seen = b.last.Menus
		b.body.Click(b.pick(b.last.Buttons))
	case b.now >= r.nextLook:
		r.nextLook, r.clicks, r.seen = b.now+b.between(minute, 4*minute), 4, b.last.Menus
		b.body.Type(menuCommand)
	default:
		return
	}
	r.quietTil = b.now + b.between(30, 3*second)
}

// pick favours the first buttons. Those of the main menu are the powers, and bots who
// lean the same way in a list of players can carry a vote.
func (b *Bot) pick(buttons int) int {
	const favourites = 3
	if b.chance.IntN(2) == 0 {
		buttons = min(buttons, favourites)
	}
	return b.chance.IntN(buttons)
}
