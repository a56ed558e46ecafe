package demo

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/history"
	"chessuhc/internal/lang"
	"chessuhc/internal/sim/practice"
)

// narrator tells the game as a spectator would hear it, and the secrets only at the end.
type narrator struct {
	mu    sync.Mutex // the dashboard can make the daemon speak too
	out   io.Writer
	color bool
	over  bool
}

// ANSI styles.
const (
	bold   = "1"
	dim    = "2"
	yellow = "33"
	light  = "30;48;5;223"
	dark   = "30;48;5;137"
)

func (n *narrator) paint(style, text string) string {
	if !n.color || style == "" {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

func (n *narrator) printf(format string, args ...any) {
	n.mu.Lock()
	defer n.mu.Unlock()
	fmt.Fprintf(n.out, format, args...)
}

func (n *narrator) introduce(opts Options, version, dashboard string) {
	brand := "Minecraft"
	if opts.Paper {
		brand = "Paper"
	}
	n.printf("%s\n%d bots on a simulated %s %s server, seed %d, with five-minute episodes.\nDashboard: %s\n\n",
		n.paint(bold, "Chess UHC"), opts.Players, brand, version, opts.Seed, dashboard)
}

func clock(seconds int) string { return fmt.Sprintf("%2d:%02d", seconds/60, seconds%60) }

func (n *narrator) hear(line api.Line, phase director.Phase) {
	if n.over {
		return // the closing table says it better than chat can
	}
	n.over = phase == director.Ended && director.Tone(line.Tone) == director.ToneBanner
	style := map[director.Tone]string{director.ToneBanner: bold, director.ToneAlert: yellow}[director.Tone(line.Tone)]
	n.printf("%s  %s\n", n.paint(dim, clock(line.Seconds)), n.paint(style, line.Text))
}

// drawBoard shows how many stand on each square, which the server knows, and what has been announced.
func (n *narrator) drawBoard(v api.View, server *practice.Server) {
	crowd, marks, alive := map[string]int{}, map[string]string{}, 0
	for _, p := range v.Players {
		if body, online := server.Player(p.Name); online && p.Alive {
			crowd[director.SquareAt(v.Square, body.X, body.Z).String()]++
			alive++
		}
	}
	for _, l := range v.Landmarks {
		marks[l.Square] = "^"
	}
	legend := []string{fmt.Sprintf("Episode %d: %d of %d alive", v.Episode, alive, len(v.Players)), "2  players on a square", "^  a structure"}
	if len(v.Reveals) > 0 {
		last := v.Reveals[len(v.Reveals)-1]
		card := v.Cards[slices.IndexFunc(v.Cards, func(c api.Card) bool { return c.ID == last.Card })]
		marks[last.Square], legend = card.Symbol, append(legend, card.Symbol+"  the last reveal")
	}
	board := "\n          a  b  c  d  e  f  g  h\n"
	for rank := range director.Side {
		board += fmt.Sprintf("       %d ", rank+1)
		for file := range director.Side {
			name := director.Square{File: file, Rank: rank}.String()
			count := "."
			if n.color {
				count = " "
			}
			if crowd[name] > 0 {
				count = fmt.Sprint(crowd[name])
			}
			board += n.paint([]string{light, dark}[(file+rank+1)%2], fmt.Sprintf("%2s%s", count, cmp.Or(marks[name], " ")))
		}
		if rank < len(legend) {
			board += "   " + legend[rank]
		}
		board = strings.TrimRight(board, " ") + "\n"
	}
	n.printf("%s\n", board)
}

// conclude shows who was who: the winners first, and within a camp those who lasted longest.
func (n *narrator) conclude(g *history.Game, page string) {
	name := func(list []history.Named, id string) string {
		return lang.Pick(lang.English, list[slices.IndexFunc(list, func(c history.Named) bool { return c.ID == id })].Name)
	}
	dealt, fate, captures := map[int]history.Moment{}, map[int]history.Moment{}, map[int]int{}
	for _, m := range g.Moments {
		switch director.MomentKind(m.Kind) {
		case director.MomentDeal:
			dealt[m.Seat] = m
		case director.MomentCapture:
			fate[m.Seat] = m
			captures[m.Target]++
		default:
		}
	}
	rank := func(s history.Seat) (camp int, fell float64) {
		if fell = fate[s.Seat].At; s.Alive {
			fell = float64(g.Length + 1)
		}
		if s.Camp == g.Winner {
			return -1, fell
		}
		return slices.IndexFunc(g.Camps, func(c history.Named) bool { return c.ID == s.Camp }), fell
	}
	seats := slices.Clone(g.Seats)
	slices.SortStableFunc(seats, func(a, b history.Seat) int {
		campA, fellA := rank(a)
		campB, fellB := rank(b)
		return cmp.Or(cmp.Compare(campA, campB), cmp.Compare(fellB, fellA))
	})

	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "  Camp\tPlayer\tRole\tCaptures\tFate")
	for _, s := range seats {
		role, end := name(g.Cards, s.Role), "survived"
		if first := dealt[s.Seat]; first.Role != s.Role {
			role = name(g.Cards, first.Role) + ", then " + role
		}
		if first := dealt[s.Seat]; first.Camp != s.Camp {
			role += ", from " + name(g.Camps, first.Camp)
		}
		if m := fate[s.Seat]; !s.Alive {
			if end = clock(m.Clock) + " on " + m.Square; m.Target != 0 {
				end += ", by " + g.Seats[m.Target-director.FirstSeat].Name
			}
		}
		fmt.Fprintf(table, "  %s\t%s\t%s\t%d\t%s\n", name(g.Camps, s.Camp), s.Name, role, captures[s.Seat], end)
	}
	_ = table.Flush() // into a string
	result := "Draw"
	if g.Winner != director.Draw {
		result = "Winner: " + name(g.Camps, g.Winner)
	}
	n.printf("\n%s\nReplay: %s\n%s\n", text.String(), page, result)
}
