package config

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"chessuhc/internal/files/yamlfile"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/serverdir"
)

const (
	auto     = "auto"
	loopback = "127.0.0.1"
)

// locateServer fills in Server, RCON and Web. With no Dir it reads nothing.
func (c *Config) locateServer() {
	l := c.written
	if version := strings.TrimSpace(l.Server.Minecraft); version != "" && yamlfile.Fold(version) != auto {
		var err error
		if c.Server.Minecraft, err = mc.Parse(version); err != nil {
			l.at["server.minecraft"].Errorf("%v", err)
		}
	}
	var server serverdir.Server
	if c.Dir != "" {
		server = c.openServer()
		c.RCON.Password = Secret(c.password(server))
	}
	c.RCON.Address = server.RCONAddress()
	if l.RCON.Address != "" {
		_, port, _ := net.SplitHostPort(c.RCON.Address) // serverdir joined the two
		c.RCON.Address = address(l.at["rcon.address"], loopback, port, 1)
	}
	c.Web.Listen = address(l.at["web.listen"], "", "", 0)
}

func (c *Config) openServer() serverdir.Server {
	l := c.written
	var server serverdir.Server
	if c.Server.Dir = c.place(l.Server.Dir, findServer(c.Dir)); c.Server.Dir != "" {
		var err error
		if info, missing := os.Stat(c.Server.Dir); missing != nil || !info.IsDir() {
			c.warn(l.at["server.dir"], "there is no folder "+c.Server.Dir+"; give the one that holds "+serverdir.PropertiesFile)
		} else if server, err = serverdir.Open(c.Server.Dir); err != nil {
			c.Warnings = append(c.Warnings, err.Error())
		}
		server.Dir = c.Server.Dir
		c.Server.Log = server.Log()
	}
	c.Server.Log = c.place(l.Server.Log, c.Server.Log)
	return server
}

func findServer(configDir string) string {
	for _, dir := range []string{filepath.Dir(configDir), configDir} {
		if _, err := os.Stat(filepath.Join(dir, serverdir.PropertiesFile)); err == nil {
			return dir
		}
	}
	return ""
}

// place reads a path that may also be auto or none.
func (c *Config) place(typed, detected string) string {
	switch strings.ToLower(strings.TrimSpace(typed)) {
	case auto:
		return detected
	case "", "none", "no", "off", "false", "aucun", "non":
		return ""
	}
	return c.absolute(typed)
}

var drive = regexp.MustCompile(`^[A-Za-z]:[\\/]`)

// absolute resolves a path from the config's folder. Either slash works on
// every system, so that one file serves on all.
func (c *Config) absolute(typed string) string {
	typed = strings.TrimSpace(typed)
	path := filepath.FromSlash(strings.ReplaceAll(typed, `\`, "/"))
	if rest, ok := strings.CutPrefix(path, "~"+string(filepath.Separator)); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	switch {
	case filepath.IsAbs(path):
		return filepath.Clean(path)
	case drive.MatchString(typed): // not on Windows: it is shown as typed, and not found
		return typed
	}
	return filepath.Join(c.Dir, path)
}

func (c *Config) password(server serverdir.Server) string {
	l := c.written
	fileFirst := l.overridden("rcon.password_file") && !l.overridden("rcon.password")
	if l.RCON.Password != "" && !fileFirst {
		return l.RCON.Password
	}
	if l.RCON.PasswordFile != "" {
		password, err := readPassword(c.absolute(l.RCON.PasswordFile))
		if err != nil {
			l.at["rcon.password_file"].Errorf("%v", err)
		}
		return password
	}
	// The two variables are those of the usual Docker image of the server.
	password, file := cmp.Or(server.RCONPassword(), os.Getenv("RCON_PASSWORD")), os.Getenv("RCON_PASSWORD_FILE")
	if password == "" && file != "" {
		var err error
		if password, err = readPassword(file); err != nil {
			c.Warnings = append(c.Warnings, "RCON_PASSWORD_FILE: "+err.Error())
		}
	}
	return password
}

func readPassword(path string) (string, error) {
	data, err := readFile(path)
	if err != nil {
		return "", err
	}
	text, _, err := yamlfile.Text(data)
	// Spaces go too: echo on Windows writes one before the line's end.
	password := strings.TrimSpace(text)
	if err != nil || password == "" || strings.ContainsAny(password, "\r\n") {
		return "", fmt.Errorf("%s must hold the password on one line, and nothing else", path)
	}
	return password, nil
}

var hostName = regexp.MustCompile(`^[\w.-]*$`)

// address reads host:port. A port alone is on this machine; the other two
// arguments stand in for a part that is left out.
func address(at yamlfile.Value, usualHost, usualPort string, lowestPort int) string {
	typed := strings.TrimSpace(at.Text())
	host, port, err := net.SplitHostPort(typed)
	if _, notNumber := strconv.Atoi(typed); !errors.Is(notNumber, strconv.ErrSyntax) {
		host, port = loopback, typed
	} else if err != nil {
		host, port = strings.Trim(typed, "[]"), usualPort
	}
	n, err := strconv.Atoi(port)
	switch {
	case !at.IsScalar(): // already reported
	case err != nil || !hostName.MatchString(host) && net.ParseIP(host) == nil:
		at.Errorf("this is not an address; write the host, a colon and the port, as in %s:%s", loopback, cmp.Or(usualPort, "8080"))
	case n < lowestPort || n > 65535:
		at.Errorf("there is no port %d; use %d to 65535", n, lowestPort)
	}
	return net.JoinHostPort(cmp.Or(host, usualHost), strconv.Itoa(n))
}
