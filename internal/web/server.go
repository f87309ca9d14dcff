// Package web serves one embedded page, and the JSON API that it calls. docs/play.md describes both.
package web

import (
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/budget"
)

//go:embed page
var page embed.FS

// Options bound what the server does.
type Options struct {
	Host    string        // a name that the server answers to, besides localhost and its own addresses
	Timeout time.Duration // of one request; 0 for none
	Memory  int64         // of all requests together
	Threads int
}

// MaxRequest bounds the bytes of a request.
const MaxRequest = 4 << 20

// atOnce is how many requests are worked on together. They share the memory.
const atOnce = 4

type server struct {
	Options
	slots chan struct{}
}

// A reply is the body of a response, with its type.
type reply struct {
	kind string
	body []byte
}

func jsonReply[T any](v T, err error) (reply, error) {
	if err != nil {
		return reply{}, err
	}
	body, err := json.Marshal(v)
	return reply{"application/json", body}, err
}

// NewHandler returns the page and its API.
func NewHandler(o Options) http.Handler {
	s := &server{o, make(chan struct{}, atOnce)}
	files, _ := fs.Sub(page, "page") // it is embedded
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	for route, answer := range map[string]func(*call) (reply, error){
		"view": (*call).view, "move": (*call).move, "formula": (*call).formula, "picture": (*call).picture, "certificate": (*call).certificate,
	} {
		mux.HandleFunc("POST /api/"+route, func(w http.ResponseWriter, r *http.Request) { s.serve(w, r, answer) })
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		if origin := r.Header.Get("Origin"); !s.isOwn(r) || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "this server answers only its own page, at the address that it printed", http.StatusForbidden)
			return
		}
		mux.ServeHTTP(w, r)
	})
}

// isOwn refuses a Host that another site could point at this machine.
func (s *server) isOwn(r *http.Request) bool {
	host, _, err := net.SplitHostPort(r.Host)
	if err != nil {
		host = strings.Trim(r.Host, "[]")
	}
	if ip, err := netip.ParseAddr(host); err == nil {
		local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
		return ip.IsLoopback() || local != nil && local.AddrPort().Addr().Unmap() == ip.Unmap()
	}
	return strings.EqualFold(host, "localhost") || host != "" && strings.EqualFold(host, s.Host)
}

// A problem is the body of an error. Field names the part of the request at fault, if that is known.
type problem struct {
	Error string `json:"error"`
	Field string `json:"field,omitempty"`
}

func (s *server) serve(w http.ResponseWriter, r *http.Request, answer func(*call) (reply, error)) {
	ctx, cancel := context.WithTimeout(r.Context(), cmp.Or(s.Timeout, 1<<62))
	defer cancel()
	c := &call{ctx: ctx, solver: lastmove.Solver{Memory: cmp.Or(s.Memory, budget.DefaultMemory)/atOnce + 1, Threads: s.Threads}}
	decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, MaxRequest))
	decoder.DisallowUnknownFields()
	var result reply
	var tooLarge *http.MaxBytesError
	status, err := http.StatusBadRequest, decoder.Decode(&c.request)
	if errors.As(err, &tooLarge) {
		status, err = http.StatusRequestEntityTooLarge, fmt.Errorf("a request may have %d MiB; use the command for larger games", MaxRequest>>20)
	} else if err == nil {
		select {
		case s.slots <- struct{}{}:
			defer func() { <-s.slots }()
			result, err = answer(c)
		case <-ctx.Done():
			err = budget.Limitf("the server is busy; try again")
		}
	}
	if err == nil {
		status = http.StatusOK
	} else {
		if errors.Is(err, lastmove.ErrLimit) {
			status = http.StatusUnprocessableEntity
		}
		result, _ = jsonReply(problem{err.Error(), fieldOf(err)}, nil)
	}
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(time.Minute)) // a recorder in a test has none
	w.Header().Set("Content-Type", result.kind)
	w.WriteHeader(status)
	_, _ = w.Write(result.body) // a client that has gone needs no answer
}

// fieldOf finds the field by the flag or the file that an error begins with.
func fieldOf(err error) string {
	first := strings.FieldsFunc(err.Error(), func(c rune) bool { return strings.ContainsRune("-:, ", c) })[0]
	switch first {
	case "piles", "board", "map", "graph", "start", "after", "step", "stuck", "end", "for", "script", "jump":
		return first
	case "move", "moves", "unknown":
		return "game"
	}
	return ""
}
