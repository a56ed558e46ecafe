package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"chessuhc/internal/api"
)

func (s *Server) healthz(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	fmt.Fprintln(w, "ok")
}

func (s *Server) status(w http.ResponseWriter, _ *http.Request) {
	answer(w, http.StatusOK, s.backend.View("").Status)
}

func (s *Server) view(w http.ResponseWriter, r *http.Request) {
	answer(w, http.StatusOK, s.backend.View(r.URL.Query().Get("language")))
}

func (s *Server) spoil(w http.ResponseWriter, r *http.Request) {
	view, err := s.backend.Spoil(r.Context(), r.URL.Query().Get("language"))
	if err != nil {
		failFor(w, err)
		return
	}
	answer(w, http.StatusOK, view)
}

func (s *Server) events(w http.ResponseWriter, r *http.Request) {
	language := r.URL.Query().Get("language")
	s.stream(w, r, func() ([]event, error) {
		data, err := json.Marshal(s.backend.View(language))
		return []event{{"view", data}}, err
	})
}

func (s *Server) command(w http.ResponseWriter, r *http.Request) {
	cmd, err := readCommand(r)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		fail(w, http.StatusRequestEntityTooLarge, fmt.Sprintf("a command is at most %d bytes", maxBody))
		return
	}
	if err != nil {
		fail(w, http.StatusBadRequest, `the body is not a command such as {"name": "start"}: `+err.Error())
		return
	}
	// Not the request's context: closing a tab must not cut a deal short.
	reply, err := s.backend.Do(s.life, cmd)
	if err != nil {
		failFor(w, err)
		return
	}
	answer(w, http.StatusOK, reply)
}

func readCommand(r *http.Request) (api.Command, error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return api.Command{}, err
	}
	return api.DecodeCommand(body)
}

func answer[T any](w http.ResponseWriter, code int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	_ = json.NewEncoder(w).Encode(body) // it fails only when the client has gone
}

func fail(w http.ResponseWriter, code int, reason string) {
	answer(w, code, api.Failure{Error: reason})
}

// failFor answers with an error of the backend.
func failFor(w http.ResponseWriter, err error) {
	code, failure := http.StatusServiceUnavailable, api.Failure{Error: err.Error()}
	if refusal, is := errors.AsType[*api.Refusal](err); is {
		code, failure.Fields = http.StatusConflict, refusal.Fields
	} else if errors.Is(err, api.ErrUnknownCommand) {
		code = http.StatusBadRequest
	}
	answer(w, code, failure)
}
