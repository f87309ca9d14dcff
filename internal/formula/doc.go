// Package formula is the folder of rules for inputs of every size, such as "lost when x % 3 = 0".
//
//	expr       the one language of such rules, and its words
//	pattern    the search for the simplest rule that fits a table of piles
//	law        rules for lists, words, trees and grids: numbers read off the input, in an expr
//	lawsearch  the search for the plainest law that fits an oracle
//	printer    a rule or a law as a program in Python, C++ or Go
//
// It may import: base, input, theory/value.
package formula
