package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/world/worldgen"
)

type worldCommand struct {
	version    *mc.Version
	out, style string
	biomes     []string
	square     int
	loadConfig func() (*config.Config, error)
}

func newWorld() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "world [FILE] --minecraft VERSION --out DIR",
		Short: "Write a pack that generates a chessboard world, or converts a custom one",
		Long: `World writes a data pack that shapes a fresh world. It never touches an existing world.

The styles are checkerboard (two biomes, laid out as the board's squares), biome (one biome)
and flat. A checkerboard's squares are 64 or 128 blocks, so it sets board.square to match.

Given a FILE in the custom-world JSON of Minecraft snapshot 20w21a, it converts that instead,
and lists each field that it cannot honour.`,
		Example: `  chessuhc world --minecraft 1.21.8 --out board/datapacks/board
  chessuhc world --minecraft 1.21.8 --out dunes/datapacks/board --style biome --biome desert
  chessuhc world custom.json --minecraft 1.21.8 --out custom/datapacks/board`,
		Args: cobra.MaximumNArgs(1),
	}
	w := worldCommand{version: minecraftFlag(cmd, mc.Version{}), loadConfig: loadConfigFlag(cmd)}
	cmd.Flags().StringVar(&w.out, "out", "", "the pack's own `DIR`, which will hold pack.mcmeta")
	cmd.Flags().StringVar(&w.style, "style", "checkerboard", "the `STYLE`: checkerboard, biome or flat")
	cmd.Flags().StringSliceVar(&w.biomes, "biome", nil, "the `BIOME` (default plains); for a checkerboard, LIGHT,DARK (default plains,dark_forest)")
	cmd.Flags().IntVar(&w.square, "square", 0, "the `SIDE` of a checkerboard's squares, 64 or 128 (default the nearer to board.square)")
	styles := cobra.FixedCompletions([]string{"checkerboard", "biome", "flat"}, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(errors.Join(cmd.MarkFlagRequired("minecraft"), cmd.MarkFlagRequired("out"), cmd.RegisterFlagCompletionFunc("style", styles)))
	cmd.RunE = w.run
	return cmd
}

func (w *worldCommand) run(cmd *cobra.Command, args []string) error {
	given, out := cmd.Flags().Changed, cmd.OutOrStdout()
	if w.version.Untested {
		fmt.Fprintf(cmd.ErrOrStderr(), "warning: chessuhc does not know Minecraft %s, and spells the pack as for the release before it\n", w.version)
	}
	switch {
	case w.out == "":
		return misusef("--out is empty; name a folder")
	case len(args) == 1 && (given("style") || given("biome") || given("square")):
		return misusef("a FILE describes the whole world; leave out --style, --biome and --square")
	case len(args) == 1:
		return w.convert(out, args[0])
	case w.style == "checkerboard":
		return w.checkerboard(out, given("square"))
	case w.style != "biome" && w.style != "flat":
		return misusef("there is no style %q; use checkerboard, biome or flat", w.style)
	case given("square") || len(w.biomes) > 1:
		return misusef("the style %s takes one --biome and no --square", w.style)
	}
	build := worldgen.OneBiome
	if w.style == "flat" {
		build = worldgen.Flat
	}
	pack, err := build(*w.version, append(w.biomes, "plains")[0])
	if err != nil {
		return misuse{err}
	}
	return w.write(out, pack)
}

func (w *worldCommand) convert(out io.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, worldgen.MaxFileBytes+1))
	if err != nil {
		return err
	}
	pack, err := worldgen.Convert(*w.version, data)
	if err != nil {
		return fmt.Errorf("%s cannot be converted:\n%w", path, err)
	}
	return w.write(out, pack)
}

func (w *worldCommand) checkerboard(out io.Writer, squareGiven bool) error {
	if len(w.biomes) == 0 {
		w.biomes = []string{"plains", "dark_forest"}
	}
	if len(w.biomes) != 2 {
		return misusef("a checkerboard takes two biomes, the light then the dark: --biome plains,dark_forest")
	}
	cfg, err := w.loadConfig()
	switch {
	case err != nil && !errors.Is(err, errNoConfig):
		return err
	case !squareGiven && cfg != nil:
		w.square = worldgen.NearestSquare(cfg.Rules.Square)
	case !squareGiven:
		w.square = 128
	}
	pack, err := worldgen.Checkerboard(*w.version, w.square, w.biomes[0], w.biomes[1])
	if err != nil {
		return misuse{err}
	}
	if err := w.write(out, pack); err != nil {
		return err
	}
	return w.matchSquare(out, cfg)
}

// matchSquare makes the board's squares those of the biomes. cfg is nil when there is none.
func (w *worldCommand) matchSquare(out io.Writer, cfg *config.Config) error {
	fmt.Fprintf(out, "\nSquares of biomes can only be 64 or 128 blocks wide. These are %d, so the board is %d wide.\n", w.square, 8*w.square)
	switch {
	case cfg == nil:
		fmt.Fprintf(out, "There is no config here: set board.square to %d in yours, or run this again with --config FILE.\n", w.square)
	case cfg.Rules.Square == w.square:
		fmt.Fprintf(out, "board.square is %d already in %s.\n", w.square, cfg.Path)
	default:
		if _, err := config.SetSquare(cfg.Path, w.square); err != nil {
			return fmt.Errorf("set board.square to %d yourself: %w", w.square, err)
		}
		fmt.Fprintf(out, "Set board.square to %d in %s; it was %d.\n", w.square, cfg.Path, cfg.Rules.Square)
	}
	return nil
}

func (w *worldCommand) write(out io.Writer, pack *worldgen.Pack) error {
	if err := pack.Write(w.out); err != nil {
		return err
	}
	fmt.Fprintf(out, "Wrote the world pack for Minecraft %s to %s\n", w.version, w.out)
	if len(pack.Notes) > 0 {
		fmt.Fprintln(out, "\nThese fields are not honoured:")
	}
	for _, note := range pack.Notes {
		fmt.Fprintf(out, "  %s: %s\n", note.Field, note.Reason)
	}
	level, place := "NEW_WORLD", "Move the pack into SERVER_DIR/NEW_WORLD/datapacks, where NEW_WORLD is a new folder."
	if parent := filepath.Dir(filepath.Clean(w.out)); filepath.Base(parent) == "datapacks" && filepath.Dir(parent) != "." {
		level = filepath.Base(filepath.Dir(parent))
		place = fmt.Sprintf("Check that the folder %s is beside server.properties.", level)
	}
	fmt.Fprintf(out, "\nIt needs a fresh world: chunks that exist are never generated again.\n")
	fmt.Fprintf(out, "  1. Stop the server. %s\n  2. Set in server.properties:\n       level-name=%s\n", place, level)
	for _, property := range pack.Properties {
		fmt.Fprintf(out, "       %s\n", property)
	}
	fmt.Fprintln(out, "  3. Run 'chessuhc init SERVER_DIR' for the new world, and start the server.")
	return nil
}
