package doctor

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"net"
	"regexp"
	"slices"
	"strings"

	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/protocol"
)

// Shared is the file that `doctor --report` writes. It holds no password, address, player's name or role.
type Shared struct {
	Chessuhc  string  `json:"chessuhc"`
	Minecraft string  `json:"minecraft"` // empty if the server was not reached
	Flavour   string  `json:"flavour"`   // the brand that the server gives, or vanilla; a mod loader shows in its list of packs
	Checks    []Check `json:"checks"`
}

// Check is one line of doctor's output.
type Check struct {
	Name      string        `json:"name"`
	Outcome   probe.Outcome `json:"outcome"`
	Detail    string        `json:"detail,omitempty"`
	Exchanges []Exchange    `json:"exchanges,omitempty"`
}

// Withheld stands for a reply that was left out because it could tell a role.
const Withheld = "(withheld during a game)"

// JSON is the file's text.
func (s Shared) JSON() []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(s) // plain structs of strings always encode
	return out.Bytes()
}

// partOfPoll matches the pack's answers, also a piece of one that has strayed into another reply.
var partOfPoll = regexp.MustCompile(`chessuhc:io|\bp:\[|\bf:\d|\bkind:|\bworn:`)

// Shared returns the report as it may be shown to anyone. Build names this program's release.
func (r *Report) Shared(build string) Shared {
	s := Shared{Chessuhc: build, Minecraft: r.minecraft, Flavour: r.flavour}
	clean := r.cleaner()
	for _, e := range r.entries {
		c := Check{Name: e.Name, Outcome: e.Outcome}
		if !e.private {
			c.Detail = clean(e.Detail)
		}
		for _, x := range e.exchanges {
			// Without the pack's word, a game may be on that another folder referees.
			if (r.secret || !r.Complete && strings.Contains(x.Reply, "f:")) && partOfPoll.MatchString(x.Reply) {
				x.Reply = Withheld
			}
			// A command names a player only by UUID.
			c.Exchanges = append(c.Exchanges, Exchange{hideUUIDs(x.Command), clean(x.Reply), x.Lost})
		}
		s.Checks = append(s.Checks, c)
	}
	return s
}

const (
	nobody      = "Player"
	noAddress   = "(address)"
	shortSecret = 8 // a shorter password may be a word of the replies, and taking that out would give it away
)

var (
	uuidText = regexp.MustCompile(`\b[0-9a-f]{8}-[0-9a-f-]*[0-9a-f]`)
	// Four ints, or as many as a cut reply has left of them. No other array that is read starts with so long a number.
	uuidInts = regexp.MustCompile(`(\[I; ?)(?:-?\d+(, ?)-?\d+, ?-?\d+, ?-?\d+|-?\d{5,}[-\d, ]*)`)
	address  = regexp.MustCompile(`https?://\S+|\b\d{1,3}(\.\d{1,3}){3}\b(:\d+)?|\[[0-9a-fA-F]*:[0-9a-fA-F:.]*:[0-9a-fA-F.]*(%\w+)?\](:\d+)?`)
	// Names are also taken out by where they stand, for someone who came and went, or whose name a reply cuts short.
	listed   = regexp.MustCompile(`(players online: )(.+)`)
	polled   = regexp.MustCompile(`(\bname:\\?")[^"\\]*(\\?",uuid:)`)
	listName = regexp.MustCompile(`(?:: |, )([^,]+?) \([0-9a-f-]{36}\)`)
	dataName = regexp.MustCompile(`(.+?) has the following entity data: \[I;[^\]]*\]\s*`)
)

func hideUUIDs(text string) string {
	text = uuidText.ReplaceAllString(text, "00000000-0000-0000-0000-000000000000")
	return uuidInts.ReplaceAllString(text, "${1}0${2}0${2}0${2}0")
}

// learnNames asks who is online, in two ways: Paper cuts the list, and a team or a plugin may dress a name up in other replies.
func (r *Report) learnNames(ctx context.Context, conn protocol.Conn) {
	for command, pattern := range map[string]*regexp.Regexp{"list uuids": listName, "execute as @a run data get entity @s UUID": dataName} {
		reply, _ := protocol.Client{Conn: conn}.Insist(ctx, command) // with nobody online the second has no reply
		for _, m := range pattern.FindAllStringSubmatch(reply, -1) {
			r.Hide(m[1])
		}
	}
}

// cleaner returns the function that takes people and places out of a reply or a detail.
func (r *Report) cleaner() func(string) string {
	rcon := r.config.RCON
	places := []string{rcon.Address, noAddress}
	if host, _, _ := net.SplitHostPort(rcon.Address); strings.ContainsAny(host, ".:") {
		places = append(places, host, noAddress)
	}
	if len(rcon.Password) >= shortSecret && rcon.Password != "minecraft" {
		places = append(places, string(rcon.Password), "(password)")
	}
	if r.config.Dir != "" {
		places = append(places, r.config.Dir, "(folder)")
	}
	if r.config.Server.Dir != "" {
		places = append(places, r.config.Server.Dir, "(folder)")
	}
	hidePlaces := strings.NewReplacer(places...)

	names := slices.Concat(r.names, r.config.Admins)
	slices.SortFunc(names, func(a, b string) int { return cmp.Compare(len(b), len(a)) }) // one may hold another
	var people []*regexp.Regexp
	for _, name := range names {
		people = append(people, regexp.MustCompile(`(^|\W)`+regexp.QuoteMeta(strings.ToValidUTF8(name, ""))+`($|\W)`))
	}
	return func(text string) string {
		text = address.ReplaceAllString(hidePlaces.Replace(hideUUIDs(text)), noAddress)
		if m := listed.FindStringSubmatchIndex(text); m != nil {
			text = text[:m[4]] + hideList(text[m[4]:m[5]]) + text[m[5]:]
		}
		text = polled.ReplaceAllString(text, "${1}"+nobody+"${2}")
		for _, name := range people {
			text = name.ReplaceAllString(text, "${1}"+nobody+"${2}")
		}
		return text
	}
}

// hideList replaces what stands before the bracket in each entry of `list uuids`.
func hideList(list string) string {
	entries := strings.Split(list, ", ")
	for i, entry := range entries {
		entries[i] = nobody
		if at := strings.LastIndex(entry, " (0"); at >= 0 {
			entries[i] += entry[at:]
		}
	}
	return strings.Join(entries, ", ")
}
