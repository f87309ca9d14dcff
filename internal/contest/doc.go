// Package contest is the folder of contest problems, and of users' programs for them.
//
//	problem  runs a problem file: it reads, checks, answers, makes and shrinks inputs
//	stress   finds the smallest input that breaks a program, and makes a suite of tests
//	gen      writes that suite to a folder, or as an ICPC package
//
// It may import: base, input, python, family/script, ui/option, lastmove.
package contest
