package bots

import (
	"math/rand/v2"
	"strings"
)

var (
	firstHalves = strings.Fields(`Amber Brisk Cobalt Dusty Ember Frosty Gilded Hazy Iron Jolly Lucky Mossy Nimble Ochre
		Plucky Quiet Rusty Sly Tidy Umber Velvet Wily Zesty Sleepy Stormy Salty Pixel Copper Misty Sunny Rapid Tiny`)
	secondHalves = strings.Fields(`Otter Badger Heron Lynx Moth Newt Panda Quail Raven Stoat Toad Viper Walrus Yak Gecko
		Finch Bison Koala Llama Marten Ocelot Puffin Squid Tapir Wombat Acorn Pebble Turnip Comet Maple Biscuit Fern`)
)

// Names returns a thousand or so invented player names, in an order that depends on the seed alone.
func Names(seed int64) []string {
	var names []string
	for _, first := range firstHalves {
		for _, second := range secondHalves {
			names = append(names, first+second)
		}
	}
	rand.New(rand.NewPCG(uint64(seed), 0)).Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	return names
}
