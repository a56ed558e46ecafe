# A Minecraft server and its referee. See docs/deployment.md.
name: chessuhc

x-referee: &referee
  build: ..
  user: "1000:1000" # the server's UID and GID
  volumes:
    - ./data:/data
  environment:
    CHESSUHC_RCON_ADDRESS: minecraft:25575
    CHESSUHC_WEB_LISTEN: 0.0.0.0:26464
    RCON_PASSWORD_FILE: /run/secrets/rcon_password
    TZ: ${TZ:-UTC}
  secrets: [rcon_password]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  minecraft:
    image: itzg/minecraft-server
    restart: unless-stopped
    stop_grace_period: 1m
    # The image's own check gives up after three minutes, and a first start
    # downloads the server and generates a world. A success ends the wait at once.
    healthcheck:
      test: mc-health
      start_period: 30m
      interval: 10s
      retries: 6
    ports:
      - "25565:25565" # never add 25575: RCON is unencrypted
    volumes:
      - ./data:/data
    secrets: [rcon_password]
    environment:
      EULA: ${EULA:?read the Minecraft EULA and, if you accept it, put EULA=TRUE in deploy/.env}
      TYPE: ${TYPE:-VANILLA}
      VERSION: ${VERSION:-26.2}
      MEMORY: ${MEMORY:-4G}
      MAX_PLAYERS: ${MAX_PLAYERS:-40}
      TZ: ${TZ:-UTC}
      UID: "1000"
      GID: "1000"
      # The image writes these into server.properties at each start.
      ENABLE_RCON: "true"
      RCON_PASSWORD_FILE: /run/secrets/rcon_password
      BROADCAST_RCON_TO_OPS: "false"
      FORCE_GAMEMODE: "false"
      HARDCORE: "false"
      PAUSE_WHEN_EMPTY_SECONDS: "0"
      SPAWN_PROTECTION: "0"

  # Writes the config and the pack, then ends. It comes after the server, which
  # by then owns /data and shows its version there.
  init:
    <<: *referee
    command: [init, /data]
    depends_on:
      minecraft:
        condition: service_healthy

  chessuhc:
    <<: *referee
    restart: unless-stopped
    ports:
      - "127.0.0.1:26464:26464" # the dashboard, for this machine only
    depends_on:
      init:
        condition: service_completed_successfully

secrets:
  rcon_password:
    file: ./rcon_password
