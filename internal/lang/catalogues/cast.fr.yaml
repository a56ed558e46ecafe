cast:
  live: "Un commentateur suit le rôle et la position de chacun, sans aucun différé."
  delayed: "Le rôle et la position de chacun sont diffusés, avec {{.Delay}} de différé."
  minutes: {one: "{{.Count}} minute", many: "{{.Count}} minutes", other: "{{.Count}} minutes"}
  seconds: {one: "{{.Count}} seconde", many: "{{.Count}} secondes", other: "{{.Count}} secondes"}
