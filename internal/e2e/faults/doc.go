// Package faults holds the tests that break things during a game: they kill
// the daemon, crash the server, cut and garble RCON, and fill the disk.
//
// Each test judges by what the practice server shows, not by what the daemon
// says. Faults come from a seed, and the server ticks only when a test tells it to.
package faults
