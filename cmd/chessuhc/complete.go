package main

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/api"
)

// completeArgs completes an argument by what the command's usage line calls it.
func completeArgs(connect func() (*api.Client, error)) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, _ string) (words []string, _ cobra.ShellCompDirective) {
		usage := strings.Fields(cmd.Use)[1:]
		if len(args) >= len(usage) {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		view := viewForCompletion(cmd.Context(), connect)
		switch strings.Trim(usage[len(args)], "[]") {
		case "ROLE":
			for _, role := range view.Roles {
				words = append(words, role.ID)
			}
		case "save|load|list":
			words = []string{api.SavePreset, api.LoadPreset, api.ListPresets}
		case "NAME":
			for _, preset := range view.Presets {
				words = append(words, preset.Name)
			}
		case "PLAYER", "NEWCOMER":
			for _, p := range view.Players {
				// Players choose their names, and some shells evaluate what they are offered.
				if director.SafeName(p.Name) {
					words = append(words, p.Name)
				}
			}
		}
		return words, cobra.ShellCompDirectiveNoFileComp
	}
}

// viewForCompletion falls back on the built-in roles when no daemon answers.
func viewForCompletion(ctx context.Context, connect func() (*api.Client, error)) (view api.View) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	if client, err := connect(); err == nil {
		if live, err := client.View(ctx, ""); err == nil {
			return live
		}
	}
	for _, role := range cards.Builtin().Roles() {
		view.Roles = append(view.Roles, api.Role{ID: role.ID})
	}
	return view
}
