version: "2"

run:
  tests: true
  allow-parallel-runners: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [chessuhc]

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam

  settings:
    depguard:
      rules:
        # The layers of docs/architecture.md. A rule closes one folder to every file but its own and those
        # of the layers above, so a new folder starts at the bottom. Tests may import anything.
        layer-sim:
          files: [$all, "!$test", "!${base-path}/cmd/**", "!${base-path}/internal/{sim,e2e}/**"]
          deny: [{pkg: chessuhc/internal/sim, desc: &down imports run down the table in docs/architecture.md}]
        layer-daemon:
          files: [$all, "!$test", "!${base-path}/cmd/**", "!${base-path}/internal/{sim,e2e,daemon}/**"]
          deny: [{pkg: chessuhc/internal/daemon, desc: *down}]
        layer-ui:
          files: [$all, "!$test", "!${base-path}/cmd/**", "!${base-path}/internal/{sim,e2e,daemon,ui}/**"]
          deny: [{pkg: chessuhc/internal/ui, desc: *down}]
        layer-setup:
          files: [$all, "!$test", "!${base-path}/cmd/**", "!${base-path}/internal/{sim,e2e,daemon,ui,setup}/**"]
          deny: [{pkg: chessuhc/internal/setup, desc: *down}]
        layer-history:
          files: [$all, "!$test", "!${base-path}/cmd/**", "!${base-path}/internal/{sim,e2e,daemon,ui,history}/**"]
          deny: [{pkg: chessuhc/internal/history, desc: *down}]
        layer-world:
          files: [$all, "!$test", "!${base-path}/cmd/**", "!${base-path}/internal/{sim,e2e,daemon,ui,setup,history,world}/**"]
          deny: [{pkg: chessuhc/internal/world, desc: *down}]
        layer-minecraft:
          files: [$all, "!$test", "!${base-path}/cmd/**", "!${base-path}/internal/{sim,e2e,daemon,ui,setup,history,world,minecraft}/**", "!${base-path}/datapack/**"]
          deny: [{pkg: chessuhc/internal/minecraft, desc: *down}]
        layer-api:
          files: [$all, "!$test", "!${base-path}/cmd/**", "!${base-path}/internal/{sim,e2e,daemon,ui,setup,history,world,minecraft,api}/**"]
          deny: [{pkg: chessuhc/internal/api, desc: *down}]
        layer-lang:
          files: [$all, "!$test", "!${base-path}/cmd/**", "!${base-path}/internal/{sim,e2e,daemon,ui,setup,history,world,minecraft,lang}/**"]
          deny: [{pkg: chessuhc/internal/lang, desc: *down}]

        # Packages that are held to less than their layer allows.
        director-is-pure:
          files: ["${base-path}/director/*.go", "!$test"]
          list-mode: lax
          allow: [chessuhc/director/cards]
          deny:
            - {pkg: chessuhc, desc: the director knows only the cards}
            - {pkg: os, desc: &no-io the director does no I/O}
            - {pkg: io, desc: *no-io}
            - {pkg: net, desc: *no-io}
            - {pkg: log, desc: *no-io}
            - {pkg: syscall, desc: *no-io}
            - {pkg: context, desc: *no-io}
            - {pkg: crypto/rand, desc: chance comes from the seed in the state}
            - {pkg: math/rand$, desc: chance comes from the seed in the state}
        cards-are-data:
          files: ["${base-path}/director/cards/**", "!$test"]
          list-mode: lax
          allow: [chessuhc/director/cards, chessuhc/internal/files/yamlfile]
          deny:
            - {pkg: chessuhc, desc: cards know nothing of the game that plays them}
        practice-stands-apart:
          files: ["${base-path}/internal/sim/practice/**", "!$test"]
          list-mode: lax
          allow: [chessuhc/internal/sim/practice]
          deny:
            - {pkg: chessuhc, desc: a mistake shared with the daemon would pass every test}
        leaves:
          files:
            - ${base-path}/rcon/**
            - ${base-path}/logwatch/**
            - ${base-path}/internal/minecraft/mc/**
            - "!$test"
          deny:
            - {pkg: chessuhc, desc: this package depends on no other in the project}
        pack-has-no-rules:
          files: ["${base-path}/datapack/**", "!$test"]
          list-mode: lax
          allow: [chessuhc/datapack, chessuhc/internal/minecraft/mc$, chessuhc/internal/files]
          deny:
            - {pkg: chessuhc, desc: the pack knows only Minecraft's versions}

    # Applies to the director alone: see the exclusions.
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)$
          msg: time reaches the director as an event
        - pattern: ^rand\.(N|(Int|Uint)(32|64)?N?|Float(32|64)|Perm|Shuffle)$
          msg: chance comes from the seed in the state
        - pattern: ^fmt\.Print
          msg: the director does no I/O

    gocritic:
      disabled-checks: [argOrder] # it takes strings.Contains("+-", c) for a slip

    misspell:
      # French words, and a key that the custom world format spells so.
      ignore-rules: [adresse, exemple, temparature]

    nolintlint:
      require-explanation: true
      require-specific: true

  exclusions:
    presets: [std-error-handling]
    rules:
      - linters: [forbidigo]
        path-except: ^director/
      - linters: [forbidigo]
        path: _test\.go$
      # A test's set-up that fails shows in the assertion after it.
      - linters: [errcheck]
        path: _test\.go$
