package stress

import (
	"errors"
	"hash/maphash"
	"iter"
	"strings"

	"example.test/lastmove.git/internal/problem"
)

// A supply makes cases, and none twice.
type supply struct {
	problem *problem.Problem
	random  problem.Random
	seen    map[uint64]bool
	seed    maphash.Seed
	kinds   map[string]int // how often each kind of answer has come
}

func newSupply(p *problem.Problem, seed uint64) *supply {
	return &supply{problem: p, random: problem.Random(seed), seen: map[uint64]bool{}, seed: maphash.MakeSeed(), kinds: map[string]int{}}
}

// A stream yields cases that have their answers. An error ends it.
type stream = iter.Seq2[*problem.Case, error]

// kindOf is the verdict within an answer: its first word, with all numbers above 2 alike.
func (s *supply) kindOf(c *problem.Case) string {
	answer, _ := s.problem.Answer(c) // a stream has found it
	word, _, _ := strings.Cut(strings.ReplaceAll(answer[:min(len(answer), 12)], "\n", " "), " ")
	switch {
	case word > "2" && word[0] <= '9' || len(word) > 1 && strings.Trim(word, "0123456789") == "":
		return "3"
	case len(word) > 1 && strings.Trim(word, "WL") == "":
		return word[:1]
	}
	return word
}

// offer passes a new case on, and reports whether to go on.
func (s *supply) offer(c *problem.Case, err error, yield func(*problem.Case, error) bool) bool {
	if err == nil && c != nil {
		key := maphash.String(s.seed, c.Text)
		if s.seen[key] {
			return true
		}
		s.seen[key] = true
		_, err = s.problem.Answer(c)
	}
	if err != nil {
		yield(nil, err)
		return false
	}
	return c == nil || yield(c, nil)
}

func (s *supply) filter(cases stream) stream {
	return func(yield func(*problem.Case, error) bool) {
		for c, err := range cases {
			if !s.offer(c, err, yield) {
				return
			}
		}
	}
}

// smallest yields up to count of the simplest cases.
func (s *supply) smallest(count int) stream {
	return s.filter(func(yield func(*problem.Case, error) bool) {
		for c, err := range s.problem.Smallest(10 * count) {
			if count--; count < 0 || !yield(c, err) {
				return
			}
		}
	})
}

// golden yields Fibonacci pairs within a few small cases.
func (s *supply) golden(bases int) stream {
	return s.filter(func(yield func(*problem.Case, error) bool) {
		for range bases {
			base, err := s.problem.Draw(&s.random, 2, 256, 20)
			if errors.Is(err, problem.ErrNoCase) || err != nil && !yield(nil, err) {
				return
			}
			for c, err := range s.problem.Golden(base) {
				if !yield(c, err) {
					return
				}
			}
		}
	})
}

// drawn yields what count random draws give, each with the cases across and beside the nearest border.
func (s *supply) drawn(style problem.Style, room, count int) stream {
	return func(yield func(*problem.Case, error) bool) {
		for range count {
			c, err := s.problem.Draw(&s.random, style, room, 40)
			if errors.Is(err, problem.ErrNoCase) {
				return
			}
			if !s.offer(c, err, yield) {
				return
			}
			kind := s.kindOf(c)
			s.kinds[kind]++
			rare := false
			for _, n := range s.kinds {
				rare = rare || n > 3*s.kinds[kind]
			}
			lost, err := s.problem.AcrossBorder(c)
			if !s.offer(lost, err, yield) {
				return
			}
			if lost != nil {
				c = lost
			}
			if (lost != nil || rare) && len(c.Text) < 1<<16 {
				if beside, err := s.problem.Beside(c, &s.random); !s.offer(beside, err, yield) {
					return
				}
			}
		}
	}
}

// checkMakes returns an error that says why, if read rejects nearly every choice.
func (s *supply) checkMakes() error {
	for _, err := range s.problem.Smallest(2000) {
		return err
	}
	random := s.random
	_, err := s.problem.Draw(&random, problem.Mixed, 1<<20, 5000)
	return err
}
