// Package script runs users' Starlark: rules, guesses and problem files. It solves nothing.
package script

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/text"
)

// MaxSize bounds the bytes of a script.
const MaxSize = 1 << 20

var options = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// A Machine is one Starlark thread under a budget. It reaches no file, network or clock.
type Machine struct {
	thread  *starlark.Thread
	budget  *budget.Budget
	heap    int64 // the size of the heap when the watch began
	stopped atomic.Pointer[error]
}

// NewMachine returns a machine whose print goes to print, if that is not nil.
func NewMachine(print func(line string)) *Machine {
	return &Machine{thread: &starlark.Thread{Print: func(_ *starlark.Thread, line string) {
		if print != nil {
			print(line)
		}
	}}}
}

func heapBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

const running = "running the steps of the script"

// Watch holds the machine to b until release is called. Starlark does not count its memory,
// so a timer looks at the heap. Within another Watch it does nothing.
func (m *Machine) Watch(b *budget.Budget) (release func()) {
	if m.budget != nil {
		return func() {}
	}
	m.budget, m.heap = b, heapBytes()
	m.stopped.Store(nil)
	m.thread.Uncancel()
	var mutex sync.Mutex
	var timer *time.Timer
	released := false
	look := func() {
		mutex.Lock()
		defer mutex.Unlock()
		if released {
			return
		}
		err := b.Context().Err()
		if err == nil && heapBytes()-m.heap > b.Memory() {
			if runtime.GC(); heapBytes()-m.heap > b.Memory()*3/4 {
				err = budget.ErrLimit
			}
		}
		if err != nil {
			m.stopped.Store(&err)
			m.thread.Cancel("stopped")
			return
		}
		timer.Reset(5 * time.Millisecond)
	}
	mutex.Lock()
	defer mutex.Unlock()
	timer = time.AfterFunc(5*time.Millisecond, look)
	return func() {
		mutex.Lock()
		defer mutex.Unlock()
		released, m.budget = true, nil
		timer.Stop()
	}
}

// Exec runs a file, with the built-ins and these globals, and returns the globals that it defines.
func (m *Machine) Exec(name, source string, given starlark.StringDict) (starlark.StringDict, error) {
	if len(source) > MaxSize {
		return nil, budget.Limitf("%s: the script is longer than %d MiB, which is the limit", name, MaxSize>>20)
	}
	file, err := options.Parse(name, source, 0)
	if folded := text.Fold(source); err != nil && folded != source {
		// Strings keep their characters where possible, so fold only a file that does not parse.
		file, err = options.Parse(name, foldCode(source), 0)
	}
	if err != nil {
		return nil, syntaxError(err, source)
	}
	if err := guard(file); err != nil {
		return nil, err
	}
	predeclared := m.builtins()
	for name, v := range given {
		predeclared[name] = v
	}
	program, err := starlark.FileProgram(file, predeclared.Has)
	if err != nil {
		return nil, syntaxError(err, source)
	}
	globals, err := program.Init(m.thread, predeclared)
	return globals, m.explain(err)
}

// foldCode folds the text outside ASCII quotes.
func foldCode(source string) string {
	var out strings.Builder
	for source != "" {
		open := strings.IndexAny(source, `"'#`)
		if open < 0 {
			open = len(source)
		}
		out.WriteString(text.Fold(source[:open]))
		if source = source[open:]; source == "" {
			break
		}
		closer := source[:1]
		if triple := strings.Repeat(closer, 3); closer == "#" {
			closer = "\n"
		} else if strings.HasPrefix(source, triple) {
			closer = triple
		}
		end := len(closer)
		for end < len(source) && !strings.HasPrefix(source[end:], closer) {
			if end++; source[end-1] == '\\' && closer != "\n" {
				end++
			}
		}
		end = min(end+len(closer), len(source))
		out.WriteString(source[:end])
		source = source[end:]
	}
	return out.String()
}

// Call calls a function of the script.
func (m *Machine) Call(f starlark.Value, args ...starlark.Value) (starlark.Value, error) {
	result, err := starlark.Call(m.thread, f, args, nil)
	return result, m.explain(err)
}

func syntaxError(err error, source string) error {
	var parse syntax.Error
	var names resolve.ErrorList
	if errors.As(err, &names) {
		parse = syntax.Error(names[0])
	} else if !errors.As(err, &parse) {
		return err
	}
	hint := ""
	lines := strings.Split(source, "\n")
	switch line := strings.TrimSpace(lines[min(max(int(parse.Pos.Line), 1), len(lines))-1]); {
	case strings.HasPrefix(parse.Msg, "undefined: ") && len(strings.Fields(parse.Msg)[1]) == 1:
		hint = fmt.Sprintf("; if it is a parameter, give it a value with --for %s=3", strings.Fields(parse.Msg)[1])
	case strings.Contains(parse.Msg, "'**'"):
		hint = "; Starlark has no **, so write pow(a, b)"
	case strings.Contains(parse.Msg, "does not associate"):
		hint = "; write a < b and b < c"
	case strings.HasPrefix(line, "import ") || strings.HasPrefix(line, "from "):
		hint = "; a script imports nothing, and isqrt, gcd and pow are built in"
	case strings.Contains(line, "&&") || strings.Contains(line, "||"):
		hint = "; write and, or and not"
	case strings.ContainsAny(line, "“”‘’"):
		hint = "; write straight quotes, not curly ones"
	}
	return fmt.Errorf("%s:%d: %s%s", parse.Pos.Filename(), parse.Pos.Line, parse.Msg, hint)
}

// A Fault is an error at a line of a script.
type Fault struct {
	Place string // FILE:LINE
	Cause error
}

func (f *Fault) Error() string { return f.Place + ": " + f.Cause.Error() }
func (f *Fault) Unwrap() error { return f.Cause }

// explain turns an error of the interpreter into one that begins FILE:LINE:.
func (m *Machine) explain(err error) error {
	if stopped := m.stopped.Load(); stopped != nil && m.budget != nil {
		steps := int64(m.thread.ExecutionSteps())
		if errors.Is(*stopped, context.Canceled) || errors.Is(*stopped, context.DeadlineExceeded) {
			return m.budget.Check(running, steps, 0)
		}
		return m.budget.Grow(m.budget.Left()+1, running, steps)
	}
	if err == nil {
		return nil
	}
	var fault *Fault
	var eval *starlark.EvalError
	if errors.As(err, &fault) {
		return fault // a script that this one called has named the line
	}
	if !errors.As(err, &eval) {
		return err
	}
	cause := eval.Unwrap()
	if cause == nil {
		cause = errors.New(eval.Msg)
	}
	if strings.Contains(eval.Msg, "stack overflow") {
		cause = errors.New("calls are nested more than 100000 deep; look for recursion that never ends")
	}
	for i := range eval.CallStack {
		if at := eval.CallStack.At(i).Pos; at.Line > 0 {
			return &Fault{fmt.Sprintf("%s:%d", at.Filename(), at.Line), cause}
		}
	}
	return cause
}

// At returns a fault at the line that defines f.
func At(f starlark.Value, format string, args ...any) error {
	if f, ok := f.(*starlark.Function); ok {
		return &Fault{fmt.Sprintf("%s:%d", f.Position().Filename(), f.Position().Line), fmt.Errorf(format, args...)}
	}
	return fmt.Errorf(format, args...)
}
