package web

import (
	"context"
	"flag"
	"fmt"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A tab is the page in a browser.
type tab struct {
	testing.TB
	ctx  context.Context
	base string
}

func openTab(t testing.TB) tab {
	browser := ""
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil && browser == "" {
			browser = path
		}
	}
	if testing.Short() || browser == "" && os.Getenv("CI") == "" {
		t.Skip("this needs chromium, and a run that is not -short")
	}
	server := httptest.NewServer(NewHandler(Options{}))
	t.Cleanup(server.Close)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(browser), chromedp.WindowSize(1240, 900), chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	ctx, stop = context.WithTimeout(ctx, 3*time.Minute)
	t.Cleanup(stop)
	return tab{t, ctx, server.URL + "/"}
}

func (t tab) do(actions ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(t.ctx, actions...); err != nil {
		t.Fatal(err)
	}
}

func get[T any](t tab, action chromedp.Action[T]) T {
	t.Helper()
	result, err := chromedp.Run(t.ctx, action)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func (t tab) open(fragment string) {
	t.do(chromedp.Navigate("about:blank"), chromedp.Navigate(t.base+fragment))
}

// sees waits until the page is at rest, and an element's text holds want.
func (t tab) sees(selector, want string) {
	t.Helper()
	var got string
	for range 400 {
		if got = get(t, chromedp.Evaluate[string](fmt.Sprintf(`document.body.ariaBusy === "true" ? "(busy)" : document.querySelector(%q)?.textContent ?? "(none)"`, selector))); strings.Contains(got, want) {
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
	t.Fatalf("%s says %q, want %q", selector, got, want)
}

// clickCell clicks a cell of a square board.
func (t tab) clickCell(row, col, side int) {
	box := get(t, chromedp.Evaluate[struct{ X, Y, Width float64 }](`document.querySelector("#canvas").getBoundingClientRect().toJSON()`))
	cell := (box.Width - 26) / float64(side)
	t.do(chromedp.MouseClickXY(box.X+26+(float64(col)-0.5)*cell, box.Y+26+(float64(row)-0.5)*cell))
}

func TestPage(t *testing.T) {
	page := openTab(t)
	step := func(name string, test func(page tab)) {
		t.Run(name, func(t *testing.T) { test(tab{t, page.ctx, page.base}) })
	}
	step("drawing a barrier changes the verdict", func(page tab) {
		page.open("#v=1&game=trail&board=2x2")
		page.sees("#verdict", "lastmove can win")
		page.do(chromedp.Click(chromedp.CSS("[value=draw][name=tool]")))
		page.clickCell(1, 2, 2)
		page.sees("#verdict", "You can win")
		page.sees("#command", "'.#' .. | lastmove solve trail --map -")
	})
	step("a game is played to its end, undone, and reloaded", func(page tab) {
		page.open("#v=1&game=king&board=4x4")
		page.sees("#verdict", "You can win in 5 moves")
		page.clickCell(3, 3, 4)
		page.sees("#error-to", "the piece's moves are")
		page.clickCell(2, 2, 4)
		page.sees("#played", "2,2 → 2,3")
		page.do(chromedp.Click(chromedp.CSS("#moves .win")))
		page.sees("#played", "2,4 → 3,4")
		page.do(chromedp.SendKeys(chromedp.CSS("#to"), "4,4"+kb.Enter))
		page.sees("#verdict", "Game over. You won.")
		page.do(chromedp.Click(chromedp.CSS("#undo")))
		page.sees("#verdict", "You can win in 1 move")
		page.do(chromedp.Click(chromedp.CSS("#redo")))
		page.sees("#verdict", "Game over")
		page.do(chromedp.Reload())
		page.sees("#played", "2,2 → 2,3 → 2,4 → 3,4 → 4,4")
	})
	step("the board works by keyboard", func(page tab) {
		page.open("#v=1&game=trail&board=3x3&opponent=friend")
		page.sees("#verdict", "The first player can win")
		page.do(chromedp.Focus(chromedp.CSS("#canvas")), chromedp.KeyEvent(kb.ArrowDown), chromedp.KeyEvent(kb.Enter))
		page.sees("#verdict", "The second player to move. The second player can win")
	})
	step("bad input shows beside its field, and stays", func(page tab) {
		page.open("#v=1&game=queen&board=3x3")
		page.sees("#verdict", "can win")
		page.do(chromedp.SendKeys(chromedp.CSS("[name=board]"), "z"))
		page.sees("[name=board] + .error", "3x3z")
	})
	step("names stay text", func(page tab) {
		page.open("#v=1&game=trail&on=graph&graph=" + url.QueryEscape("<b>x</b> y"))
		page.sees("#moves", "<b>x</b>")
	})
	step("every game of the gallery opens", func(page tab) {
		page.open("")
		for i := 2; i < 14; i++ {
			page.sees("#verdict", "Your move.")
			page.do(chromedp.SetValue(chromedp.CSS("#gallery"), fmt.Sprint(i)))
		}
		page.sees("#reading", "The game of script")
	})
	step("stored links open", func(page tab) {
		links, err := os.ReadFile("../../testdata/stored/v1/links.txt")
		if err != nil {
			page.Fatal(err)
		}
		for line := range strings.Lines(string(links)) {
			fragment, reading, _ := strings.Cut(strings.TrimSpace(line), " ")
			page.open(fragment)
			page.sees("#reading", reading)
		}
	})
}

var screenshots = flag.String("screenshots", "", "write pictures of the page to this folder")

func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip("give -screenshots FOLDER")
	}
	page := openTab(t)
	for _, shot := range []struct {
		name, fragment, scheme string
		width, height          int64
	}{
		{"page", "", "light", 1180, 760}, {"phone", "#v=1&game=trail&board=5x5&after=1,1&after=1,2", "dark", 390, 1100},
		{"queen", "#v=1&game=queen&board=10x14&value=distance", "dark", 1180, 760},
		{"graph", "#v=1&game=token&on=graph&start=a&graph=a+b%0Ab+c%0Ac+a%0Ac+d%0Ad+e%0Ad+f%0Af+e%0Ab+g%0Ag+d", "light", 1180, 760},
	} {
		page.do(chromedp.EmulateViewport(shot.width, shot.height))
		scheme := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: shot.scheme}}}
		if _, err := chromedp.Call(page.ctx, emulation.SetEmulatedMedia, scheme); err != nil {
			t.Fatal(err)
		}
		page.open(shot.fragment)
		page.sees("#verdict", "Your move")
		picture := get(page, chromedp.CaptureScreenshot())
		if err := os.WriteFile(filepath.Join(*screenshots, shot.name+".png"), picture, 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// BenchmarkRecolour times an edit of a 100x100 map in the browser, from the pointer to the next frame after the new colours.
func BenchmarkRecolour(b *testing.B) {
	page := openTab(b)
	page.open("#v=1&game=trail&on=map&map=" + url.QueryEscape(randomMap(100)))
	page.sees("#verdict", "can win")
	page.do(chromedp.Click(chromedp.CSS("[value=draw][name=tool]")))
	var times []float64
	for i := 0; b.Loop(); i++ {
		took := get(page, chromedp.Poll[float64](fmt.Sprintf(`new Promise((done) => {
			const canvas = document.querySelector("#canvas"), box = canvas.getBoundingClientRect(), start = performance.now();
			canvas.addEventListener("painted", () => requestAnimationFrame(() => done(performance.now() - start)), { once: true });
			canvas.dispatchEvent(new PointerEvent("pointerdown", { clientX: box.x + 40 + %d, clientY: box.y + 200 }));
		})`, i*7%400)))
		times = append(times, took)
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)-1], "worst-ms")
}
