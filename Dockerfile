FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
# .git comes too, so that --version can name the commit.
COPY . .
ARG TARGETOS TARGETARCH
RUN mkdir -p /out/bin /out/data /out/tmp && \
    CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -tags nethttpomithttp2 -gcflags=all=-l -ldflags "-s -w" -o /out/bin/ ./cmd/chessuhc

# The user and /data are those of itzg/minecraft-server, whose folder this shares.
FROM scratch
COPY --from=build --chown=1000:1000 /out/ /
# HTTPS needs the certificates, and TZ the zones. As files, they take none of the daemon's memory until they are used.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/ca-certificates.crt
COPY --from=build /usr/share/zoneinfo /usr/share/zoneinfo
USER 1000:1000
WORKDIR /data
ENV PATH=/bin
ENTRYPOINT ["chessuhc"]
CMD ["run"]
