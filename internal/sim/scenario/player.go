package scenario

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chessuhc/director"
)

func (w *world) join(names []string) error {
	for _, name := range names {
		w.connect(name)
	}
	return nil
}

func (w *world) connect(name string) {
	p, err := w.named(name)
	if err != nil {
		p = &player{id: director.UUID(fmt.Sprintf("00000000-0000-0000-0000-%012d", len(w.players))), name: name}
		w.players = append(w.players, p)
	}
	p.online = true
	w.step(director.Joined{Player: p.id, Name: name})
}

func (w *world) leave(names []string) error {
	for _, name := range names {
		p, err := w.connected(name)
		if err != nil {
			return err
		}
		p.online = false
		w.step(director.Left{Player: p.id})
	}
	return nil
}

// rename gives an account another name, under which it joins.
func (w *world) rename(args []string) error {
	p, err := w.named(args[0])
	if err != nil {
		return err
	}
	if _, err := w.named(args[1]); err == nil {
		return fmt.Errorf("a player is already named %q", args[1])
	}
	p.name = args[1]
	w.connect(p.name)
	return nil
}

func (w *world) place(args []string) error {
	var seen []director.Sighting
	for _, arg := range args {
		p, s, err := w.placement(arg)
		if err != nil {
			return err
		}
		if seen = append(seen, s); !s.Elsewhere {
			p.at = s.At
		}
	}
	w.step(director.Advance{Seen: seen})
	return nil
}

// placement reads NAME@PLACE.
func (w *world) placement(arg string) (*player, director.Sighting, error) {
	cut := strings.LastIndex(arg, "@")
	if cut < 0 {
		return nil, director.Sighting{}, fmt.Errorf("%q names no place; write NAME@PLACE, as in Mara@e4", arg)
	}
	p, err := w.connected(arg[:cut])
	if err != nil {
		return nil, director.Sighting{}, err
	}
	s, err := w.sighting(p, arg[cut+1:])
	return p, s, err
}

func (w *world) hit(args []string) error {
	attacker, err := w.named(args[0])
	if err != nil {
		return err
	}
	victim, err := w.connected(args[1])
	if err != nil {
		return err
	}
	if len(args) == 3 && args[2] != "sword" && args[2] != "bow" {
		return fmt.Errorf("%q is no weapon; write sword or bow", args[2])
	}
	w.step(director.Hit{Attacker: attacker.id, Victim: victim.id, Sword: len(args) == 2 || args[2] == "sword"})
	return nil
}

// kill takes the victim, after the killer if there is one.
func (w *world) kill(args []string) error {
	victim, err := w.connected(args[len(args)-1])
	if err != nil {
		return err
	}
	died := director.Died{Victim: victim.id, At: victim.at}
	if len(args) == 2 {
		killer, err := w.named(args[0])
		if err != nil {
			return err
		}
		died.Killer = killer.id
	}
	died.Kept = slices.ContainsFunc(director.Standings(&w.rules, w.state), func(s director.Standing) bool {
		return s.Player == victim.id && s.KeepItems
	})
	w.step(died)
	return nil
}

func (w *world) trigger(args []string) error {
	p, err := w.connected(args[0])
	if err != nil {
		return err
	}
	request := director.Request{Player: p.id, Verb: strings.TrimPrefix(args[1], "chess."), Number: 1, Grounded: true}
	rest := args[2:]
	if last := len(rest) - 1; last >= 0 && rest[last] == "airborne" {
		request.Grounded, rest = false, rest[:last]
	}
	if len(rest) > 1 {
		return fmt.Errorf("a trigger takes one number or one target, not %q; use click for more", strings.Join(rest, " "))
	}
	if len(rest) == 1 {
		if request.Number, err = w.number(rest[0]); err != nil {
			return err
		}
	}
	w.step(request)
	return nil
}

// use is a right click with the power item.
func (w *world) use(args []string) error {
	p, err := w.connected(args[0])
	if err != nil {
		return err
	}
	use := director.Use{Player: p.id, Grounded: true}
	for _, word := range args[1:] {
		switch target, err := w.connected(word); {
		case word == "sneaking":
			use.Sneaking = true
		case word == "airborne":
			use.Grounded = false
		case err != nil:
			return err
		case use.Aim != "":
			return fmt.Errorf("a click aims at one player, not also at %s", word)
		default:
			use.Aim = target.id
		}
	}
	w.step(use)
	return nil
}

// number reads a trigger's value: a number, or a player's name for their seat's.
func (w *world) number(word string) (int, error) {
	if n, err := strconv.ParseInt(word, 10, 32); err == nil {
		return int(n), nil
	}
	target, err := w.named(word)
	if err != nil {
		return 0, err
	}
	seat, ok := w.state.SeatOf(target.id)
	if !ok {
		return 0, fmt.Errorf("%s has no seat, so no number names them", word)
	}
	return seat.Number, nil
}

// click presses the button with a label in the newest menu or message that has one, however old.
// A square of the board goes by its name.
func (w *world) click(args []string) error {
	p, err := w.connected(args[0])
	if err != nil {
		return err
	}
	label := strings.Join(args[1:], " ")
	for _, menu := range slices.Backward(p.menus) {
		for i, b := range menu.Buttons {
			if strings.EqualFold(english(b.Label), label) || menu.Board && i < squares && b.Args[0] == label {
				w.step(director.Request{Player: p.id, Verb: b.Verb, Args: b.Args, Stamp: menu.Stamp, Grounded: true})
				return nil
			}
		}
	}
	if len(p.menus) == 0 {
		return fmt.Errorf("%s has seen no menu; open one first, as in: trigger %[1]s menu", p.name)
	}
	return fmt.Errorf("%s has seen no button %q; the last menu has %s", p.name, label, labels(p.menus[len(p.menus)-1].Buttons))
}
