package config

import (
	"net"
	"net/url"
	"regexp"
	"strings"
)

// Discord is where games are posted.
type Discord struct {
	Webhook Secret // a whole URL; empty when nothing is posted
	Feed    bool
}

var webhookPath = regexp.MustCompile(`^/api(?:/v\d+)?(/webhooks/\d+/[\w-]+)/?$`)

func (l *layered) discord() Discord {
	d := Discord{Feed: l.Discord.Feed}
	// Discord's users put a link between < and > to hide its preview, and an env file may keep its quotes.
	typed := strings.Trim(l.Discord.Webhook, "<>\"' \t\r\n")
	if isNone(typed) {
		return d
	}
	at := l.at["discord.webhook"]
	u, err := url.Parse(typed)
	switch {
	case err == nil && (u.Scheme == "http" || u.Scheme == "https") && isLoopback(u.Hostname()):
		// A stand-in for Discord, which may have any path.
	case err != nil || u.Hostname() == "" || !webhookPath.MatchString(u.Path):
		at.Errorf("this is not the address of a webhook; in Discord, open the channel's settings, then Integrations, Webhooks and Copy Webhook URL")
		return d
	case u.Scheme != "https":
		at.Errorf("the address must start with https, or anyone on the way could read it")
		return d
	default:
		// The address that Discord hands out names no version of its API.
		u.Path = webhookPath.ReplaceAllString(u.Path, "/api/v10$1")
	}
	d.Webhook = Secret(u.String())
	return d
}

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }
