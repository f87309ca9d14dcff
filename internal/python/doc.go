// Package python is the folder of the language in which users write rules, guesses and problems.
//
//	text -> syntax -> lower -> ir -+-> machine    runs it fast
//	                               +-> symbolic   runs it on variables, which gives linear formulas for a proof
//	                               +-> the checker's own interpreter, in verify/
//
//	library   the built-ins that are written in Python
//	spelling  how Python writes and reads numbers and strings
//	plain     a script's values as Go sees them
//	position  those values as the positions of a game
//	fault     errors at a line of a script
//	migrate   stored Starlark, read as Python
//
// It may import: base, input, formula/expr, formula/law, theory, game, game/ground, game/shape.
package python
