// Package game holds the end-to-end tests of the game itself: its course, each
// role's powers, the menus, the secrets and the board.
//
// Each test plays on the practice server through a real daemon, and checks what
// the server shows of the world rather than what the daemon believes. The finer
// rulings have scenarios of their own, in director/testdata.
package game
