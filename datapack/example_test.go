package datapack_test

import (
	"fmt"
	"log"
	"os"

	"chessuhc/datapack"
)

func ExampleInstall() {
	world, err := os.MkdirTemp("", "world")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(world)

	for _, version := range []string{"1.21.8", "1.21.8", "26.2"} {
		changed, err := datapack.Install(world, datapack.Pack{Minecraft: version})
		fmt.Println(version, "needs a reload:", changed, err)
	}
	// Output:
	// 1.21.8 needs a reload: true <nil>
	// 1.21.8 needs a reload: false <nil>
	// 26.2 needs a reload: true <nil>
}
