package practice

import (
	"fmt"
	"strings"
)

// ConsoleHelp lists what Input takes besides commands.
const ConsoleHelp = `  !join NAME                     a player joins, and stands still
  !leave NAME                    a player leaves
  !type NAME TEXT                a player sends chat, or a /command
  !click NAME LABEL              a player presses a button of their menu
  !use NAME [TARGET] [sneaking]  a player right-clicks with the power item
  !hit NAME TARGET               a player strikes with what they hold
  !key NAME                      a player presses G
  !crash                         the server ends without saving`

// Input takes a line from the terminal: a command, or one of ConsoleHelp. The answer goes to the log.
func (s *Server) Input(line string) {
	line = strings.TrimSpace(line)
	if !strings.HasPrefix(line, "!") {
		if line != "" {
			s.Console(line)
		}
		return
	}
	if err := s.pretend(line); err != nil {
		s.logf("WARN", "%v", err)
	}
}

func (s *Server) pretend(line string) error {
	verb, rest, _ := strings.Cut(line, " ")
	rest = strings.TrimSpace(rest)
	switch name, words := s.cutName(rest); {
	case verb == "!crash" && rest == "":
		s.Crash()
		return nil
	case verb == "!join" && rest != "":
		return s.Join(rest)
	case verb == "!leave" && rest != "":
		return s.Leave(rest)
	case verb == "!type" && words != "":
		return s.Type(name, words)
	case verb == "!click" && words != "":
		return s.Click(name, words)
	case verb == "!hit" && words != "":
		_, err := s.Attack(name, words)
		return err
	case verb == "!key" && rest != "":
		return s.PressKey(rest)
	case verb == "!use" && name != "":
		target, sneaking := strings.CutSuffix(" "+words, " sneaking")
		return s.Use(name, strings.TrimSpace(target), sneaking)
	}
	return fmt.Errorf("%q is none of these:\n%s", line, ConsoleHelp)
}

// cutName takes the longest name of an online player off a line, since one may hold a space, or else the first word.
func (s *Server) cutName(line string) (name, rest string) {
	name, _, _ = strings.Cut(line, " ")
	for _, online := range s.Online() {
		if n := len(online); n > len(name) && n <= len(line) && strings.EqualFold((line + " ")[:n+1], online+" ") {
			name = line[:n]
		}
	}
	return name, strings.TrimSpace(line[len(name):])
}
