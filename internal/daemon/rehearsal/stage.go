package rehearsal

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/world"
	"chessuhc/internal/world/terrain"
)

// stage is two chunks of empty sky: one for a duel's platform, and the next to the east for a structure.
type stage struct {
	chunk    mc.Chunk
	building world.Structure
	hosts    []mc.Chunk // the chunks that the host keeps loaded
}

// building has nothing in it that could fall or flow out of the sky.
const building = "house_of_cards"

// The stage's sky, from under the platform to the top of the world.
const skyBottom, skyTop = director.SkyFloor - 10, 319

func (s stage) chunks() []mc.Chunk { return []mc.Chunk{s.chunk, {X: s.chunk.X + 1, Z: s.chunk.Z}} }

func (s stage) corner() (x, z int) { return s.chunk.X * mc.ChunkSide, s.chunk.Z * mc.ChunkSide }

func (s stage) platform() director.Platform {
	x, z := s.corner()
	return director.Platform{X: x + 8, Y: director.SkyFloor, Z: z + 8, Radius: 7, Duel: true}
}

// spot is the middle of the platform's floor.
func (s stage) spot() director.Spot {
	p := s.platform()
	return director.Spot{X: float64(p.X) + 0.5, Y: float64(p.Y + 1), Z: float64(p.Z) + 0.5}
}

// site has no layer under the ground, so that its removal leaves only air.
func (s stage) site() terrain.Site {
	x, z := s.corner()
	t := s.building.Template
	return terrain.Site{ID: t.ID, Position: world.Pos{X: x + mc.ChunkSide + 1, Y: skyBottom, Z: z + 1}, Size: t.Size, Containers: t.Containers}
}

// kept is the chunks that must stay forced until the end.
func (s stage) kept() []mc.Chunk { return slices.Concat(s.hosts, s.chunks()) }

// entities selects those of a type on the stage.
func (s stage) entities(kind string) string {
	x, z := s.corner()
	return fmt.Sprintf("@e[type=%s,x=%d,y=%d,z=%d,dx=%d,dy=%d,dz=%d]", kind, x, skyBottom, z, 2*mc.ChunkSide-1, skyTop-skyBottom, mc.ChunkSide-1)
}

// sweep removes all but players. A golem leaves iron, hence the second command.
func (s stage) sweep() []protocol.Command {
	return one(protocol.Command{Text: "kill " + s.entities("!minecraft:player")}, protocol.Command{Text: "kill " + s.entities("minecraft:item")})
}

// blocksIn is the command that counts the blocks in a chunk's sky: compared with itself, all but its air matches.
func blocksIn(c mc.Chunk) string {
	x, z := c.X*mc.ChunkSide, c.Z*mc.ChunkSide
	return fmt.Sprintf("execute in minecraft:overworld if blocks %d %d %d %d %d %d %[1]d %[2]d %[3]d masked", x, skyBottom, z, x+mc.ChunkSide-1, skyTop, z+mc.ChunkSide-1)
}

func batched(purpose string, lines []terrain.Command) (commands []protocol.Command) {
	for _, line := range lines {
		c := protocol.Command{Text: line.Text}
		if !line.MayFail {
			c.Must = purpose
		}
		commands = append(commands, c)
	}
	return commands
}

// buildStage sets the game rules, and builds the platform near the world spawn, which is inside any border.
func buildStage(ctx context.Context, r *run) probe.Result {
	for _, s := range r.config.Structures {
		if s.ID == building {
			r.stage.building = world.Structure{Template: s.Template, Settings: s.Template.Defaults()}
		}
	}
	hosts, err := protocol.Retry(func() ([]mc.Chunk, error) { return terrain.Forced(ctx, r.session.Client().Insist) })
	r.stage.hosts = hosts
	if r.fail(ctx, err); !r.findSky(ctx) {
		result := failed("the sky near the world spawn is not empty from y = %d up", skyBottom)
		result.Fix = "move the world spawn with /setworldspawn, and try again"
		return result
	}
	s := r.stage
	r.undoneBy(ctx, batched("", s.site().Removal(s.kept())), s.sweep(), mccmd.Raze(s.platform(), s.hosts))
	if !slices.Contains(s.hosts, s.chunks()[1]) {
		r.undoneBy(ctx, one(protocol.Command{Text: s.chunks()[1].Release()}))
	}
	r.send(ctx, one(protocol.Command{Text: s.chunks()[1].Force()}), mccmd.Build(s.platform(), s.hosts))
	for d, dimension := range mc.Dimensions {
		wanted, own := wrongRules(r.now.Settings.In(d))
		r.undoneBy(ctx, r.builder.Rules(dimension, own))
		r.send(ctx, r.builder.Rules(dimension, wanted))
	}
	if r.measure(ctx, blocksIn(s.chunk))[0] == 0 {
		return failed("the platform was not built")
	}
	for d, dimension := range mc.Dimensions {
		if wanted, _ := wrongRules(r.now.Settings.In(d)); len(wanted) > 0 {
			return failed("these game rules did not change in %s: %v", dimension, slices.Sorted(maps.Keys(wanted)))
		}
	}
	return passed("the platform stands, and the game rules are set")
}

