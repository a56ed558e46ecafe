package config

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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
	if l.RCON.Address != "" {
		l.rconHost, l.rconPort = address(l.at["rcon.address"], "25575", 1)
	}
	c.Web.Listen = net.JoinHostPort(address(l.at["web.listen"], "", 0))
	c.RCON.Address = c.rconAddress(serverdir.Server{})
	if c.Dir == "" {
		return
	}
	server := c.findFolders()
	password, err := c.password(server)
	if err != nil && l.RCON.PasswordFile != "" {
		l.at["rcon.password_file"].Errorf("%v", err)
	} else if err != nil {
		c.Warnings = append(c.Warnings, "RCON_PASSWORD_FILE: "+err.Error())
	}
	c.RCON = RCON{c.rconAddress(server), Secret(password)}
}

// findFolders fills in the paths of c.Server, and returns the server that they lead to.
func (c *Config) findFolders() (server serverdir.Server) {
	l := c.written
	c.Server.Dir, c.Server.World = c.place(l.Server.Dir, findServer(c.Dir)), c.place(l.Server.World, "")
	if c.Server.Dir != "" {
		var err error
		if server, err = c.OpenServer(); !isFolder(c.Server.Dir) {
			c.warn(l.at["server.dir"], "there is no folder "+c.Server.Dir+"; give the one that holds "+serverdir.PropertiesFile)
		} else if err != nil {
			c.Warnings = append(c.Warnings, err.Error())
		}
		c.Server.Log = server.Log()
	}
	if c.Server.World != "" && !isFolder(c.Server.World) {
		c.warn(l.at["server.world"], "there is no folder "+c.Server.World+"; give the one that holds level.dat, counting from this file's folder")
	}
	c.Server.Log = c.place(l.Server.Log, c.Server.Log)
	return server
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// OpenServer reads the server's folder as it is now. One that is out of reach gives a Server with no Dir.
func (c *Config) OpenServer() (server serverdir.Server, err error) {
	if c.Server.Dir != "" {
		server, err = serverdir.Open(c.Server.Dir)
		server.GivenWorld = c.Server.World
	}
	return server, err
}

// WorldDir is the world's folder: server.world, or else the one that the
// server's files name now. It is empty when they are out of reach.
func (c *Config) WorldDir() (string, error) {
	server, err := c.OpenServer()
	if err != nil || server.Dir == "" {
		return "", err
	}
	return server.World(), nil
}

// ReadRCON is c.RCON as server.properties and the password's file give it now. It does not read
// config.yaml again, so it is cheap, and works while that file has a mistake. After an error, keep c.RCON.
func (c *Config) ReadRCON() (RCON, error) {
	server, propertiesErr := c.OpenServer()
	password, err := c.password(server)
	if password == "" { // as while the server rewrites its properties
		return RCON{}, cmp.Or(err, propertiesErr, errors.New("there is no RCON password; run 'chessuhc init SERVER_DIR', or set rcon.password in "+c.Path))
	}
	return RCON{c.rconAddress(server), Secret(password)}, nil
}

// rconAddress takes from the server's properties whatever rcon.address leaves out.
func (c *Config) rconAddress(server serverdir.Server) string {
	l := c.written
	if l.RCON.Address == "" {
		return server.RCONAddress()
	}
	return net.JoinHostPort(cmp.Or(l.rconHost, loopback), cmp.Or(l.rconPort, strconv.Itoa(server.RCONPort())))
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
	switch {
	case strings.EqualFold(strings.TrimSpace(typed), auto):
		return detected
	case isNone(typed):
		return ""
	}
	return c.absolute(typed)
}

func isNone(typed string) bool {
	return slices.Contains([]string{"", "none", "no", "off", "false", "aucun", "non"}, strings.ToLower(strings.TrimSpace(typed)))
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

func (c *Config) password(server serverdir.Server) (string, error) {
	l := c.written
	fileFirst := l.overridden("rcon.password_file") && !l.overridden("rcon.password")
	if l.RCON.Password != "" && !fileFirst {
		return l.RCON.Password, nil
	}
	if l.RCON.PasswordFile != "" {
		return readPassword(c.absolute(l.RCON.PasswordFile))
	}
	// The two variables are those of the usual Docker image of the server.
	password, file := cmp.Or(server.RCONPassword(), os.Getenv("RCON_PASSWORD")), os.Getenv("RCON_PASSWORD_FILE")
	if password == "" && file != "" {
		return readPassword(file)
	}
	return password, nil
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

// address reads host:port. A port alone is on this machine. A host alone
// is allowed if there is a usual port, and then the port returned is empty.
func address(at yamlfile.Value, usualPort string, lowestPort int) (host, port string) {
	typed, hostAlone := strings.TrimSpace(at.Text()), false
	host, port, err := net.SplitHostPort(typed)
	if _, notNumber := strconv.Atoi(typed); !errors.Is(notNumber, strconv.ErrSyntax) {
		host, port = loopback, typed
	} else if err != nil {
		host, port, hostAlone = strings.Trim(typed, "[]"), usualPort, true
	}
	n, err := strconv.Atoi(port)
	switch {
	case !at.IsScalar(): // already reported
	case err != nil || !hostName.MatchString(host) && net.ParseIP(host) == nil:
		at.Errorf("this is not an address; write the host, a colon and the port, as in %s:%s", loopback, cmp.Or(usualPort, "8080"))
	case n < lowestPort || n > 65535:
		at.Errorf("there is no port %d; use %d to 65535", n, lowestPort)
	}
	if hostAlone {
		return host, ""
	}
	return host, strconv.Itoa(n)
}
