package practice

import (
	"crypto/md5"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chessuhc/internal/sim/practice/nbt"
)

type uuid [16]byte

func (u uuid) String() string {
	return fmt.Sprintf("%x-%x-%x-%x-%x", u[:4], u[4:6], u[6:8], u[8:10], u[10:])
}

func (u uuid) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, u[:]), nil }

func (u *uuid) UnmarshalText(text []byte) error {
	decoded, err := hex.AppendDecode(nil, text)
	copy(u[:], decoded)
	return err
}

func (u uuid) tag() nbt.Tag {
	part := func(i int) int { return int(int32(binary.BigEndian.Uint32(u[4*i:]))) }
	return nbt.Ints(part(0), part(1), part(2), part(3))
}

// parseUUID is as lenient as Java: any five hexadecimal groups will do.
func parseUUID(text string) (u uuid, ok bool) {
	if strings.Count(text, "-") != 4 || len(text) > 36 {
		return u, false
	}
	var groups [5]uint64
	for i, group := range strings.Split(text, "-") {
		n, err := strconv.ParseUint(group, 16, 63)
		if err != nil {
			return u, false
		}
		groups[i] = n
	}
	binary.BigEndian.PutUint64(u[:], groups[0]<<32|groups[1]&0xffff<<16|groups[2]&0xffff)
	binary.BigEndian.PutUint64(u[8:], groups[3]<<48|groups[4]&(1<<48-1))
	return u, true
}

func offlineUUID(name string) uuid {
	u := uuid(md5.Sum([]byte("OfflinePlayer:" + name)))
	u[6], u[8] = u[6]&0x0f|0x30, u[8]&0x3f|0x80
	return u
}

// UUID returns the UUID that a player of this name gets, unless ops.json lists the name with another.
func UUID(name string) string { return offlineUUID(name).String() }

// kind is one of the entity types that can exist here. Each is a bit, so that a set of them is cheap to test.
type kind uint8

const (
	kindPlayer kind = 1 << iota
	kindMarker
	kindItem
	kindArrow
	kindDisplay
	kindGolem
	kindHorse

	mobs    = kindGolem | kindHorse
	anyKind = ^kind(0)
)

var kinds = map[string]kind{
	"minecraft:player": kindPlayer, "minecraft:marker": kindMarker, "minecraft:item": kindItem, "minecraft:arrow": kindArrow,
	"minecraft:item_display": kindDisplay, "minecraft:iron_golem": kindGolem, "minecraft:horse": kindHorse,
}

// entity is anything that a selector can find. Its exported fields are saved.
type entity struct {
	Kind   kind
	UUID   uuid
	Dim    int
	Pos    vec
	Facing rotation `json:",omitzero"`
	Tags   []string

	Motion vec `json:",omitzero"`
	Age    int
	Stack  stack        `json:",omitzero"`  // of an item or a display
	Delay  int          `json:",omitzero"`  // ticks until an item can be picked up
	Life   float64      `json:",omitzero"`  // of a mob
	Kept   nbt.Compound `json:",omitempty"` // NBT that is only stored
	Data   nbt.Compound `json:",omitempty"` // of a marker
	Owner  uuid         `json:",omitzero"`  // of an arrow
	Damage float64      `json:",omitzero"`  // of an arrow; 0 once it has landed

	player  *player // nil for the other kinds
	scores  *holder // nil until it has needed one
	removed bool
	resting bool // an item that has stopped moving
	guard
}

func (e *entity) name() string {
	switch e.Kind {
	case kindPlayer:
		return e.player.Name
	case kindItem:
		return titled(e.Stack.ID)
	}
	return titled(e.Kind.id())
}

// label is the name as messages show it, with a team's prefix and suffix.
func (e *entity) label() phrase {
	if t := e.scores.side(); t != nil {
		return slices.Concat(t.Prefix, literal(e.name()), t.Suffix)
	}
	return literal(e.name())
}

// titled makes a display name of an id, which is right for most: "Golden Apple".
func titled(id string) string {
	words := strings.FieldsFunc(id[strings.IndexByte(id, ':')+1:], func(r rune) bool { return r == '_' })
	for i, word := range words {
		if word != "of" {
			words[i] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	return strings.Join(words, " ")
}

func (e *entity) alive() bool { return !e.removed && (e.player == nil || e.player.Health > 0) }

// corpseTicks is how long a dead player's body stays in the world.
const corpseTicks = 20

// inWorld is false for a player who has been on the death screen for a while.
func (e *entity) inWorld() bool {
	return !e.removed && (e.player == nil || e.player.deadFor < corpseTicks)
}

// size returns the half width and the height of the hitbox.
func (e *entity) size() (radius, height float64) {
	switch e.Kind {
	case kindPlayer:
		return 0.3, 1.8 - 0.3*float64(bit(e.player.crouching()))
	case kindMarker, kindDisplay:
		return 0, 0
	case kindGolem:
		return 0.7, 2.7
	case kindHorse:
		return 0.7, 1.6
	}
	return 0.125, 0.25
}

func (e *entity) eyes() vec {
	_, height := e.size()
	return e.Pos.plus(vec{Y: height * []float64{0.85, 0.9}[bit(e.player != nil && !e.player.crouching())]})
}

func (e *entity) health() float64 {
	if e.player != nil {
		return e.player.Health
	}
	return e.Life
}

func (s *Server) spawnEntity(k kind, dim int, at vec) *entity {
	e := &entity{Kind: k, Dim: dim, Pos: at, Life: fullLife(k)}
	binary.BigEndian.PutUint64(e.UUID[:], s.dice.Uint64())
	binary.BigEndian.PutUint64(e.UUID[8:], s.dice.Uint64())
	s.entities = append(s.entities, e)
	s.stirred = s.stirred || k == kindItem
	return e
}

// remove takes a thing that is not a player out of the world, with its scores.
func (s *Server) remove(e *entity) {
	if e.removed = true; e.Kind&mobs != 0 {
		if rider := s.rider(e); rider != nil {
			rider.vehicle = nil
		}
	}
	// It is most often the newest.
	for i, other := range slices.Backward(s.entities) {
		if other == e {
			s.entities = slices.Delete(s.entities, i, i+1)
			break
		}
	}
	if e.scores != nil {
		delete(s.holders, e.scores.id)
	}
	s.stirred = s.stirred || e.Kind == kindItem
}

func (s *Server) byUUID(id uuid) *entity {
	for _, p := range s.players {
		if p.UUID == id && p.inWorld() {
			return &p.entity
		}
	}
	for _, e := range s.entities {
		if e.UUID == id && s.reachable(e) {
			return e
		}
	}
	return nil
}

// reachable reports whether commands can find a thing, which they cannot in an unloaded chunk.
func (s *Server) reachable(e *entity) bool {
	return s.loaded(s.dimensions[e.Dim], e.Pos.block().Chunk())
}

// byName ignores case, as the game does.
func (s *Server) byName(name string) *player {
	for _, p := range s.players {
		if strings.EqualFold(p.Name, name) {
			return p
		}
	}
	return nil
}

func uuidOf(ints []nbt.Tag) (u uuid) {
	for i := range min(4, len(ints)) {
		n, _ := ints[i].(nbt.Int)
		binary.BigEndian.PutUint32(u[4*i:], uint32(n))
	}
	return u
}

func (k kind) id() string {
	for id, each := range kinds {
		if each == k {
			return id
		}
	}
	return ""
}
