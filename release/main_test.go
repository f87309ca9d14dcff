//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"example.test/lastmove.git/internal/testkit/brute"
)

// answersBothProblems runs setup in an empty folder. It must leave ./lastmove there.
func answersBothProblems(t *testing.T, folder, setup string) {
	cmd := exec.Command("sh", "-ec", setup+`
		echo "2 2 .. .." | ./lastmove judge circle-vs-triangle
		echo "1 3 5 5" | ./lastmove judge life-winner-bo
		./lastmove --version | cut -c1-19`)
	cmd.Dir, cmd.Stderr = folder, os.Stderr
	if got, err := cmd.Output(); err != nil || string(got) != "Bob\nD\nlastmove version v0\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestArchive(t *testing.T) {
	if !brute.Exhaustive() {
		t.Skip("it compiles everything once more, with other flags; set LASTMOVE_EXHAUSTIVE=1")
	}
	folder := t.TempDir()
	if err := release("..", "v0.1.0", folder, []string{runtime.GOOS + "/" + runtime.GOARCH}); err != nil {
		t.Fatal(err)
	}
	answersBothProblems(t, folder, `tar -xzf lastmove-*.tar.gz --strip-components 1
		test -s lastmove.1 -a -s lastmove.pyi -a -s completion/_lastmove -a -s docs/tutorial.md
		test -s licences/go/LICENSE -a -s licences/github.com/spf13/pflag/LICENSE -a -s licences/fonts/GoRegular.txt`)
}

// This installs the last commit, so it runs only in CI.
func TestInstallFromGit(t *testing.T) {
	if os.Getenv("CI") == "" {
		t.Skip("set CI=true to install the last commit")
	}
	root, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("CHECKOUT", root)
	answersBothProblems(t, t.TempDir(), `
		git init -q --bare lastmove.git
		git -C lastmove.git fetch -q --update-shallow "$CHECKOUT" HEAD:refs/heads/main
		git -C lastmove.git symbolic-ref HEAD refs/heads/main
		export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="url.file://$PWD/lastmove.git.insteadOf" GIT_CONFIG_VALUE_0=https://example.test/lastmove
		GOPRIVATE=example.test GOBIN=$PWD go install "example.test/lastmove.git/cmd/lastmove@$(git -C lastmove.git rev-parse main)"`)
}
