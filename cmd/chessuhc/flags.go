package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/setup/config"
)

// configFlag adds --config to cmd, and returns the way to find the file once flags are parsed.
func configFlag(cmd *cobra.Command) func() (string, error) {
	given := cmd.Flags().String("config", "", "the config `FILE` (default ./chessuhc/config.yaml, then ./config.yaml)")
	return func() (string, error) { return findConfig(*given) }
}

var errNoConfig = errors.New("no config.yaml here; go to the server's folder, pass --config FILE, or run 'chessuhc init SERVER_DIR' first")

func findConfig(given string) (string, error) {
	if given != "" {
		return given, nil
	}
	for _, path := range []string{filepath.Join("chessuhc", "config.yaml"), "config.yaml"} {
		if _, err := os.Stat(path); err == nil {
			return path, nil
		}
	}
	return "", errNoConfig
}

// loadConfigFlag is configFlag for a command that needs the settings themselves.
func loadConfigFlag(cmd *cobra.Command) func() (*config.Config, error) {
	find := configFlag(cmd)
	return func() (*config.Config, error) {
		path, err := find()
		if err != nil {
			return nil, err
		}
		return config.Load(path)
	}
}

// minecraftFlag adds --minecraft to cmd. The version's ID stays empty when it has no default and is not given.
func minecraftFlag(cmd *cobra.Command, preset mc.Version) *mc.Version {
	value := &versionValue{preset}
	cmd.Flags().Var(value, "minecraft", "the server's Minecraft `VERSION`, such as 1.21.8")
	var ids []string
	for _, v := range mc.Releases() {
		ids = append(ids, v.ID)
	}
	// It fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc("minecraft", cobra.FixedCompletions(ids, cobra.ShellCompDirectiveNoFileComp))
	return &value.Version
}

type versionValue struct{ mc.Version }

func (v *versionValue) Type() string { return "version" }

func (v *versionValue) Set(id string) (err error) {
	v.Version, err = mc.Parse(id)
	return err
}

// speedFlag adds --speed to cmd. The result is times real time, or 0 for max.
func speedFlag(cmd *cobra.Command, preset float64) *float64 {
	value := speedValue(preset)
	cmd.Flags().Var(&value, "speed", "run `N` times as fast as real time, or max")
	return (*float64)(&value)
}

type speedValue float64

func (s *speedValue) Type() string { return "speed" }

func (s *speedValue) String() string { return fmt.Sprint(float64(*s)) }

func (s *speedValue) Set(text string) error {
	n, err := strconv.ParseFloat(text, 64)
	if text != "max" && (err != nil || math.IsNaN(n) || n < 0.01) {
		return errors.New("write a number from 0.01 up, or max")
	}
	*s = speedValue(n)
	return nil
}
