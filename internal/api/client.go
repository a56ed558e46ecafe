package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"time"
)

// EndpointFile is where a running daemon keeps its Endpoint, in the config's folder.
const EndpointFile = "daemon.json"

// Endpoint is how to reach a running daemon.
type Endpoint struct {
	Address string `json:"address"` // host:port
	Token   string `json:"token"`
	Config  string `json:"config,omitempty"` // the name of the file that it runs on, in this folder
}

// Failure is the body of every answer of the API that is not a success.
type Failure struct {
	Error  string   `json:"error"`
	Fields []string `json:"fields,omitempty"` // as in a Refusal
}

// ErrNotRunning is the error of Connect and of every Client method when no daemon answers.
var ErrNotRunning = errors.New("the daemon is not running; start it with `chessuhc run`")

// Client speaks to a running daemon. A call has no time limit but its
// context's, because a deal can take minutes on a slow server.
type Client struct {
	endpoint Endpoint
	http     http.Client
}

// Connect finds the daemon whose config is in dir. It sends nothing: a daemon
// that has crashed shows as ErrNotRunning at the first call.
func Connect(dir string) (*Client, error) {
	path := filepath.Join(dir, EndpointFile)
	data, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, ErrNotRunning
	case errors.Is(err, fs.ErrPermission):
		return nil, fmt.Errorf("%w; run this command as the user who runs the daemon", err)
	case err != nil:
		return nil, err
	}
	c := new(Client)
	if err := json.Unmarshal(data, &c.endpoint); err != nil || c.endpoint.Address == "" || c.endpoint.Token == "" {
		return nil, fmt.Errorf("%s is damaged; restart `chessuhc run` to write it again", path)
	}
	// The token goes to the daemon alone: through no proxy, and after no redirect.
	c.http.Transport = &http.Transport{
		DialContext:       (&net.Dialer{Timeout: 5 * time.Second}).DialContext,
		DisableKeepAlives: true,
	}
	c.http.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return c, nil
}

// Config is the name of the file that the daemon runs on, or empty if it did not say.
func (c *Client) Config() string { return c.endpoint.Config }

// Do returns once cmd has taken effect. A refusal is a *Refusal.
func (c *Client) Do(ctx context.Context, cmd Command) (Reply, error) {
	body, err := json.Marshal(cmd)
	if err != nil {
		return Reply{}, err
	}
	return call[Reply](ctx, c, http.MethodPost, "commands", body)
}

// Status returns the state of the game. With spoil it holds every secret, and the players are told.
func (c *Client) Status(ctx context.Context, spoil bool) (Status, error) {
	if spoil {
		return call[Status](ctx, c, http.MethodPost, "spoil", nil)
	}
	return call[Status](ctx, c, http.MethodGet, "status", nil)
}

// View returns what anyone may know, with its text in a language ("" for the config's).
func (c *Client) View(ctx context.Context, language string) (View, error) {
	return call[View](ctx, c, http.MethodGet, "view?language="+url.QueryEscape(language), nil)
}

func call[T any](ctx context.Context, c *Client, method, route string, body []byte) (answer T, err error) {
	req, err := http.NewRequestWithContext(ctx, method, "http://"+c.endpoint.Address+"/api/v1/"+route, bytes.NewReader(body))
	if err != nil {
		return answer, fmt.Errorf("the address in %s: %w", EndpointFile, err)
	}
	req.Header.Set("Authorization", "Bearer "+c.endpoint.Token)
	req.Header.Set("Content-Type", "application/json")
	resp, err := c.http.Do(req)
	if err != nil {
		return answer, unanswered(ctx, err)
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return answer, failure(resp)
	}
	if err := json.NewDecoder(resp.Body).Decode(&answer); err != nil {
		return answer, fmt.Errorf("read the daemon's answer: %w", err)
	}
	return answer, nil
}

func unanswered(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "dial" {
		return ErrNotRunning
	}
	return fmt.Errorf("the daemon stopped before it answered; see `chessuhc status` before you try again: %w", err)
}

func failure(resp *http.Response) error {
	var f Failure
	err := json.NewDecoder(io.LimitReader(resp.Body, 1<<20)).Decode(&f)
	switch {
	// The file outlived its daemon, and the port is now another program's or another game's.
	case err != nil, f.Error == "", resp.StatusCode == http.StatusUnauthorized:
		return ErrNotRunning
	case resp.StatusCode == http.StatusConflict:
		return &Refusal{Reason: f.Error, Fields: f.Fields}
	}
	return errors.New(f.Error)
}
