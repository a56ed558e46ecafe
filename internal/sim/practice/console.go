package practice

import (
	"fmt"
	"strings"
)

// ConsoleHelp lists what Input takes besides commands.
const ConsoleHelp = `  !join NAME         a player joins, and stands still
  !leave NAME        a player leaves
  !type NAME TEXT    a player sends chat, or a /command
  !click NAME LABEL  a player presses a button of their menu
  !crash             the server ends without saving`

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
	name, words, _ := strings.Cut(strings.TrimSpace(rest), " ")
	switch words = strings.TrimSpace(words); {
	case verb == "!crash" && name == "":
		s.Crash()
		return nil
	case verb == "!join" && name != "" && words == "":
		return s.Join(name)
	case verb == "!leave" && name != "" && words == "":
		return s.Leave(name)
	case verb == "!type" && words != "":
		return s.Type(name, words)
	case verb == "!click" && words != "":
		return s.Click(name, words)
	}
	return fmt.Errorf("%q is none of these:\n%s", line, ConsoleHelp)
}
