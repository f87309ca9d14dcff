package expr

import (
	"fmt"
	"reflect"
)

// This file builds the trees that have a name of their own, such as "an odd power of two", and tells them again.

func isNumber(e *Expr, n int64) bool { return e.Op == Number && e.N == n }

func leaves(a *Expr, modulus, remainder int64) *Expr {
	return Of(Equal, Of(Remainder, a, Int(modulus)), Int(remainder))
}

func inBinary(op Op, a *Expr) *Expr { return &Expr{Op: op, Args: []*Expr{a}, Name: "base 2"} }

// IsOddPowerOfTwo returns the condition that a is 2, 8, 32 or so on.
func IsOddPowerOfTwo(a *Expr) *Expr { return Of(And, inBinary(IsPlace, a), leaves(a, 3, 2)) }

// IsPowerOfFour returns the condition that a is 1, 4, 16 or so on.
func IsPowerOfFour(a *Expr) *Expr { return Of(And, inBinary(IsPlace, a), leaves(a, 3, 1)) }

// IsTriangular returns the condition that a is 0, 1, 3, 6 or so on. It is meant for no negative a.
func IsTriangular(a *Expr) *Expr { return Of(IsSquare, Of(Add, Of(Multiply, Int(8), a), Int(1))) }

// HasOddTwos returns the condition that 2 divides a an odd number of times, in a form that proofs cover.
func HasOddTwos(a *Expr) *Expr { return leaves(inBinary(LowestPlace, a), 3, 2) }

// OddPart returns a without its factors of 2.
func OddPart(a *Expr) *Expr { return Of(Divide, a, inBinary(LowestPlace, a)) }

// ArgumentOf returns the a for which an idiom, such as OddPart, gives e; or nil.
func ArgumentOf(e *Expr, idiom func(a *Expr) *Expr) *Expr {
	hole := Var("")
	var find func(shape, e *Expr) *Expr
	find = func(shape, e *Expr) *Expr {
		if shape == hole {
			return e
		}
		for i, arg := range shape.Args {
			if shape.Op != e.Op || i >= len(e.Args) {
				break
			}
			if found := find(arg, e.Args[i]); found != nil {
				return found
			}
		}
		return nil
	}
	if a := find(idiom(hole), e); a != nil && reflect.DeepEqual(idiom(a), e) {
		return a
	}
	return nil
}

// namedClaim writes that an idiom holds or fails. It returns "" for any other condition.
func (w *writer) namedClaim(e *Expr, holds bool) string {
	is, parity := "is", 1
	if !holds {
		is, parity = "is not", 0
	}
	if a := ArgumentOf(e, IsOddPowerOfTwo); a != nil {
		w.note("the odd powers of two are 2, 8, 32 and so on")
		return fmt.Sprintf("%s %s an odd power of two", w.operand(a), is)
	}
	if a := ArgumentOf(e, IsPowerOfFour); a != nil {
		return fmt.Sprintf("%s %s a power of four", w.operand(a), is)
	}
	if a := ArgumentOf(e, IsTriangular); a != nil && !w.least.MayBeNegative(a) {
		return fmt.Sprintf("%s %s a triangular number", w.operand(a), is)
	}
	if a := ArgumentOf(e, HasOddTwos); a != nil {
		return w.number(Of(TrailingZeros, a)).text + " is " + parities[parity]
	}
	if a, remainder := parityOf(e); a != nil {
		return w.operand(a) + " is " + parities[remainder^parity^1]
	}
	if e.Op == And && holds {
		return sameParities(e.Args)
	}
	return ""
}

// parityOf returns a and r for a condition that means a % 2 = r. For any other, a is nil.
func parityOf(e *Expr) (a *Expr, remainder int) {
	if e.Op != Equal && e.Op != Unequal || e.Args[0].Op != Remainder || !isNumber(e.Args[0].Args[1], 2) {
		return nil, 0
	}
	switch isEqual := e.Op == Equal; {
	case isNumber(e.Args[1], 0) && isEqual, isNumber(e.Args[1], 1) && !isEqual:
		return e.Args[0].Args[0], 0
	case isNumber(e.Args[1], 0), isNumber(e.Args[1], 1):
		return e.Args[0].Args[0], 1
	}
	return nil, 0
}

// sameParities writes conditions that all say "even", or all "odd", of a variable. It returns "" for any others.
func sameParities(conditions []*Expr) string {
	var names []string
	var shared int
	for i, condition := range conditions {
		a, remainder := parityOf(condition)
		if a == nil || a.Op != Variable || len(variable(a.Name)) != 1 || i > 0 && remainder != shared {
			return ""
		}
		names, shared = append(names, a.Name), remainder
	}
	switch len(names) {
	case 0, 1:
		return ""
	case 2:
		return list(names, "and") + " are both " + parities[shared]
	}
	return list(names, "and") + " are all " + parities[shared]
}
