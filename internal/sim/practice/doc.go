// Package practice is a simulated Minecraft Java server, 1.21.1 to 26.3, for
// rehearsals and tests. It speaks RCON on loopback, writes a vanilla log and
// interprets the real files of the data packs in its world.
//
// It knows nothing of chess and imports none of the daemon's packages, so a
// mistake there cannot be shared by the thing that checks it. It is meant to be
// as strict as the game. What it does not model is an error that shows in the
// reply, in the log and in [Server.Unmodelled].
//
// Nothing happens until the caller moves time with [Server.Advance] or
// [Server.Run]. The same seed and the same calls give the same game. All
// methods are safe for concurrent use, and commands run between ticks.
package practice
