package pythontest

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/python/fault"
	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/python/lower"
	"example.test/lastmove.git/internal/python/machine"
	"example.test/lastmove.git/internal/verify/interpreter"
)

// An evaluator is one of ours.
type evaluator struct {
	name     string
	evaluate func(b *budget.Budget, p *ir.Program, print func(line string)) error
}

var evaluators = []evaluator{
	{"machine", func(b *budget.Budget, p *ir.Program, print func(string)) error {
		m := machine.New(func(note error) { print(note.Error()) })
		defer m.Watch(b)()
		return m.Run(p, nil)
	}},
	{"checker", func(b *budget.Budget, p *ir.Program, print func(string)) error {
		return interpreter.New(b, print).Run(p, nil)
	}},
}

// run reports a panic as an exception that CPython never raises.
func (e evaluator) run(source string) (result Result) {
	defer func() {
		if recovered := recover(); recovered != nil {
			result = Result{Exception: "panic", Message: fmt.Sprintf("%v\n%s", recovered, debug.Stack())}
		}
	}()
	var output strings.Builder
	program, err := lower.File("case.py", source)
	if err == nil {
		err = lower.Check(program, nil, func(string) bool { return false })
	}
	if err == nil {
		b := budget.New(context.Background(), 256<<20, 1)
		err = e.evaluate(b, program, func(line string) { output.WriteString(line + "\n") })
	}
	return resultOf(output.String(), err)
}

func resultOf(output string, err error) Result {
	if err == nil {
		return Result{Output: output}
	}
	result := Result{Output: output, IsRefused: true, Message: err.Error()}
	if at, isFault := errors.AsType[*fault.Fault](err); isFault {
		result.Line, result.Message, err = at.Span.Line, at.Cause.Error(), at.Cause
	}
	if exception, isException := errors.AsType[*fault.Exception](err); isException {
		result.Exception, result.IsRefused = exception.Type, false
	}
	return result
}

// difference says how a result of ours departs from CPython's, or is empty. A refusal is no difference.
func difference(got, want Result) string {
	switch {
	case got.IsAnswer() && !want.IsAnswer():
		return fmt.Sprintf("an answer, where CPython %s", ending(want))
	case got.Exception != "" && (got.Exception != want.Exception || got.Line != want.Line):
		return fmt.Sprintf("it %s, where CPython %s", ending(got), ending(want))
	}
	// A built-in of ours takes an iterator whole, and so may print more before it finds the same error.
	gotLines, wantLines := strings.Split(got.Output, "\n"), strings.Split(want.Output, "\n")
	for i := range min(len(gotLines), len(wantLines)) - 1 {
		if gotLines[i] != wantLines[i] {
			return fmt.Sprintf("line %d of the output is\n\t%s\nand in CPython\n\t%s", i+1, gotLines[i], wantLines[i])
		}
	}
	if got.IsAnswer() && got.Output != want.Output || got.Exception != "" && len(gotLines) < len(wantLines) {
		return fmt.Sprintf("it prints %d lines, and CPython %d", len(gotLines)-1, len(wantLines)-1)
	}
	return ""
}

func ending(r Result) string {
	switch {
	case r.IsRefused:
		return fmt.Sprintf("is stopped at line %d (%s)", r.Line, r.Message)
	case r.Exception != "":
		return fmt.Sprintf("raises %s at line %d (%s)", r.Exception, r.Line, r.Message)
	}
	return "runs to the end"
}
