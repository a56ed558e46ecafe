// Package cards holds the end-to-end tests of what a host's cards can do, most of
// them with the werewolf example. Each word's finer points have a scenario in director/testdata.
package cards