// wrongRules returns the rules that a game would change, with the values that it needs and those that they have.
func wrongRules(found protocol.Rules) (wanted, own protocol.Rules) {
	wanted, own = protocol.Rules{}, protocol.Rules{}
	for name, value := range mccmd.GameRules(true) {
		if found[name] != "" && found[name] != value {
			wanted[name], own[name] = value, found[name]
		}
	}
	return wanted, own
}

// findSky tries a few places, clear of where a lobby would be. Their chunks are forced only within one tick.
func (r *run) findSky(ctx context.Context) bool {
	spawn := r.now.Settings.Spawn
	home := mc.ChunkAt(int(spawn.X), int(spawn.Z))
	for _, offset := range []mc.Chunk{{Z: 2}, {Z: -2}, {X: 2}, {X: -3}} {
		r.stage.chunk = mc.Chunk{X: home.X + offset.X, Z: home.Z + offset.Z}
		for i, c := range r.stage.chunks() {
			look := one(protocol.Command{Text: c.Force()}, r.gauge(i, blocksIn(c)))
			if !slices.Contains(r.stage.hosts, c) {
				look = append(look, protocol.Command{Text: c.Release()})
			}
			r.send(ctx, together(look))
		}
		if blocks := r.gauges(ctx, 2); blocks[0]+blocks[1] == 0 {
			return r.err == nil
		}
	}
	return false
}

// structure places a built-in one with its loot, and takes it away.
func structure(ctx context.Context, r *run) probe.Result {
	site, count := r.stage.site(), blocksIn(r.stage.chunks()[1])
	r.send(ctx, batched("place and fill a structure", site.Commands(r.stage.building.Settings, r.stage.kept())))
	chest := site.Position.Plus(site.Containers[0].At)
	placed := r.measure(ctx, count, fmt.Sprintf("execute in minecraft:overworld if items block %s container.* *", chest))
	r.pass(ctx, director.Second) // for the player to see it
	r.send(ctx, batched("remove a structure", site.Removal(r.stage.kept())))
	switch left := r.measure(ctx, count)[0]; {
	case placed[0] == 0:
		return failed("no block was placed")
	case placed[1] == 0:
		return failed("its chest is empty")
	case left > 0:
		return failed("%d of its %d blocks were not removed", left, placed[0])
	}
	return passed("%d blocks and their loot came and went", placed[0])
}

// farTeleport finds safe ground in the board's farthest corner, as a deal does, and lands the player on it.
func farTeleport(ctx context.Context, r *run) probe.Result {
	origin, side, from := r.config.Centre, r.config.Rules.Square, r.stage.spot()
	var corner director.Square
	if from.X < float64(origin.X) {
		corner.File = director.Side - 1
	}
	if from.Z < float64(origin.Z) {
		corner.Rank = director.Side - 1
	}
	// The server may take long over new chunks, and the pack must hear from doctor in between.
	surveyor := origin.Over(terrain.Surveyor(r.session.Client(), r.session.Strain))
	survey := func(ctx context.Context, columns []terrain.Column) (grounds []terrain.Ground, err error) {
		for some := range slices.Chunk(columns, 4) {
			found, err := surveyor(ctx, some)
			if r.beat(ctx); err != nil || r.err != nil {
				return nil, cmp.Or(r.err, err)
			}
			grounds = append(grounds, found...)
		}
		return grounds, nil
	}
	spots, err := terrain.FindAnyway(ctx, survey, []director.Place{{Areas: []director.Area{corner.Area(side)}}}, side*director.Side/2, nil)
	if r.fail(ctx, err); r.err != nil {
		return failed("%v", r.err)
	}
	to, landing := origin.ToWorld(spots[0]), waiting
	landing.Live, landing.Held = true, true // only the living have a position
	r.send(ctx, r.tell("teleport"), r.stand(landing), r.deliver(mccmd.Move(to)))
	r.pass(ctx, 3*director.Second) // long enough to fall through ground that is not there
	at := r.row().At
	r.send(ctx, r.stand(waiting), r.deliver(mccmd.Move(from)))
	if off := distance(at, to); off > 3 || !r.row().Overworld {
		return failed("three seconds later the player was %.0f blocks from where they were sent", off)
	}
	return passed("the player landed on the board, %.0f blocks away", distance(from, to))
}

func distance(a, b director.Spot) float64 { return math.Hypot(math.Hypot(a.X-b.X, a.Z-b.Z), a.Y-b.Y) }
