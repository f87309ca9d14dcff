package web

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"
)

// TestMain lets the test binary stand in for the worker, and for workers that fail.
func TestMain(m *testing.M) {
	switch os.Args[len(os.Args)-1] {
	case "work":
		if err := Work(os.Stdin, os.Stdout); err != nil {
			os.Exit(2)
		}
	case "crash":
		os.Exit(2)
	case "hang":
		time.Sleep(time.Hour)
	default:
		m.Run()
	}
}

func postScript(handler http.Handler, source string) (status int, reply string) {
	body, _ := json.Marshal(map[string]string{"script": source, "piles": "1"}) // strings can be encoded
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequest("POST", "http://127.0.0.1:7/api/view", strings.NewReader(string(body))))
	return w.Code, w.Body.String()
}

func TestNoScriptEndsOrHangsTheServer(t *testing.T) {
	if isRaceBuild() {
		t.Skip("these scripts run in a child, and ten times as slowly under the race detector")
	}
	handler := NewHandler(Options{Memory: 4 << 30, Worker: []string{os.Args[0], "work"}})
	for name, want := range map[string]int{"deep-value": 422, "shared-value": 200, "endless-recursion": 422} {
		source, err := os.ReadFile("../../../testdata/faults/scripts/" + name + ".py")
		if err != nil {
			t.Fatal(err)
		}
		if status, reply := postScript(handler, string(source)); status != want {
			t.Errorf("%s: got %d %s, want %d", name, status, reply, want)
		}
	}
}

func TestAWorkerThatFailsCostsOneRequest(t *testing.T) {
	for behaviour, want := range map[string]int{"crash": 500, "hang": 422} {
		timeout := map[string]time.Duration{"crash": time.Minute, "hang": 200 * time.Millisecond}[behaviour]
		handler := NewHandler(Options{Timeout: timeout, Worker: []string{os.Args[0], behaviour}})
		if status, reply := postScript(handler, "def moves(p): return []"); status != want || !json.Valid([]byte(reply)) {
			t.Errorf("%s: got %d %s, want %d", behaviour, status, reply, want)
		}
	}
}

func TestAPanicIsAnErrorReply(t *testing.T) {
	routes["planted"] = func(*call) (reply, error) { panic("planted") }
	defer delete(routes, "planted")
	for range atOnce + 1 {
		if status, reply := post(t.Context(), "planted", "{}"); status != 500 || !strings.Contains(reply, "a fault of lastmove") {
			t.Errorf("got %d %s", status, reply)
		}
	}
}
