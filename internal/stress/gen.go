package stress

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/problem"
)

// A File is one test.
type File struct {
	About         string
	Input, Output string
	Cases         []*problem.Case // nil for a sample
}

// A recipe says how to fill a file.
type recipe struct {
	about string
	cases func(s *supply, count int) stream
}

func drawing(about string, style problem.Style, room int) recipe {
	return recipe{about, func(s *supply, count int) stream { return s.drawn(style, room, count) }}
}

// recipes are in the order in which a short set of tests needs them.
var recipes = []recipe{
	{"smallest cases", (*supply).smallest},
	drawing("near full size", problem.NearTop, problem.MaxCase),
	drawing("small cases", 5, 1<<12),
	drawing("full size", problem.Top, problem.MaxCase),
	drawing("mixed sizes", problem.Mixed, 1<<16),
	drawing("values at their limits", problem.Limits, 1<<20),
	{"Fibonacci pairs and other borders", func(s *supply, count int) stream {
		return func(yield func(*problem.Case, error) bool) {
			var golden []*problem.Case
			for c, err := range s.golden(4) {
				if golden = append(golden, c); err != nil {
					yield(nil, err)
					return
				}
			}
			slices.SortFunc(golden, func(a, b *problem.Case) int { return problem.Compare(b, a) }) // the large ones tell most
			for _, c := range golden {
				if !yield(c, nil) {
					return
				}
			}
			s.drawn(problem.Mixed, 1<<12, count)(yield)
		}
	}},
	drawing("medium cases", 30, 1<<16),
	drawing("random cases", problem.Uniform, problem.MaxCase),
}

// Limits of a generated file, unless one case alone is larger.
const (
	usualCases = 200 // if the problem sets no limit
	fileBytes  = 1 << 20
)

// Generate makes so many tests: the samples, and then files of every size with their outcomes in balance.
// The same seed gives the same files.
func Generate(ctx context.Context, p *problem.Problem, seed uint64, count int) (files []File, _ error) {
	defer p.Under(ctx)()
	for i, sample := range p.Samples[:min(len(p.Samples), count)] {
		var output strings.Builder
		if err := p.Judge(fmt.Sprintf("%s, sample %d", p.Name, i+1), strings.NewReader(sample.Input), true, &output); err != nil {
			return nil, err
		}
		if !p.Lenient() && !slices.Equal(strings.Fields(output.String()), strings.Fields(sample.Output)) {
			return nil, fmt.Errorf("%s: sample %d says %q, but answer gives %q; correct one of them", p.Name, i+1, sample.Output, output.String())
		}
		files = append(files, File{About: "sample", Input: sample.Input, Output: output.String()})
	}
	s := newSupply(p, seed)
	if err := s.checkMakes(); err != nil {
		return nil, err
	}
	used := map[string]int{} // how many cases of each kind the files hold
	for turn, barren := 0, 0; len(files) < count; turn++ {
		r := recipes[turn%len(recipes)]
		cases, err := s.fill(r, used)
		if err != nil {
			return nil, err
		}
		if len(cases) == 0 {
			if barren++; barren%len(recipes) == 0 { // the problem has few cases, so they must repeat
				clear(s.seen)
			}
			if barren > 3*len(recipes) {
				return nil, fmt.Errorf("%s: %w often enough for %d files; let read choose values that meet its conditions", p.Name, problem.ErrNoCase, count)
			}
			continue
		}
		output, err := p.Output(cases)
		if err != nil {
			return nil, err
		}
		files, barren = append(files, File{r.about, p.Input(cases), output, cases}), 0
	}
	return files, nil
}

// fill draws more cases than a file holds, and takes each time one of the kind that has been used least.
func (s *supply) fill(r recipe, used map[string]int) (file []*problem.Case, _ error) {
	most := min(cmp.Or(s.problem.MaxCases, usualCases), 10*usualCases)
	pool, drawn, bytes := map[string][]*problem.Case{}, 0, 0
	for c, err := range r.cases(s, 3*most+1) {
		if err != nil {
			return nil, err
		}
		kind := s.kindOf(c)
		pool[kind] = append(pool[kind], c)
		// Large cases are slow to answer, so stop once there is a choice, or no choice is needed.
		needed := most == 1 && len(used) > 1 && used[kind] <= slices.Min(slices.Collect(maps.Values(used)))
		if drawn, bytes = drawn+1, bytes+len(c.Text); needed || drawn > 3*most || bytes > min(3*fileBytes/2, most<<16) {
			break
		}
	}
	for bytes = 0; len(pool) > 0 && len(file) < most && bytes < fileBytes; {
		kind := slices.MinFunc(slices.Sorted(maps.Keys(pool)), func(a, b string) int { return used[a] - used[b] })
		c := pool[kind][0]
		if pool[kind] = pool[kind][1:]; len(pool[kind]) == 0 {
			delete(pool, kind)
		}
		if s.problem.Fit(append(file, c)) {
			file, bytes = append(file, c), bytes+len(c.Text)
			used[kind]++
		}
	}
	for i := range file { // taking turns would let a program guess the answers
		j := s.random.Below(i + 1)
		file[i], file[j] = file[j], file[i]
	}
	return file, nil
}
