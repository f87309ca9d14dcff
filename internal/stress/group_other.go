//go:build !unix

package stress

import "os/exec"

func ownGroup(*exec.Cmd) {}

// endGroup ends the program alone, since there are no process groups here. It fails only if that has already ended.
func endGroup(cmd *exec.Cmd) { _ = cmd.Process.Kill() }
