package web

import (
	"embed"
	"io"
	"net/http"
	"path"

	"chessuhc/internal/ui/scoreboard"
	"chessuhc/internal/ui/theme"
)

//go:embed static templates
var files embed.FS

func (s *Server) routes() http.Handler {
	private := http.NewServeMux()
	private.HandleFunc("GET /api/v1/status", s.status)
	private.HandleFunc("GET /api/v1/view", s.view)
	private.HandleFunc("GET /api/v1/events", s.events)
	private.HandleFunc("POST /api/v1/spoil", s.spoil)
	private.HandleFunc("POST /api/v1/commands", s.command)
	private.HandleFunc("GET /api/v1/games", s.listGames)
	private.HandleFunc("GET /api/v1/games/{id}", s.gameJSON)
	private.HandleFunc("GET /api/v1/season", s.seasonJSON)
	private.HandleFunc("GET /api/v1/overlay", s.overlayAddresses)
	private.HandleFunc("POST /api/v1/overlay", s.replaceKey)

	private.HandleFunc("GET /{$}", s.home)
	for _, name := range pageNames {
		private.HandleFunc("GET /"+name, s.showPage(name))
		private.HandleFunc("GET /live/"+name, s.followPage(name))
	}
	private.HandleFunc("POST /live/caster", s.followSecrets)
	private.HandleFunc("GET /replays/{id}", s.gameReplay)
	private.HandleFunc("GET /season.html", s.seasonFile("chessuhc-season.html", "text/html", scoreboard.Board.WriteFile))
	private.HandleFunc("GET /season.csv", s.seasonFile("chessuhc-season.csv", "text/csv", scoreboard.Board.WriteCSV))
	private.HandleFunc("POST /press", s.press)
	private.HandleFunc("POST /overlay", s.pressReplace)
	private.HandleFunc("GET /{page}", func(w http.ResponseWriter, r *http.Request) { s.missing(w, r, http.StatusNotFound, "page") })

	public := http.NewServeMux()
	public.HandleFunc("GET /healthz", s.healthz)
	public.HandleFunc("POST /login", s.loginByForm)
	public.HandleFunc("GET /static/base.css", baseStyle)
	public.HandleFunc("GET /static/{file}", staticFile)
	public.HandleFunc("GET /overlay/{key}", s.showOverlay)
	public.HandleFunc("POST /overlay/{key}", s.followOverlay)
	public.Handle("/", s.private(private))
	return s.guard(public)
}

// contentTypes spares the daemon loading the system's table, which is large and, on Windows, often wrong.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
}

func staticFile(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("file")
	data, err := files.ReadFile("static/" + name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	_, _ = w.Write(data) // it fails only when the client has gone
}

func baseStyle(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", contentTypes[".css"])
	_, _ = io.WriteString(w, theme.Style+scoreboard.Style) // it fails only when the client has gone
}
