// Package web serves the host's dashboard and version 1 of the JSON API.
//
// It holds no state of the game: every answer comes from an api.Backend. A
// secret leaves only in answer to a POST, and only from Backend.Spoil or
// Backend.Cast, which tell the players.
package web

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/files/atomicfile"
	"chessuhc/internal/history/season"
)

// Options says where a Server listens and keeps its files.
type Options struct {
	Listen string       // host:port; port 0 picks a free one, and "" a free one on loopback
	Dir    string       // the config's folder: it gets api.EndpointFile and the overlay's key, and holds the finished games
	Config string       // the name of the config file in Dir
	Log    *slog.Logger // nil for none
}

// Server is a running dashboard.
type Server struct {
	backend  api.Backend
	dir      string
	log      *slog.Logger
	endpoint api.Endpoint
	hosts    hosts
	shelf    *season.Shelf
	keys     *keys
	overlays atomic.Int32    // that are being followed
	life     context.Context // ends at Close
	close    func() error
}

// Start listens, makes the token and writes api.EndpointFile.
func Start(backend api.Backend, opts Options) (*Server, error) {
	listen := cmp.Or(opts.Listen, "127.0.0.1:0")
	listener, err := net.Listen("tcp", listen)
	if err != nil {
		return nil, fmt.Errorf("open the dashboard: %w; set web.listen to another address (port 0 picks a free one)", err)
	}
	bound := listener.Addr().(*net.TCPAddr)
	life, end := context.WithCancel(context.Background())
	s := &Server{
		backend:  backend,
		dir:      opts.Dir,
		log:      cmp.Or(opts.Log, slog.New(slog.DiscardHandler)),
		endpoint: api.Endpoint{Address: reachable(bound), Token: rand.Text(), Config: opts.Config},
		hosts:    hostsOf(listen, bound),
		shelf:    &season.Shelf{Dir: opts.Dir},
		keys:     &keys{path: filepath.Join(opts.Dir, keyFile)},
		life:     life,
	}
	if err = s.keys.load(); err == nil {
		err = s.writeEndpoint()
	}
	if err != nil {
		end()
		return nil, errors.Join(fmt.Errorf("keep the dashboard's token and key: %w", err), listener.Close())
	}
	s.serve(listener, end)
	return s, nil
}

// URL returns a link that logs a browser in. It holds the token.
func (s *Server) URL() string { return "http://" + s.endpoint.Address + "/?token=" + s.endpoint.Token }

// Close ends every request and removes api.EndpointFile. It is safe to call twice.
func (s *Server) Close() error { return s.close() }

func (s *Server) serve(listener net.Listener, end context.CancelFunc) {
	server := &http.Server{
		Handler:           s.routes(),
		BaseContext:       func(net.Listener) context.Context { return s.life },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			s.log.Error("the dashboard stopped", "error", err)
		}
	})
	s.close = sync.OnceValue(func() error {
		defer serving.Wait()
		err := os.Remove(filepath.Join(s.dir, api.EndpointFile))
		if errors.Is(err, fs.ErrNotExist) {
			err = nil
		}
		end()
		// Answers under way get a moment; a browser's spare connections are not waited for.
		grace, cancel := context.WithTimeout(context.Background(), 250*time.Millisecond)
		defer cancel()
		if server.Shutdown(grace) != nil {
			_ = server.Close() // it can only fail on the listener, which Shutdown has closed
		}
		return err
	})
}

func (s *Server) writeEndpoint() error {
	data, err := json.Marshal(s.endpoint)
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(s.dir, api.EndpointFile), append(data, '\n'), 0o600)
}

// reachable is the address at which this machine finds a listener.
func reachable(bound *net.TCPAddr) string {
	if bound.IP.IsUnspecified() {
		return net.JoinHostPort("127.0.0.1", strconv.Itoa(bound.Port))
	}
	return bound.String()
}
