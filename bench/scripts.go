package main

import "fmt"

// scripts races the seven games of bench/games against the search that a contestant would write in Python.
func scripts() {
	heading("Scripts, against plain_search.py")
	var races []race
	for _, job := range []struct{ name, asked, position string }{
		{"squares", "grundy", "(50000,)"},
		{"divide", "grundy", "(3000,)"},
		{"chomp", "outcome", "(10,) * 8"},
		{"cram", "outcome", "empty(5, 5)"},
		{"domineering", "outcome", "empty(5, 6)"},
		{"toads", "outcome", `"TTTTT......FFFFF"`},
		{"coins", "score", "(0, 1000)"},
	} {
		path := "bench/games/" + job.name + ".py"
		args := []string{"solve", path, "--position", job.position, "--json"}
		if job.asked == "grundy" {
			args = append(args, "--grundy")
		}
		plain := peer{"Python", []string{"python3", "bench/peers/plain_search.py", path, job.asked, job.position}}
		r := newRace(job.name, "", []peer{plain}, args...)
		r.name = fmt.Sprintf("%s (%d MB against %d)", job.name, max(r.one.bytes, r.all.bytes)/1e6, r.peer.bytes/1e6)
		r.print()
		races = append(races, r)
	}
	summarise(races)
}
