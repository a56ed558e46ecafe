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
    # Imports run one way: cmd, then the daemon, then everything that it drives.
    depguard:
      rules:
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
          allow: [chessuhc/director/cards, chessuhc/internal/yamlfile]
          deny:
            - {pkg: chessuhc, desc: cards know nothing of the game that plays them}
        practice-stands-apart:
          files: ["${base-path}/internal/practice/**", "!$test"]
          list-mode: lax
          allow: [chessuhc/internal/practice]
          deny:
            - {pkg: chessuhc, desc: a mistake shared with the daemon would pass every test}
        leaves:
          files:
            - ${base-path}/rcon/**
            - ${base-path}/logwatch/**
            - ${base-path}/internal/mc/**
            - "!$test"
          deny:
            - {pkg: chessuhc, desc: this package depends on no other in the project}
        pack-has-no-rules:
          files: ["${base-path}/datapack/**", "!$test"]
          list-mode: lax
          allow: [chessuhc/datapack, chessuhc/internal/mc]
          deny:
            - {pkg: chessuhc, desc: the pack knows only Minecraft's versions}
        daemon-is-on-top:
          files:
            - $all
            - "!$test"
            - "!${base-path}/cmd/**"
            - "!${base-path}/internal/daemon/**"
            - "!${base-path}/internal/demo/**"
            - "!${base-path}/internal/rig/**"
            - "!${base-path}/internal/bench/**"
          deny:
            - {pkg: chessuhc/internal/daemon, desc: only commands and drivers run the daemon; use internal/api}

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
