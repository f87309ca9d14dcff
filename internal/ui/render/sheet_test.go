package render

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"image/png"
	"io"
	"math/big"
	"runtime"
	"testing"

	lastmove "example.test/lastmove.git"
)

func tableOf(t *testing.T, game lastmove.Game) (*lastmove.Table, *Sheet) {
	t.Helper()
	table, err := new(lastmove.Solver).Table(t.Context(), game, lastmove.OutcomeValue)
	if err != nil {
		t.Fatal(err)
	}
	return table, NewSheet(table)
}

func TestALongRowOfCSVIsNotHeld(t *testing.T) {
	const entries = 1_000_000
	_, sheet := tableOf(t, lastmove.Game{Rules: lastmove.Piece("1 2"), Piles: []lastmove.Place{lastmove.At(entries)}})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	sheet.CSV(bufio.NewWriter(io.Discard))
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > entries {
		t.Errorf("writing %d entries has allocated %d bytes", entries, allocated)
	}
}

func TestAHugeParameterMakesNoHugePicture(t *testing.T) {
	k := lastmove.Parameter{Name: "k", Value: new(big.Int).Lsh(big.NewInt(1), 10_000)}
	game := lastmove.Game{Rules: lastmove.Piece("1 k"), Piles: []lastmove.Place{"20"}, For: []lastmove.Parameter{k}}
	table, _ := tableOf(t, game)
	var picture bytes.Buffer
	if err := NewSweep("A sweep", []*lastmove.Table{table, table}).Picture(t.Context(), &picture, "png"); err != nil {
		t.Fatal(err)
	}
	if size, err := png.DecodeConfig(&picture); err != nil || size.Width > 3000 {
		t.Errorf("the picture is %d pixels wide (%v)", size.Width, err)
	}
}

// A strip that is cut short would lack its period, and so depend on the speed of the machine.
func TestAStripIsWrappedByItsPeriodOrNotAtAll(t *testing.T) {
	_, sheet := tableOf(t, lastmove.Game{Rules: lastmove.Piece("1 3 4"), Piles: []lastmove.Place{"500"}})
	if wrapped, err := sheet.wrapped(t.Context(), 30, 30); err != nil || wrapped.Cols != 28 {
		t.Errorf("got %+v (%v), want four periods of 7 in a row", wrapped, err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := sheet.wrapped(ended, 30, 30); !errors.Is(err, context.Canceled) {
		t.Errorf("after the end of its context, got %v", err)
	}
}
