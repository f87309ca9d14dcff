package script

import (
	"math"
	"math/big"

	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/python/machine"
	"example.test/lastmove.git/internal/python/plain"
	"example.test/lastmove.git/internal/python/position"
)

// largestNumber returns the size of the largest number that the rules spell out or hold, or that play starts from.
// Rules in Go may hold any.
func (r *Rules) largestNumber(start []game.Pos) (largest float64) {
	if r.native != nil {
		return math.Inf(1)
	}
	held := plain.List{r.game.Moves}
	if r.game.Result != nil {
		held = append(held, r.game.Result)
	}
	for _, p := range start {
		held = append(held, position.Value(p))
	}
	globals := map[string]float64{}
	for name := range r.machine.Program().Globals {
		v, _, _ := r.machine.Global(name) // with an error, it counts for nothing
		globals[name] = r.largestIn(v, 0)
	}
	ir.WalkBody(r.machine.Program().Main.Body, func(node ir.Node) bool {
		largest = max(largest, sizeOf(node, globals))
		return true
	})
	return max(largest, r.largestIn(held, 0))
}

func (r *Rules) largestIn(v plain.Value, depth int) (largest float64) {
	const deepest = 4
	items, _ := plain.Items(v)
	switch v := v.(type) {
	case plain.Set:
		items = v.Items
	case plain.Dict:
		for _, entry := range v {
			items = append(items, entry.Key, entry.Value)
		}
	case *machine.Function:
		_, items, _ = r.machine.Closed(v) // likewise
	}
	for i := 0; i < len(items) && depth < deepest; i++ {
		largest = max(largest, r.largestIn(items[i], depth+1))
	}
	return max(largest, magnitudeOf(v))
}

// sizeOf returns about the size of an expression of constants and globals, such as 2 * 10**6, and else 0.
func sizeOf(node ir.Node, globals map[string]float64) float64 {
	switch n := node.(type) {
	case *ir.Constant:
		return magnitudeOf(n.Value)
	case *ir.Variable:
		return globals[n.Name]
	case *ir.Unary:
		return sizeOf(n.Operand, globals)
	case *ir.Binary:
		left, right := sizeOf(n.Left, globals), sizeOf(n.Right, globals)
		switch {
		case left == 0 || right == 0:
		case n.Operator == ir.Multiply:
			return left * right
		case n.Operator == ir.Power:
			return math.Pow(left, right)
		case n.Operator == ir.ShiftLeft:
			return left * math.Exp2(right)
		}
		return max(left, right)
	}
	return 0
}

// magnitudeOf returns 0 for what is no number.
func magnitudeOf(v plain.Value) float64 {
	size, _ := v.(float64)
	if n, isInt := plain.BigInt(v); isInt {
		size, _ = new(big.Float).SetInt(n).Float64()
	}
	return math.Abs(size)
}
