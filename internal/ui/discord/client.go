package discord

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"mime/multipart"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
)

const (
	// Discord may block any other form. The project has no site to name.
	userAgent = "DiscordBot (https://chessuhc.invalid, 1)"
	// requestLimit leaves time to upload a replay over a home line.
	requestLimit = time.Minute
	maxFile      = 10 << 20

	// Codes in Discord's errors.
	unknownWebhook = 10015
	needsThread    = 220001
)

// message is one post.
type message struct {
	content  string
	embeds   []embed
	fileName string
	file     []byte
}

type embed struct {
	Title       string `json:"title,omitempty"`
	Description string `json:"description"`
}

// payload is a message as Discord takes it. An edit keeps whatever it does not name, so nothing is left out.
type payload struct {
	Content     string       `json:"content"`
	Embeds      []embed      `json:"embeds"`
	Attachments []attachment `json:"attachments"`
	Mentions    struct {
		Parse [0]string `json:"parse"`
	} `json:"allowed_mentions"`
}

type attachment struct {
	ID       int    `json:"id"`
	Filename string `json:"filename"`
}

// encode writes to memory, which cannot fail.
func (m message) encode() (body *bytes.Buffer, contentType string) {
	p := payload{Content: m.content, Embeds: append([]embed{}, m.embeds...), Attachments: []attachment{}}
	body = new(bytes.Buffer)
	if m.file == nil {
		_ = json.NewEncoder(body).Encode(p)
		return body, "application/json"
	}
	p.Attachments = []attachment{{0, m.fileName}}
	form := multipart.NewWriter(body)
	field, _ := form.CreateFormField("payload_json")
	_ = json.NewEncoder(field).Encode(p)
	file, _ := form.CreateFormFile("files[0]", m.fileName)
	_, _ = file.Write(m.file)
	_ = form.Close()
	return body, form.FormDataContentType()
}

// failure is why a request did not succeed, in words that cannot hold the address.
type failure struct {
	reason     director.Text
	status     int // 0 when there was no answer
	code       int // Discord's own
	retryAfter time.Duration
}

// dead reports whether the webhook must not be used again. Discord bans those who insist.
func (f *failure) dead() bool {
	return f.status == http.StatusUnauthorized || f.status == http.StatusForbidden || f.status == http.StatusNotFound
}

// passing reports whether the same request may succeed later.
func (f *failure) passing() bool {
	return f.status == 0 || f.status == http.StatusRequestTimeout || f.status == http.StatusTooManyRequests || f.status >= 500
}

// lostMessage reports whether an edit found no message: a moderator deleted it, or another webhook posted it.
func (f *failure) lostMessage() bool {
	return f != nil && f.status == http.StatusNotFound && f.code != unknownWebhook
}

// client makes single requests to one webhook.
type client struct{ address config.Secret }

var web = &http.Client{
	Timeout: requestLimit,
	// Posts are few, and none is lost to a connection that was closed while idle.
	Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true},
	// A redirect would hand the address on, and turn a POST into a GET that seems to succeed.
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// put makes the message with an id say m, or posts m if there is no such message. It returns the id.
func (c client) put(ctx context.Context, id string, m message) (string, *failure) {
	if id != "" {
		if _, fail := c.request(ctx, http.MethodPatch, id, &m); !fail.lostMessage() {
			return id, fail
		}
	}
	return c.request(ctx, http.MethodPost, "", &m)
}

func (c client) remove(ctx context.Context, id string) *failure {
	if id == "" {
		return nil
	}
	if _, fail := c.request(ctx, http.MethodDelete, id, nil); !fail.lostMessage() {
		return fail
	}
	return nil
}

func (c client) request(ctx context.Context, method, id string, m *message) (newID string, fail *failure) {
	target, err := url.Parse(string(c.address))
	if err != nil {
		return "", unanswered(err)
	}
	if id != "" {
		target = target.JoinPath("messages", url.PathEscape(id))
	} else {
		query := target.Query()
		query.Set("wait", "true") // without it, Discord says yes even to what it then drops
		target.RawQuery = query.Encode()
	}
	body, header := new(bytes.Buffer), http.Header{"User-Agent": {userAgent}}
	if m != nil {
		var contentType string
		body, contentType = m.encode()
		header.Set("Content-Type", contentType)
	}
	req, err := http.NewRequestWithContext(ctx, method, target.String(), body)
	if err != nil {
		return "", unanswered(err)
	}
	req.Header = header
	resp, err := web.Do(req)
	if err != nil {
		return "", unanswered(err)
	}
	defer resp.Body.Close()
	return readAnswer(resp)
}

func readAnswer(resp *http.Response) (id string, fail *failure) {
	var answer struct {
		ID         string  `json:"id"`
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after"`
	}
	_ = json.NewDecoder(io.LimitReader(resp.Body, 1<<20)).Decode(&answer) // a proxy's page is judged by its status alone
	if resp.StatusCode/100 == 2 {
		return answer.ID, nil
	}
	header, _ := strconv.Atoi(resp.Header.Get("Retry-After"))
	seconds := min(max(answer.RetryAfter, float64(header), 0), (24 * time.Hour).Seconds())
	fail = &failure{status: resp.StatusCode, code: answer.Code, retryAfter: time.Duration(seconds * float64(time.Second))}
	fail.reason = director.Say("discord.reason.status", lang.Count("Status", fail.status))
	if fail.code == needsThread {
		fail.reason = director.Say("discord.reason.forum")
	}
	return "", fail
}

// unanswered names the kind of an error. Its own text would quote the address.
func unanswered(err error) *failure {
	var reason string
	if timeout, is := errors.AsType[net.Error](err); is && timeout.Timeout() {
		reason = "timeout"
	} else if errors.As(err, new(*net.DNSError)) {
		reason = "name"
	} else if errors.As(err, new(*tls.CertificateVerificationError)) {
		reason = "certificate"
	}
	return &failure{reason: director.Say("discord.reason." + cmp.Or(reason, "unreachable"))}
}
