package printer_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/printer"
)

func TestAUsersTextCannotChangeAProgram(t *testing.T) {
	names := []string{
		"coding=x.py", "-*- coding: utf-16 -*-", `ends in \`, `ends in \ `, "ends in ??/", "ends in ???/", "+build ignore",
		"a\nb", "a\rb", "a\fb", "a\u2028b", "a\x00b", "a\xffb", "a\ufeffb", "a\u202eb", "*/ a", "\n//go:build ignore", "硬币",
	}
	rule := &expr.Rule{Measure: "outcome", Piles: []string{"x"}, Value: expr.LostIf(expr.OnLine(1, 0, 0))}
	statement := &printer.Statement{Rule: rule, Lines: names}
	for language, mark := range map[string]string{"python": "# ", "cpp": "// ", "go": "//"} {
		plain := *statement
		plain.Lines = nil
		want, _ := plain.Emit(language, "a game")
		for _, name := range names {
			program, err := statement.Emit(language, name)
			if err != nil || withoutLines(program, mark) != withoutLines(want, mark) {
				t.Fatalf("%s, %q: got %v\n%s", language, name, err, program)
			}
			isOdd := func(c rune) bool { return c > '~' || c < ' ' && c != '\n' && c != '\t' }
			if strings.ContainsFunc(program, isOdd) || strings.Contains(program, "//go:build ignore\n\n") {
				t.Errorf("%s, %q: got\n%s", language, name, program)
			}
		}
	}

	for _, c := range []struct{ language, file, title, tool, command string }{
		{"python", "a.py", "coding=x.py", "python3", "python3 a.py"},
		{"cpp", "a.cpp", "ends in ??/", "g++", "g++ -std=c++14 -Werror=comment -Werror=trigraphs a.cpp && ./a.out"},
		{"go", "a.go", "+build ignore", "go", "go mod init a 2>/dev/null && go run ."},
	} {
		t.Run(c.language, func(t *testing.T) {
			for _, tool := range []string{"sh", c.tool} {
				if _, err := exec.LookPath(tool); err != nil {
					t.Skip(tool + " is not installed")
				}
			}
			program, _ := statement.Emit(c.language, c.title)
			cmd := exec.Command("sh", "-c", c.command)
			cmd.Dir, cmd.Stdin = t.TempDir(), strings.NewReader("0\n1\n")
			if err := os.WriteFile(filepath.Join(cmd.Dir, c.file), []byte(program), 0o666); err != nil {
				t.Fatal(err)
			}
			if output, err := cmd.CombinedOutput(); string(output) != "L\nW\n" {
				t.Errorf("got %v, %s", err, output)
			}
		})
	}
}

func withoutLines(program, start string) (rest string) {
	for line := range strings.Lines(program) {
		if !strings.HasPrefix(line, start) {
			rest += line
		}
	}
	return rest
}
