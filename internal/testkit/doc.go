// Package testkit is the folder of what only tests use.
//
//	brute        the one brute force, which shares nothing with a solver or the checker
//	conformance  the suite that every family passes, under every method
//	pythontest   the tests of the language, of which CPython is the judge
//
// It may import: base/budget, input/text, python, certificate, game, engine/catalog, lastmove.
package testkit
