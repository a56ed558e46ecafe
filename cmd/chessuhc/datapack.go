package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"chessuhc"
	"chessuhc/datapack"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/setup/config"
)

func newDatapack() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "datapack --minecraft VERSION --out DIR",
		Short: "Write the data pack, to upload to a server that init cannot reach",
		Long: `Datapack writes the companion pack for one version, with the built-in structures and, if there is
a config, your own. Put it in the world's datapacks folder under the name chessuhc, and run /reload.`,
		Example: "  chessuhc datapack --minecraft 1.21.8 --out upload/chessuhc",
		Args:    cobra.NoArgs,
	}
	version := minecraftFlag(cmd, mc.Version{})
	out := cmd.Flags().String("out", "", "the pack's own `DIR`, which will hold pack.mcmeta")
	load := loadConfigFlag(cmd)
	cobra.CheckErr(errors.Join(cmd.MarkFlagRequired("minecraft"), cmd.MarkFlagRequired("out")))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		cfg, err := load()
		if errors.Is(err, errNoConfig) {
			cfg, err = config.Parse("config.yaml", chessuhc.DefaultConfig, nil)
		}
		if err != nil {
			return err
		}
		if version.Untested {
			fmt.Fprintf(cmd.ErrOrStderr(), "warning: chessuhc does not know Minecraft %s, and spells the pack as for the release before it\n", version)
		}
		if _, err := datapack.Write(*out, cfg.Pack(*version)); err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Wrote the pack for Minecraft %s to %s\n", version, *out)
		return nil
	}
	return cmd
}
