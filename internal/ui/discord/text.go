package discord

import (
	"regexp"
	"strings"
	"unicode"
)

// Discord's limits, in characters. Bytes are counted instead, of which there are never fewer.
const (
	maxContent     = 2000
	maxDescription = 4096
)

// markup is what could start a style, a mention, an emoji or a link in the middle of a line.
// Every line begins with markup of our own, so that no name can start a list.
var markup = regexp.MustCompile("[\\\\*_~`|<>\\[\\]#@]|:\\b|:[/+-]")

// escape makes a name or a host's words show as they were typed, on one line.
func escape(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
	return markup.ReplaceAllString(strings.TrimSpace(text), `\$0`)
}

func bold(markdown string) string { return "**" + markdown + "**" }

// clip shortens markdown to limit bytes, without splitting a character or an escape.
func clip(markdown string, limit int) string {
	const more = "…"
	if len(markdown) <= limit {
		return markdown
	}
	return strings.TrimRight(strings.ToValidUTF8(markdown[:limit-len(more)], ""), `\`) + more
}

// page gathers whole lines up to a limit.
type page struct {
	strings.Builder
	limit int
}

// add reports whether there was room. An empty page takes any line, clipped if need be.
func (p *page) add(line string) bool {
	switch {
	case p.Len() == 0:
		p.WriteString(clip(strings.TrimLeft(line, "\n"), p.limit))
	case p.Len()+1+len(line) <= p.limit:
		p.WriteString("\n" + line)
	default:
		return false
	}
	return true
}

// paginate spreads lines over as few pages as they need.
func paginate(lines []string, limit int) (pages []string) {
	for len(lines) > 0 {
		p := page{limit: limit}
		for len(lines) > 0 && p.add(lines[0]) {
			lines = lines[1:]
		}
		pages = append(pages, p.String())
	}
	return pages
}
