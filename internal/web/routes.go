package web

import "net/http"

func (s *Server) routes() http.Handler {
	private := http.NewServeMux()
	private.HandleFunc("GET /api/v1/status", s.status)
	private.HandleFunc("GET /api/v1/view", s.view)
	private.HandleFunc("GET /api/v1/events", s.events)
	private.HandleFunc("POST /api/v1/spoil", s.spoil)
	private.HandleFunc("POST /api/v1/commands", s.command)

	public := http.NewServeMux()
	public.HandleFunc("GET /healthz", s.healthz)
	public.HandleFunc("POST /login", s.loginByForm)
	public.Handle("/", s.private(private))
	return s.guard(public)
}

func (s *Server) askForToken(w http.ResponseWriter, _ *http.Request, _ bool) {
	fail(w, http.StatusUnauthorized, "open the link that `chessuhc run` prints")
}
