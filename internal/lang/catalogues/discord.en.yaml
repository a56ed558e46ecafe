discord:
  title: "Game of {{.Date}}, {{.Time}}"
  alive: "alive"
  season: {one: "Season, after {{.Count}} game", other: "Season, after {{.Count}} games"}
  points: {one: "{{.Count}} point", other: "{{.Count}} points"}
  corrected: "Corrected after the referee revived a player."
  withdrawn: "This result is withdrawn: the referee revived a player, and the game goes on."
  too_large: "The replay is too large for Discord. The host can export game {{.Game}}."
  dropped: {one: "{{.Count}} line could not be posted.", other: "{{.Count}} lines could not be posted."}
  dead: "Discord no longer accepts the webhook ({{.Reason}}), so nothing more is posted. Make a new one in the channel's settings, and put its address in discord.webhook."
  given_up: "A post to Discord failed: {{.Reason}}. A result is tried again at the next game, or when chessuhc next starts."
  no_result: "A result cannot be posted to Discord: {{.Reason}}"
  unread: "{{.File}} cannot be read, so earlier games are neither posted to Discord nor corrected there: {{.Reason}}. It is safe to delete."
  unsaved: "What was posted to Discord cannot be noted, so a restart may post it again: {{.Reason}}"
  reason:
    status: "HTTP status {{.Status}}"
    forum: "the channel is a forum; end discord.webhook with ?thread_id= and the id of one of its posts"
    timeout: "no answer in time"
    name: "its host name was not found; check this machine's DNS"
    certificate: "its certificate is not trusted; check this machine's clock and CA certificates"
    unreachable: "the connection failed; check that this machine can reach the internet"
