package problem

// This file holds cases to the memory budget. A case takes many times the bytes of its text, so each
// value is charged before it is read or made, to an account that is closed when the case is done.

import (
	"bytes"
	"io"

	"example.test/lastmove.git/internal/base/budget"
)

// What each thing takes at its peak, in bytes. A slice that grows counts with its old copy.
const (
	bytesOfANumber   = 128 // in a list: as a big.Int, and as a value of the script
	bytesOfAKey      = 96  // an entry of a map that finds repeats
	bytesOfAnEdge    = 112 // as it is read, and as a pair on its way to the script
	bytesOfAVertex   = 32
	bytesOfALine     = 64 // besides its text
	bytesOfACase     = 384
	bytesOfALetter   = 32 // that is made: as a choice, a rune and text
	copiesOfALine    = 6  // as it is gathered and folded
	copiesOfAWord    = 3
	copiesOfAnAnswer = 12 // in the right output, and in a program's, which may be four times as long
)

// An account is the memory of one piece of work.
type account struct {
	*budget.Budget
	work string // as in "reading a case"
}

func (p *Problem) account(work string) account { return account{p.budget.Child(), work} }

// charge claims memory for so many things of one size.
func (a account) charge(count, bytes int) error {
	return a.Reserve(budget.Product(max(count, 0), bytes), a.work)
}

// A meteredReader charges for the longest line that it has passed on, since that is held whole.
type meteredReader struct {
	from          io.Reader
	account       account
	line, longest int // bytes
}

func (r *meteredReader) Read(into []byte) (int, error) {
	n, err := r.from.Read(into)
	if end := bytes.LastIndexAny(into[:n], "\r\n"); end >= 0 {
		r.line = n - end
	} else {
		r.line += n
	}
	if r.line > r.longest {
		if err := r.account.charge(r.line-r.longest, copiesOfALine); err != nil {
			return 0, err
		}
		r.longest = r.line
	}
	return n, err
}

// Keep returns an answered case without the choices that made it, so that it is small but cannot be shrunk.
// It stays charged for as long as the present Under lasts.
func (p *Problem) Keep(c *Case) (*Case, error) {
	kept := *c
	kept.items, kept.parsed = nil, nil
	size := bytesOfACase + copiesOfAWord*len(c.Text) + copiesOfAnAnswer*len(c.answer)
	return &kept, account{p.budget, "keeping the cases"}.charge(1, size)
}
