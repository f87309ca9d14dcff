package lawsearch

import (
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
)

// gather fills the table with the inputs that first shape a law.
func (s *search) gather() {
	s.work = "finding the values of small inputs"
	if listed := s.known.oracle.Listed(); listed != nil {
		s.gatherListed(listed)
	} else {
		s.gatherSmall()
		s.askInOtherOrders()
	}
	s.frontier = s.frontierOf(s.known.rows)
}

// gatherSmall asks about the small boxes. Where the statement allows few inputs, it draws more from each box,
// and at need goes on to some larger ones.
func (s *search) gatherSmall() {
	const plenty, enough, longest, widest = 1200, 150, 16, 100
	isSmall := func(b box) bool { return b.isSmall }
	s.lanes, s.rowsPerBox = newLanes(s.space), usualRowsPerBox
	s.explore(s.shaping, nil, isSmall)
	if len(s.known.rows) < plenty {
		s.rowsPerBox *= 4
		s.restartLanes()
		s.explore(s.shaping/2, nil, isSmall)
	}
	s.explore(s.shaping/2, nil, func(b box) bool {
		return len(s.known.rows) < enough && b.longest <= longest && b.high-b.low <= widest
	})
}

func (s *search) restartLanes() {
	for _, l := range s.lanes {
		l.next, l.parents = 0, nil
	}
}

// gatherListed asks about the smaller inputs of a printed table, and keeps the rest in reserve.
func (s *search) gatherListed(listed []law.Input) {
	const mostShaping, batches = 8000, 3
	listed = slices.Clone(listed)
	slices.SortFunc(listed, s.smallerFirst)
	shaping := min(len(listed)/3, mostShaping)
	allowance := s.asking
	for _, in := range listed[:shaping] {
		s.ask(s.known, in, &allowance)
	}
	const mostReserved = 150_000
	rest := listed[shaping:]
	s.random.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	reserved := min(len(rest), mostReserved)
	rest, s.surplus = rest[:reserved], rest[reserved:]
	s.reserve = slices.Collect(slices.Chunk(rest, len(rest)/batches+1))
}

// askInOtherOrders shows whether the order of the items matters.
func (s *search) askInOtherOrders() {
	const shuffles = 200
	allowance := s.shaping / 8
	for range shuffles {
		if len(s.known.rows) == 0 || s.space.Shape == law.Tree || s.space.Shape == law.Grid {
			return
		}
		in := clone(s.known.rows[s.random.IntN(len(s.known.rows))].Input)
		s.random.Shuffle(len(in.Items), func(i, j int) { in.Items[i], in.Items[j] = in.Items[j], in.Items[i] })
		s.ask(s.known, in, &allowance)
	}
}

// explore follows the lanes, always the one that has cost least, with equal shares of an effort. The trial may be nil.
func (s *search) explore(effort budget.Effort, t *trial, mayEnter func(box) bool) {
	live := slices.Clone(s.lanes)
	for _, l := range live {
		l.spent = 0
	}
	for len(live) > 0 && s.err == nil && (t == nil || !t.isRefuted) {
		l := slices.MinFunc(live, func(a, b *lane) int { return int(min(max(a.spent-b.spent, -1), 1)) })
		isLive := l.next < len(l.boxes) && mayEnter(l.boxes[l.next])
		if isLive {
			allowance := effort/budget.Effort(len(live)) - l.spent
			v := visit{search: s, trial: t, lane: l, allowance: allowance, classes: map[int64]int{}}
			v.drawer = drawer{s.random, l.boxes[l.next], s.space.Shape}
			v.run()
			l.spent += allowance - v.allowance
			isLive = !v.isOver
		}
		if isLive {
			l.next++
		} else {
			effort -= l.spent
			live = slices.DeleteFunc(live, func(other *lane) bool { return other == l })
		}
	}
}

// A tally counts how often the statement allowed the inputs of one style.
type tally struct{ asked, allowed int }

// A visit asks about the inputs of one box.
type visit struct {
	*search
	drawer    drawer
	trial     *trial // may be nil
	lane      *lane
	allowance budget.Effort
	kept      budget.Effort // of the allowance, for the boxes further on
	allowed   []Row
	classes   map[int64]int // of the values so far
	isOver    bool
}

const usualRowsPerBox = 48

