// Package players tests the players' side from end to end: the power item, the HUD, the board,
// the journal and notes, watching, sounds, and that none of them gives a secret away. Each test
// plays on 1.21.1 and 26.2, as vanilla and as Paper, and checks what a player's client is sent.
package players
