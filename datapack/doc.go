// Package datapack holds the companion pack, renders it for one Minecraft
// version, and installs it in a world.
//
// The pack has no rules in it. It keeps a ledger of deaths, hits and triggers,
// answers the daemon's poll, runs its batches, and does the little that must
// happen within a tick. Its JSON files are valid on every version, because from
// 26.3 one bad JSON file stops the server from starting. What is rendered is
// the functions, which fail alone; they are templates with <% %> marks.
package datapack
