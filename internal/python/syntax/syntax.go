// Package syntax reads the whole grammar of Python 3.11, and rejects what CPython would not compile.
//
//	source.go  scanner.go  numbers.go        the text, and its tokens
//	parser.go  statements.go  compound.go    the grammar of statements
//	patterns.go  parameters.go
//	expressions.go  atoms.go  strings.go     the grammar of expressions
//	tree.go  walk.go                         the nodes
//	scopes.go  resolver.go  placement.go     which variable each name means, and what may stand where
package syntax

import (
	"fmt"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/python/fault"
)

// The limits of a text. docs/limits.md states them.
const (
	MaxBytes   = 1 << 20
	maxNesting = 1000   // of brackets, blocks and functions
	maxDepth   = 10_000 // of the tree, in which each link of a chain is one level
	maxDigits  = 100_000
)

// A File is a text that has been parsed and resolved.
type File struct {
	Source string // with \n as its line end, and its code folded to ASCII; the offsets of nodes refer to this
	Body   []Statement
	Scope  *Scope
}

// Parse reads a file. An error is a *fault.Fault.
func Parse(name, source string) (_ *File, err error) {
	defer catch(name, &err)
	p := newParser(tidy(source), 1)
	file := &File{Source: p.source}
	p.run(func() {
		for p.peek().kind != endToken {
			file.Body = append(file.Body, p.statement()...)
		}
	})
	file.Scope = resolve(file.Body, p.deferred)
	return file, nil
}

// ParseExpression reads one expression, as the body of a lambda with these parameters.
func ParseExpression(name, source string, parameters []string) (_ *Function, err error) {
	defer catch(name, &err)
	p := newParser(tidyExpression(source), 1)
	function := &Function{Span: Span{Line: 1}, Name: "<expression>"}
	for _, parameter := range parameters {
		function.Parameters = append(function.Parameters, Parameter{Name: &Name{Span: function.Span, Text: parameter}})
	}
	p.run(func() {
		value := p.commaList(p.namedExpression)
		p.endLine()
		if p.peek().kind != endToken {
			p.unexpected("the end of the expression")
		}
		function.Body = []Statement{&Return{Span: *value.Where(), Value: value}}
	})
	resolve([]Statement{&Do{Span: function.Span, Value: function}}, p.deferred)
	if function.Scope.IsGenerator {
		fail(1, "'yield' outside function")
	}
	return function, nil
}

// A failure is an error at a line. It travels as a panic, which never leaves the package.
type failure struct {
	line  int
	cause error
}

func failuref(line int, format string, args ...any) *failure {
	return &failure{line, fmt.Errorf(format, args...)}
}

func fail(line int, format string, args ...any) { panic(failuref(line, format, args...)) }

func exceed(line int, format string, args ...any) {
	panic(&failure{line, budget.Limitf(format, args...)})
}

// earlier returns the failure on the earlier line. Either may be nil.
func earlier(a, b *failure) *failure {
	if a == nil || b != nil && b.line < a.line {
		return b
	}
	return a
}

// attempt returns the failure that ends some work, or nil.
func attempt(work func()) (failed *failure) {
	defer func() { failed = asFailure(recover()) }()
	work()
	return nil
}

func catch(name string, err *error) {
	if failed := asFailure(recover()); failed != nil {
		*err = fault.At(name, failed.line, failed.cause)
	}
}

func asFailure(recovered any) *failure {
	failed, isFailure := recovered.(*failure)
	if recovered != nil && !isFailure {
		panic(recovered)
	}
	return failed
}