func (v *visit) run() {
	if v.trial == nil {
		for in := range v.drawer.all {
			if v.offer(in); v.isOver {
				return
			}
		}
	} else {
		clear(v.trial.cases)
		if v.drawer.isSmall {
			v.kept = v.allowance - v.allowance/16
		} else if !v.trial.needsMore {
			v.kept = v.allowance / 2
		}
	}
	mostTries, hopeless := 12*v.rowsPerBox, 4*usualRowsPerBox
	wanted := len(v.allowed) + v.rowsPerBox
	for tries := 0; tries < mostTries && len(v.allowed) < wanted && v.goesOn(); tries++ {
		if tries == hopeless && len(v.allowed) == 0 {
			break
		}
		v.offerAnother()
	}
	v.seekRareValues()
	v.keepParents()
}

// goesOn reports whether to ask about more inputs of the box. Where they are costly, a few must do.
func (v *visit) goesOn() bool {
	const few = 10
	return !v.isOver && (len(v.allowed) < few || v.allowance > v.kept)
}

// offer asks about an input, and reports whether it was fresh and whether it is allowed.
func (v *visit) offer(in law.Input) (isFresh, isAllowed bool) {
	v.progress(1000)
	if v.known.has(in) {
		return false, false
	}
	answer := v.ask(v.known, in, &v.allowance)
	if answer.IsKnown {
		row := v.known.rows[len(v.known.rows)-1]
		v.allowed = append(v.allowed, row)
		v.classes[v.classOf(row.Value)]++
		v.trial.judge(row)
	}
	v.isOver = answer.IsBeyond || v.trial != nil && v.trial.isRefuted
	return true, answer.IsKnown
}

// offerAnother draws an input, or grows one from a parent. In a trial, half are moved towards the guess's rare cases.
func (v *visit) offerAnother() {
	if parents := v.lane.parents; len(parents) > 0 && v.random.IntN(3) == 0 {
		parent := parents[v.random.IntN(len(parents))]
		if len(v.allowed) > 0 && v.random.IntN(2) == 0 {
			parent = v.allowed[v.random.IntN(len(v.allowed))].Input
		}
		if in := v.drawer.grown(parent); v.drawer.fits(in) {
			v.offer(in)
		}
		return
	}
	style := v.chooseStyle()
	in := v.drawer.draw(style)
	isFresh, isAllowed := v.offer(in)
	if isFresh {
		v.styles[style].asked++
	}
	if isAllowed {
		v.styles[style].allowed++
	}
	if isAllowed && v.trial != nil && !v.isOver {
		v.offer(v.trial.rarestNear(in, v.drawer))
	}
}

// chooseStyle favours those that the statement allows.
func (s *search) chooseStyle() int {
	for {
		style := s.random.IntN(styleCount)
		if t := s.styles[style]; s.random.IntN(t.asked+1) <= t.allowed+t.asked/64 {
			return style
		}
	}
}

// classOf groups values: each outcome by itself, and numbers by their sign.
func (s *search) classOf(value int64) int64 {
	if s.isOfOutcomes() {
		return value
	}
	return min(max(value, -1), 1)
}

// seekRareValues looks around the box's inputs while it has few losses or few wins.
func (v *visit) seekRareValues() {
	const enough, mostAsked = usualRowsPerBox / 4, 3 * usualRowsPerBox
	isRare := func(outcome int64) bool { return v.classes[outcome] < enough }
	limit := len(v.allowed) + mostAsked
	for range usualRowsPerBox / 2 {
		if !v.isOfOutcomes() || len(v.allowed) == 0 || !isRare(expr.Lost) && !isRare(expr.Won) {
			return
		}
		for in := range v.drawer.neighbours(v.allowed[v.random.IntN(len(v.allowed))].Input) {
			if !v.goesOn() || len(v.allowed) >= limit {
				return
			}
			if _, isAllowed := v.offer(in); isAllowed && isRare(v.allowed[len(v.allowed)-1].Value) {
				break
			}
		}
	}
}

// keepParents leaves the next box some inputs to grow, those with the rarest values first.
func (v *visit) keepParents() {
	const most = 12
	if len(v.allowed) == 0 {
		return
	}
	v.random.Shuffle(len(v.allowed), func(i, j int) { v.allowed[i], v.allowed[j] = v.allowed[j], v.allowed[i] })
	slices.SortStableFunc(v.allowed, func(a, b Row) int {
		return v.classes[v.classOf(a.Value)] - v.classes[v.classOf(b.Value)]
	})
	v.lane.parents = nil
	for _, row := range v.allowed[:min(len(v.allowed), most)] {
		v.lane.parents = append(v.lane.parents, row.Input)
	}
}
