package piece

import (
	"math"

	"example.test/lastmove.git/internal/value"
)

// A scoreFiller fills outcomes with their distances, in O(moves) a cell.
// The best move leads to the least score, so a ride's summary is a running minimum.
type scoreFiller struct {
	*cellRows
	least   []int32   // by line
	windows [][]int32 // by line of a windowed ride: the scores in the window with no lower one after them
}

const noMove = math.MaxInt32

func newScoreFiller(c *cellRows) *scoreFiller {
	s := &scoreFiller{cellRows: c, least: make([]int32, c.lines)}
	if c.hasWindows() {
		s.windows = make([][]int32, c.lines)
	}
	return s
}

func (s *scoreFiller) restart(line int) {
	if s.least[line] = noMove; s.windows != nil {
		s.windows[line] = s.windows[line][:0]
	}
}

func (s *scoreFiller) fill(r *row) error {
	s.begin(r, s.restart)
	for column := range r.numbers {
		if column%checkEvery == checkEvery-1 {
			if err := s.frame.check(s.budget, r, column); err != nil {
				return err
			}
		}
		if s.windows != nil {
			s.slideWindows(column)
		}
		if !r.cells.Has(column) {
			r.numbers[column] = value.Barrier
			s.passBarrier(s.rules.blocks(), s.restart)
			continue
		}
		least := int32(noMove)
		for i := range s.leaps {
			if score := s.leaps[i].at(column); score != value.Barrier {
				least = min(least, score)
			}
		}
		for i := range s.rides {
			least = min(least, s.least[s.rides[i].line])
		}
		score := value.Score(least).Before()
		if least == noMove {
			if score = value.Ended(s.rules.Stuck); r.index == 0 && column == 0 {
				score = value.Ended(s.rules.Goal())
			}
		}
		r.numbers[column] = int32(score)
		for i := range s.rides {
			ride := &s.rides[i]
			if !ride.windowed {
				s.least[ride.line] = min(s.least[ride.line], int32(score))
			}
			ride.next()
		}
	}
	return nil
}

func (s *scoreFiller) slideWindows(column int) {
	for i := range s.rides {
		ride := &s.rides[i]
		if !ride.windowed {
			continue
		}
		window := s.windows[ride.line]
		enters, leaves := s.slide(ride, column)
		if leaves != value.Barrier && window[0] == leaves {
			window = window[1:]
		}
		if enters != value.Barrier {
			for len(window) > 0 && window[len(window)-1] > enters {
				window = window[:len(window)-1]
			}
			if ride.max != endless || len(window) == 0 {
				window = append(window, enters)
			}
		}
		if s.windows[ride.line], s.least[ride.line] = window, noMove; len(window) > 0 {
			s.least[ride.line] = window[0]
		}
	}
}
