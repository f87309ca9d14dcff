package machine_test

import (
	"context"
	"errors"
	"testing"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/python/lower"
	"example.test/lastmove.git/internal/python/machine"
	"example.test/lastmove.git/internal/python/plain"
)

func TestEveryPrimitiveIsThere(t *testing.T) {
	for module, members := range ir.Primitives {
		for _, member := range members {
			if member[0] == '_' {
				continue
			}
			imports := ""
			if module != "" {
				imports = "from " + module + " import " + member
			}
			if _, err := judge(t, "callable("+member+")", "", imports); err != nil {
				t.Errorf("%s.%s: %v", module, member, err)
			}
		}
	}
}

// The C library of CPython may be off in the last place, so these are from its module decimal.
func TestFunctionsOfFloatsRoundCorrectly(t *testing.T) {
	for expression, want := range map[string]string{
		"math.log10(11)":       "1.0413926851582251",
		"math.log10(40)":       "1.6020599913279623",
		"math.log(1 + 2**-52)": "2.2204460492503128e-16",
		"math.log(5e-324)":     "-744.4400719213812",
		"math.log2(10)":        "3.321928094887362",
		"math.exp(709.78)":     "1.7928227943945155e+308",
		"math.exp(-740)":       "4.2e-322",
		"math.exp(2**-53)":     "1.0000000000000002",
		"3.0**34":              "1.6677181699666568e+16",
		"10.0**23":             "1e+23",
		"0.1**-7.3":            "19952623.14968878",
		"1000 ** (1 / 3)":      "9.999999999999998",
	} {
		if got, err := judge(t, expression, "", "import math"); err != nil || plain.Repr(got) != want {
			t.Errorf("%s is %s (%v), want %s", expression, plain.Repr(got), err, want)
		}
	}
}

func TestNativesKeepToTheBudget(t *testing.T) {
	const preamble = `
import math
from collections import deque
long, huge, doubled = "a" * 100_000, 7**290_000, ()
for _ in range(60):
    doubled = (doubled, doubled)
`
	for _, expression := range []string{
		`repr(doubled)`, `"%s" % (doubled,)`, `print(*[long] * 10_000)`, `long.join(long)`, `long.replace("a", long)`,
		`long.replace("", long)`, `"a".center(10**12)`, `f"{1:{10**12}}"`, `("{0}" * 10_000).format(long)`,
		`(" a" * 3_000_000).split()`, `list(range(10**8))`, `set(range(10**8))`, `deque([1]) * 10**8`,
		`sorted(range(10**15))`, `sum(range(10**15))`, `max(range(10**15))`, `isinstance(1, doubled)`,
		`math.factorial(10**6)`, `math.comb(10**6, 400_000)`, `math.comb(huge, 5)`, `pow(3, huge, huge + 2)`,
		`int("9" * 1_000_000)`, `str([huge] * 1000)`, `sorted([[long] * 1000 + [i] for i in range(300)] * 300)`,
	} {
		program, err := lower.File("test.py", preamble+expression)
		if err != nil {
			t.Fatal(err)
		}
		ctx, cancel := budget.WithEffort(context.Background(), 10*budget.Millisecond)
		m := machine.New(func(error) {})
		release := m.Watch(budget.New(ctx, 32<<20, 1))
		if err := m.Run(program, nil); !errors.Is(err, budget.ErrLimit) {
			t.Errorf("%s: got %v", expression, err)
		}
		release()
		cancel()
	}
}
