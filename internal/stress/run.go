// Package stress finds and shrinks an input that breaks a user's program, and makes test data.
package stress

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"
)

// A Program is a user's solution.
type Program struct {
	Command   []string // run as it is, with no shell
	TimeLimit time.Duration
}

// An execution is what one run did.
type execution struct {
	stdout, stderr string
	crash          string // how it ended, if not with status 0
	late           bool
	flooded        bool
}

// drain is how long output may still arrive, once everything that the run started is ended.
const drain = 200 * time.Millisecond

// run feeds the program an input and keeps up to room bytes of its output. It ends the program's whole
// process group, and nothing else. An error means that the program could not start, or that ctx ended.
func (p Program) run(ctx context.Context, input string, room int) (e execution, err error) {
	// Our own pipes, because exec's would keep Wait waiting for a child that is left behind.
	var ours, theirs [3]*os.File
	for i := range ours {
		if ours[i], theirs[i], err = os.Pipe(); err != nil {
			return e, err
		}
		if i == 0 {
			ours[i], theirs[i] = theirs[i], ours[i]
		}
		defer ours[i].Close()
		defer theirs[i].Close()
	}
	cmd := exec.Command(p.Command[0], p.Command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = theirs[0], theirs[1], theirs[2]
	ownGroup(cmd)
	if err := cmd.Start(); err != nil {
		return e, fmt.Errorf("cannot start the program: %w; give it after --, as in -- ./a.out or -- python3 solution.py", err)
	}
	for _, f := range theirs {
		f.Close()
	}
	go func() {
		_, _ = io.WriteString(ours[0], input) // a program may stop reading whenever it likes
		ours[0].Close()
	}()
	flood, exited, stdout, stderr := make(chan struct{}), make(chan error, 1), make(chan string, 1), make(chan string, 1)
	go func() {
		data, _ := io.ReadAll(io.LimitReader(ours[1], int64(room)+1))
		if stdout <- string(data); len(data) > room {
			close(flood)
		}
	}()
	go func() {
		data, _ := io.ReadAll(io.LimitReader(ours[2], 2048))
		_, _ = io.Copy(io.Discard, ours[2])
		stderr <- string(data)
	}()
	go func() { exited <- cmd.Wait() }()
	limit := time.NewTimer(p.TimeLimit)
	defer limit.Stop()
	ended := false
	select {
	case failure := <-exited:
		if ended = true; failure != nil {
			e.crash = failure.Error()
		}
	case <-limit.C:
		e.late = true
	case <-flood:
	case <-ctx.Done():
		err = ctx.Err()
	}
	if endGroup(cmd); !ended {
		<-exited
	}
	closing := time.AfterFunc(drain, func() { ours[1].Close(); ours[2].Close() })
	defer closing.Stop()
	e.stdout, e.stderr = <-stdout, <-stderr
	e.flooded = len(e.stdout) > room
	return e, err
}
