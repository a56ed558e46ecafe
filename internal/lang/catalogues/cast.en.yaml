cast:
  live: "A caster is watching everyone's role and position, with no delay."
  delayed: "Everyone's role and position are being cast, {{.Delay}} behind the game."
  minutes: {one: "{{.Count}} minute", other: "{{.Count}} minutes"}
  seconds: {one: "{{.Count}} second", other: "{{.Count}} seconds"}
