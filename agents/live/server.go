// Package live serves the page, the source and MCP over HTTP, from the working tree as it is now.
package live

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"graph/index"
)

// Options say what to serve, and where.
type Options struct {
	Project index.Project
	// Port is on the loopback interface. 0 takes any that is free.
	Port int
	// Token must come with every request. Without one, a random one is made.
	Token string
	// MCP answers at MCPPath.
	MCP     http.Handler
	MCPPath string
	// Ready is told the address without a path, and the token.
	Ready func(address, token string)
}

// Serve answers until ctx ends.
func Serve(ctx context.Context, options Options) error {
	var config net.ListenConfig
	listener, err := config.Listen(ctx, "tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(options.Port)))
	if err != nil {
		return fmt.Errorf("%w: choose another --port, or 0 for any", err)
	}
	token := cmp.Or(options.Token, rand.Text())
	server := &http.Server{Handler: guarded(routes(options), token), ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	options.Ready("http://"+listener.Addr().String(), token)
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func routes(options Options) http.Handler {
	s, mux := &site{project: options.Project}, http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.servePage)
	mux.HandleFunc("GET /highlight.js", serveHighlighter)
	mux.HandleFunc("GET /api/version", s.serveVersion)
	mux.Handle("GET /api/source", s.answering(s.source))
	mux.Handle("GET /api/query", s.answering(s.matches))
	mux.Handle("GET /api/impact", s.answering(s.impact))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == options.MCPPath {
			options.MCP.ServeHTTP(w, r)
		} else {
			mux.ServeHTTP(w, r)
		}
	})
}

// policy lets the page run its own script and ask this server, and nothing else.
const policy = "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; " +
	"connect-src 'self'; frame-ancestors 'none'"

// guarded keeps out other sites, which a browser lets reach the loopback interface, and other users of the machine.
// The token is in no cookie, since every port of a host would be sent that.
func guarded(next http.Handler, token string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("Cache-Control", "no-store")
		host, _, _ := net.SplitHostPort(r.Host)
		given := cmp.Or(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "), r.Header.Get("X-Api-Key"),
			r.URL.Query().Get("token"))
		switch origin := r.Header.Get("Origin"); {
		case !IsLoopback(cmp.Or(host, r.Host)) || origin != "" && origin != "http://"+r.Host:
			http.Error(w, "only this machine, and this server's own page, may ask", http.StatusForbidden)
		case subtle.ConstantTimeCompare([]byte(given), []byte(token)) != 1:
			http.Error(w, "open the address that graph serve printed, with its token", http.StatusUnauthorized)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// IsLoopback reports whether a host is a name of the interface that Serve listens on.
func IsLoopback(host string) bool { return slices.Contains([]string{"127.0.0.1", "localhost"}, host) }
