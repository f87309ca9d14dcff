//go:build unix

package main

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestInterrupt(t *testing.T) {
	folder := t.TempDir()
	for _, args := range []string{"table queen --piles 9000,9000 --value grundy -o t.csv", "serve"} {
		var stderr bytes.Buffer
		cmd := exec.CommandContext(t.Context(), "lastmove", strings.Fields(args)...)
		cmd.Dir, cmd.Stderr = folder, &stderr
		stdout, _ := cmd.StdoutPipe() // the command has not started
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		if args == "serve" {
			if line, _ := bufio.NewReader(stdout).ReadString('\n'); !strings.HasPrefix(line, "http://127.0.0.1:") {
				t.Errorf("serve began with %q", line)
			}
		} else {
			for entries, _ := os.ReadDir(folder); len(entries) == 0; entries, _ = os.ReadDir(folder) {
				time.Sleep(10 * time.Millisecond)
			}
			time.Sleep(100 * time.Millisecond)
		}
		_ = cmd.Process.Signal(os.Interrupt) // if it has ended, its status says so
		_ = cmd.Wait()
		if left, _ := filepath.Glob(filepath.Join(folder, "*")); cmd.ProcessState.ExitCode() != 130 || !strings.HasPrefix(stderr.String(), "interrupted while") || len(left) > 0 {
			t.Errorf("%s: %v, leaving %v: %s", args, cmd.ProcessState, left, &stderr)
		}
	}
}

func TestFullDiskAndClosedPipe(t *testing.T) {
	for command, want := range map[string]string{
		"lastmove table king --piles 3000,3000 --list L | head -1": "0,0\n",
		// The limit on a file's size stands in for a full disk. The old file must survive.
		"echo old > t.csv; (trap '' XFSZ; ulimit -f 8; lastmove table king --piles 300,300 -o t.csv); echo $? $(ls -A) $(cat t.csv)": "t.csv: cannot write it: file too large\n2 t.csv old\n",
	} {
		if got, _ := shell(t, t.TempDir(), command); got != want {
			t.Errorf("%s: got %q, want %q", command, got, want)
		}
	}
}
