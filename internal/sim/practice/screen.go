package practice

import (
	"strings"

	"chessuhc/internal/sim/practice/text"
)

// screen is what a player's client shows.
type screen struct {
	actionBar      string
	actionBarUntil int
	subtitle       string
	menu           text.Menu
	menus          int // how many have been shown

	burst   []string // chat lines that came together
	burstAt int
	inMenu  bool // the burst is the menu
}

// tell shows a player a line of chat.
func (s *Server) tell(p *player, message string) { s.show(p, text.Line{Text: message}) }

func (s *Server) show(p *player, line text.Line) {
	s.keep(s.records.chat(p.Name, line.Text))
	sc := &p.screen
	if sc.burstAt != s.clock {
		sc.burst, sc.burstAt, sc.inMenu = nil, s.clock, false
	}
	sc.burst = append(sc.burst, line.Text)
	if len(line.Buttons) > 0 && !sc.inMenu && !sc.menu.Dialog {
		sc.menu, sc.inMenu = text.Menu{Title: sc.burst[0]}, true
		sc.menus++
	}
	if sc.inMenu {
		sc.menu.Body, sc.menu.Buttons = sc.burst[1:], append(sc.menu.Buttons, line.Buttons...)
		sc.menu.Tooltips = append(sc.menu.Tooltips, line.Tooltips...)
	}
}

// send is a line from a player's chat box, or from a button.
func (s *Server) send(p *player, line string) {
	if !text.Typeable(line) {
		s.disconnect(p, "Illegal characters in chat")
		return
	}
	isCommand := strings.HasPrefix(line, "/")
	if len([]rune(line)) > 256 && (!isCommand || s.options.Paper) {
		s.disconnect(p, "Failed to decode packet")
		return
	}
	p.screen.burstAt = -1
	switch {
	case isCommand:
		if s.settings.bukkit.logCommands {
			s.infof("%s issued server command: %s", p.Name, line)
		}
		from := &sender{name: p.Name, player: p}
		s.perform(from, s.entitySource(from, &p.entity), line[1:])
	case s.options.Paper:
		s.chat("Async Chat Thread - #0", "<"+p.label().String()+"> "+line, s.settings.online)
	default:
		s.chat("Server thread", "<"+p.label().String()+"> "+line, s.settings.online)
	}
	if !s.settings.bukkit.exempts(line) {
		s.countSpam(p, isCommand)
	}
}

func (s *Server) countSpam(p *player, isCommand bool) {
	counter, limit := 0, 200+bit(!s.version.since("1.21.2"))
	if s.version.since("26.2") {
		counter = bit(isCommand)
		limit = 20 * []int{s.settings.chatSpam, s.settings.commandSpam}[counter]
	}
	if p.spam[counter] += 20; limit > 0 && p.spam[counter] >= limit && !p.removed && s.operator(p.UUID) == nil {
		s.disconnect(p, "Kicked for spamming")
	}
}

// click presses a button of the player's menu. A dialog closes unless it says otherwise; chat stays.
func (s *Server) click(p *player, button text.Button) {
	if menu := &p.screen.menu; menu.Dialog && !menu.Stays {
		*menu = text.Menu{}
	}
	if next, registered := s.dialogs[button.Opens]; registered {
		s.open(p, next)
	}
	if button.Command != "" {
		s.send(p, button.Command)
	}
}
