package practice

import (
	"errors"
	"strconv"

	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
	"chessuhc/internal/sim/practice/text"
)

// component reads JSON text before 1.21.5, and SNBT text from then on.
func (p *parser) component() *text.Component {
	p.space()
	d := p.s.version.nbt
	var value nbt.Tag
	if d.Modern {
		value = d.Read(&p.Reader)
	} else {
		parsed, length, err := nbt.FromJSON(p.Text[p.Pos:])
		p.checkText("Invalid chat component", err)
		value, p.Pos = parsed, p.Pos+length
	}
	c, err := text.Read(value, d)
	p.checkText("Invalid chat component", err)
	return c
}

func (p *parser) checkText(complaint string, err error) {
	if what := text.NotModelled(""); errors.As(err, &what) {
		p.unmodelled(string(what))
	}
	if err != nil {
		p.FailAtf(p.last, "%s: %v", complaint, err)
	}
}

// storedComponent reads a component that is held in NBT: as a string of JSON before 1.21.5.
func (s *Server) storedComponent(t nbt.Tag) (*text.Component, error) {
	if s.version.nbt.Modern {
		return text.Read(t, s.version.nbt)
	}
	source := s.version.nbt.Macro(t)
	if c := s.texts[source]; c != nil {
		return c, nil
	}
	c, err := text.ReadJSON(source)
	if len(s.texts) >= maxParsed {
		clear(s.texts)
	}
	if err == nil {
		s.texts[source] = c
	}
	return c, err
}

// render fills in a component for one viewer. In it @s is whoever runs the command, and * the viewer.
func (src *source) render(c *text.Component, viewer *entity) text.Line {
	return c.Render(src.resolver(viewer))
}

// pieces fills in a component that feedback may quote.
func (src *source) pieces(c *text.Component) phrase { return c.Pieces(src.resolver(nil)) }

func (src *source) resolver(viewer *entity) text.Resolver {
	at := *src
	return func(l *text.Lookup) []*text.Component {
		switch {
		case l.Path != nil:
			return at.server.lookUpData(l)
		case l.Score != "":
			return at.lookUpScore(l, viewer)
		}
		var names []*text.Component
		for _, e := range at.selectText(l.Target) {
			names = append(names, text.Literal(e.label().String()))
		}
		return names
	}
}

func (src *source) selectText(selector string) []*entity {
	var err error
	defer syntax.Catch(&err) // a selector that does not parse shows nothing
	p := parser{Reader: syntax.Reader{Text: selector}, s: src.server}
	return p.readSelector().all(src, nil)
}

func (src *source) lookUpScore(l *text.Lookup, viewer *entity) []*text.Component {
	h := src.server.holders[l.Target]
	if l.Target == "*" && viewer != nil {
		h = viewer.scores
	} else if l.Target[0] == '@' {
		if found := src.selectText(l.Target); len(found) == 1 {
			h = found[0].scores
		}
	}
	if sc := h.peek(src.server.objective(l.Score)); sc.Set {
		return []*text.Component{text.Literal(strconv.Itoa(int(sc.Value)))}
	}
	return nil
}

func (s *Server) lookUpData(l *text.Lookup) (parts []*text.Component) {
	values, _ := l.Path.Get(s.Storage[syntax.Qualify(l.Target)]) // what is missing shows nothing
	for _, value := range values {
		d := s.version.nbt
		plain, isString := value.(nbt.String)
		switch {
		case l.Interpret:
			if c, err := s.storedComponent(value); err == nil {
				parts = append(parts, c)
			} else {
				s.logf("WARN", "Failed to parse component: %s", d.Compact(value))
			}
		case s.version.since("26.1"):
			parts = append(parts, text.Literal(d.Pretty(value)))
		case isString:
			parts = append(parts, text.Literal(string(plain)))
		default:
			parts = append(parts, text.Literal(d.Compact(value)))
		}
	}
	return parts
}

func (p *parser) tellraw() action {
	targets, message := p.players(), p.component()
	return withPlayers(targets, func(src *source, players []*player) (int, error) {
		for _, p := range players {
			src.server.show(p, src.render(message, &p.entity))
		}
		return len(players), nil
	})
}

const actionBarTicks = 60

func (p *parser) title() action {
	s, targets, verb := p.s, p.players(), p.choice("actionbar title subtitle times clear reset", "")
	var message *text.Component
	feedback := map[string]string{"times": "Changed title display times", "clear": "Cleared titles", "reset": "Reset title options"}[verb]
	if feedback == "" {
		message, feedback = p.component(), "Showing new "+verb
	}
	switch verb {
	case "times":
		_, _, _ = p.duration(), p.duration(), p.duration()
	case "actionbar":
		feedback += " title"
	}
	return withPlayers(targets, func(src *source, players []*player) (int, error) {
		for _, p := range players {
			switch words, sc := src.render(message, &p.entity).Text, &p.screen; verb {
			case "actionbar":
				sc.actionBar, sc.actionBarUntil = words, s.clock+actionBarTicks
			case "subtitle", "clear", "reset":
				sc.subtitle = words
			case "title":
				// A subtitle shows only with a title.
				s.transcribeAs(p, "title", words)
				s.transcribeAs(p, "subtitle", sc.subtitle)
				sc.subtitle = ""
			}
		}
		if src.heard() {
			src.announcef("%s for %s", feedback, who(players, "players"))
		}
		return len(players), nil
	})
}

// transcribe records what a player saw outside the chat.
func (s *Server) transcribe(p *player, lines ...string) {
	for _, line := range lines {
		if line != "" {
			s.keep(s.records.chat(p.Name, line))
		}
	}
}

// transcribeAs labels a line, so that nobody takes it for chat.
func (s *Server) transcribeAs(p *player, label, line string) {
	if line != "" {
		s.transcribe(p, "["+label+"] "+line)
	}
}

func (p *parser) say() action { return p.speech("[", "] ") }
func (p *parser) me() action  { return p.speech("* ", " ") }

// speech reaches chat and the log even from a function.
func (p *parser) speech(before, after string) action {
	p.space()
	message := p.Rest()
	return func(src *source) (int, error) {
		signed := src.sender != nil && src.sender.player != nil && src.server.settings.online
		src.server.chat("Server thread", before+src.label().String()+after+message, signed)
		return 1, nil
	}
}
