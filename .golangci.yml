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
        # The layers of docs/architecture.md. A rule closes one layer to every file but its own and
        # those above, so a new package starts at the bottom. Tests may import anything.
        layer-drivers:
          files:
            - $all
            - "!$test"
            - &commands "!${base-path}/cmd/**"
            - &drivers "!${base-path}/internal/{demo,bench,rig}/**"
          deny:
            - {pkg: chessuhc/internal/demo, desc: &down imports run down the table in docs/architecture.md}
            - {pkg: chessuhc/internal/bench, desc: *down}
            - {pkg: chessuhc/internal/rig, desc: *down}
        layer-programs:
          files:
            - $all
            - "!$test"
            - *commands
            - *drivers
            - &programs "!${base-path}/internal/{daemon,doctor}/**"
          deny:
            - {pkg: chessuhc/internal/daemon, desc: *down}
            - {pkg: chessuhc/internal/doctor, desc: *down}
        layer-faces:
          files:
            - $all
            - "!$test"
            - *commands
            - *drivers
            - *programs
            - &faces "!${base-path}/internal/{web,panel,console}/**"
          deny:
            - {pkg: chessuhc/internal/web, desc: *down}
            - {pkg: chessuhc/internal/panel, desc: *down}
            - {pkg: chessuhc/internal/console, desc: *down}
        layer-files:
          files:
            - $all
            - "!$test"
            - *commands
            - *drivers
            - *programs
            - *faces
            - &files "!${base-path}/internal/{install,config,scenario,store,replay,look}/**"
          deny:
            - {pkg: chessuhc/internal/install, desc: *down}
            - {pkg: chessuhc/internal/config, desc: *down}
            - {pkg: chessuhc/internal/scenario, desc: *down}
            - {pkg: chessuhc/internal/store, desc: *down}
            - {pkg: chessuhc/internal/replay, desc: *down}
            - {pkg: chessuhc/internal/look, desc: *down}
        layer-server:
          files:
            - $all
            - "!$test"
            - *commands
            - *drivers
            - *programs
            - *faces
            - *files
            - &server "!${base-path}/{internal/probe,internal/stage,internal/link,internal/world,internal/serverdir,datapack}/**"
          deny:
            - {pkg: chessuhc/internal/probe, desc: *down}
            - {pkg: chessuhc/internal/stage, desc: *down}
            - {pkg: chessuhc/internal/link, desc: *down}
            - {pkg: chessuhc/internal/world, desc: *down}
            - {pkg: chessuhc/internal/serverdir, desc: *down}
            - {pkg: chessuhc/datapack, desc: *down}
        layer-rules:
          files:
            - $all
            - "!$test"
            - *commands
            - *drivers
            - *programs
            - *faces
            - *files
            - *server
            - "!${base-path}/{internal/lang,director}/**"
          deny:
            - {pkg: chessuhc/internal/lang, desc: *down}
            - {pkg: chessuhc/director, desc: *down}
        only-drivers-practise:
          files: [$all, "!$test", *commands, *drivers, "!${base-path}/internal/practice/**"]
          deny:
            - {pkg: chessuhc/internal/practice, desc: the daemon must not know that a server is simulated}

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
