// Package interpreter runs the IR of Python for the checker, by walking its tree.
//
// It shares no code with the fast machine, so that a fault in either shows. A script comes from a certificate,
// which is untrusted: each step, each large value and each level of depth is counted before it is taken.
//
//	api.go  values.go             what the rest of the checker sees
//	statements.go expressions.go  the nodes
//	calls.go  cache.go            functions, generators and caches
//	meter.go  failure.go          the budget, and how a run gives up
//	undo.go                       how each call starts from the globals as the file left them
//	integers.go floats.go powers.go operators.go compare.go   arithmetic and order
//	lists.go table.go dicts.go sets.go ranges.go index.go iterate.go   collections
//	natives.go builtins.go math.go text.go repr.go   the primitives
package interpreter
