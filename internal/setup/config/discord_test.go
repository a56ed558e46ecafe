package config

import (
	"fmt"
	"strings"
	"testing"
)

const (
	webhookToken   = "s3cr3t-T0ken_x"
	webhookAddress = "https://discord.com/api/webhooks/12/" + webhookToken
)

func TestWebhookAsPeoplePasteIt(t *testing.T) {
	const v10 = "https://discord.com/api/v10/webhooks/12/" + webhookToken
	for typed, want := range map[string]Secret{
		"":                              "",
		"none":                          "",
		webhookAddress:                  v10,
		v10:                             v10,
		"<" + webhookAddress + "/>":     v10,
		"“" + webhookAddress + "”":      v10,
		webhookAddress + "?thread_id=7": v10 + "?thread_id=7",
		"http://127.0.0.1:9/hook":       "http://127.0.0.1:9/hook",
	} {
		c, err := Parse("config.yaml", []byte("discord:\n  webhook: "+typed), nil)
		check(t, err)
		if c.Discord != (Discord{Webhook: want}) {
			t.Errorf("%q: got %q, want %q", typed, string(c.Discord.Webhook), string(want))
		}
	}
	for typed, want := range map[string]string{
		"https://discord.com/channels/1/2":                  "Copy Webhook URL",
		"https://discord.com/api/webhooks/12":               "Copy Webhook URL",
		webhookAddress + "/github":                          "Copy Webhook URL",
		strings.TrimPrefix(webhookAddress, "https://"):      "Copy Webhook URL",
		strings.Replace(webhookAddress, "https", "http", 1): "must start with https",
	} {
		_, err := Parse("config.yaml", []byte("discord:\n  webhook: "+typed), nil)
		wantError(t, err, want)
	}
}

func TestTheWebhookIsNeverShown(t *testing.T) {
	t.Setenv("CHESSUHC_DISCORD_WEBHOOK", webhookAddress)
	c := load(t, folder(t, "server: {dir: '"+webhookAddress+"'}"))
	if !strings.HasSuffix(string(c.Discord.Webhook), webhookToken) || len(c.Warnings) == 0 || strings.Contains(c.Warnings[0], webhookToken) {
		t.Errorf("the variable was not read, or the warnings are %q", c.Warnings)
	}
	c = load(t, folder(t, ""))
	if shown := fmt.Sprintf("%v %+v %#v %s", c, c, c, asJSON(t, c)); strings.Contains(shown, webhookToken) {
		t.Error("a printed Config shows the webhook")
	}
	t.Setenv("CHESSUHC_DISCORD_FEED", webhookAddress)
	if _, err := Load(folder(t, "")); err == nil || strings.Contains(err.Error(), webhookToken[:5]) {
		t.Errorf("the wrong variable: got %v", err)
	}
	for _, layout := range []string{
		"%s", "discord: %s", "webhook: %s", "discord.webhook=%s", "discord: {webhook:%s}", "discord: {webhook: a,%s}", "discord: {%s}",
		"discord:\n  webhook %s", "discord:\n  webhook: [%s]", "discord:\n  webhook: &%s", "discord:\n  webhook: *%s", "discord:\n  webhook: !%s",
		"discord:\n  webhook: \"%s", "discord:\n  webhook: %s %%zz", "discord:\n  webhook:\n%s", "discord:\n  webhook: a\n  %s: b", "discord:\n  feed: %s",
		"discord:\n  webhook: a\n  webhook: %s", "discord:\n\twebhook: %s", "admins: [%s]", "language: %s", "composition:\n  %s: 1",
	} {
		for _, secret := range []string{webhookAddress, strings.TrimPrefix(webhookAddress, "https://")} {
			text := fmt.Sprintf(layout, secret)
			if _, err := Parse("config.yaml", []byte(text), nil); err == nil || strings.Contains(err.Error(), webhookToken[:5]) {
				t.Errorf("%q: got %v", text, err)
			}
		}
	}
}
