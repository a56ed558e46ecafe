package web

import (
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
)

// maxBody is far more than the largest command, a structure with its loot.
const maxBody = 256 << 10

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// hosts is what a request may give as its Host. Anyone can point a name of
// their own at this machine, so names are listed; an IP address cannot be
// borrowed in that way. The port is free, since tunnels and containers change it.
type hosts struct {
	names []string
	anyIP bool
}

func hostsOf(listen string, bound *net.TCPAddr) hosts {
	h := hosts{names: []string{"localhost"}, anyIP: !bound.IP.IsLoopback()}
	if name := hostName(listen); name != "" {
		h.names = append(h.names, name)
	}
	if name, err := os.Hostname(); err == nil && h.anyIP {
		h.names = append(h.names, hostName(name), hostName(name)+".local")
	}
	return h
}

func (h hosts) allow(host string) bool {
	name := hostName(host)
	if ip, err := netip.ParseAddr(name); err == nil {
		return h.anyIP || ip.IsLoopback()
	}
	return slices.Contains(h.names, name)
}

func hostName(hostPort string) string {
	return strings.ToLower(strings.TrimSuffix((&url.URL{Host: hostPort}).Hostname(), "."))
}

// guard applies to every request, with or without a token.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", contentPolicy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		switch {
		case !s.hosts.allow(r.Host):
			fail(w, http.StatusForbidden, "the dashboard does not answer to this host name; use localhost, or the IP address or name in web.listen")
		case foreign(r):
			fail(w, http.StatusForbidden, "the dashboard does not take requests from another site")
		default:
			r.Body = http.MaxBytesReader(w, r.Body, maxBody)
			next.ServeHTTP(w, r)
		}
	})
}

// foreign reports whether another site made the browser send r. Following a link is not that.
func foreign(r *http.Request) bool {
	site := r.Header.Get("Sec-Fetch-Site")
	if site == "same-origin" { // the browser's own word, which holds behind a proxy that rewrites Host
		return false
	}
	if origin := r.Header.Get("Origin"); origin != "" {
		u, err := url.Parse(origin)
		return err != nil || !strings.EqualFold(u.Host, r.Host)
	}
	return site != "" && site != "none" && r.Method != http.MethodGet
}

// private lets through only the requests that bear the token.
func (s *Server) private(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		query := r.URL.Query()
		switch {
		case r.URL.Path == "/" && query.Has("token"):
			s.login(w, r, query.Get("token"))
		case s.bearsToken(r):
			next.ServeHTTP(w, r)
		case strings.HasPrefix(r.URL.Path, "/api/"):
			w.Header().Set("WWW-Authenticate", "Bearer")
			fail(w, http.StatusUnauthorized, "the token is missing or wrong; it is in daemon.json, beside the config, and changes at each start")
		default:
			s.askForToken(w, r, false)
		}
	})
}

func (s *Server) bearsToken(r *http.Request) bool {
	if token, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer "); ok {
		return s.isToken(token)
	}
	cookie, err := r.Cookie(cookieName(r))
	return err == nil && s.isToken(cookie.Value)
}

// cookieName holds the port that the browser sees: cookies ignore ports, and one machine may run several games.
func cookieName(r *http.Request) string { return "chessuhc_" + (&url.URL{Host: r.Host}).Port() }

func (s *Server) isToken(given string) bool {
	return subtle.ConstantTimeCompare([]byte(given), []byte(s.endpoint.Token)) == 1
}

// login moves the token into a cookie, and redirects so that it leaves the address bar.
func (s *Server) login(w http.ResponseWriter, r *http.Request, token string) {
	if !s.isToken(token) {
		s.askForToken(w, r, true)
		return
	}
	// Lax, so that the link works from a chat; no GET changes anything or spoils.
	http.SetCookie(w, &http.Cookie{Name: cookieName(r), Value: token, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

// loginByForm takes the token, or the whole link pasted in its place.
func (s *Server) loginByForm(w http.ResponseWriter, r *http.Request) {
	token := strings.TrimSpace(r.PostFormValue("token"))
	if _, rest, isLink := strings.Cut(token, "token="); isLink {
		token = rest
	}
	s.login(w, r, token)
}
