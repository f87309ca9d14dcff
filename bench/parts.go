package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"example.test/lastmove.git/problems"
)

var python = sync.OnceValue(func() string {
	if exec.Command("/usr/bin/python3", "-c", "import scipy").Run() == nil {
		return "/usr/bin/python3"
	}
	return "python3"
})

func countTrail(step, path string) []string {
	return []string{"table", "trail", "--map", path, "--step", step, "--format", "counts"}
}

func boardRace(step, name string) race {
	peers := []peer{{"LEMON", []string{program("matching"), "lemon", step}}}
	if step != "king" {
		peers = append([]peer{{"BTF", []string{program("matching"), "btf", step}}, {"SciPy", []string{python(), "bench/peers/matching_scipy.py", step}}}, peers...)
	}
	path := inputFile(name)
	return newRace(step+" "+filepath.Base(name), path, peers, countTrail(step, path)...)
}

func boards(step, families string) {
	heading("Trails on 1000x1000, " + step + " steps")
	var races []race
	for family := range strings.FieldsSeq(families) {
		for seed := 1; seed <= *seeds; seed++ {
			if seed > 1 && strings.Contains("empty serpentine aztec", family) { // the same board, with the same weight in the mean
				races = append(races, races[len(races)-1])
			} else if races = append(races, boardRace(step, fmt.Sprint(family, " 1000 ", seed))); *verbose {
				races[len(races)-1].print()
			}
		}
	}
	summarise(races)
}

func hardBoards() {
	heading("Boards chosen to hurt")
	for _, job := range [][2]string{
		{"wazir", "empty 999 1"}, {"wazir", "spiral 1000 1"}, {"wazir", "farpair 1000 1"}, {"wazir", "islands 1000 1"}, {"knight", "empty 999 1"},
		{"king", "empty 999 1"}, {"king", "random1 1000 1"}, {"king", "random1 1000 2"}, {"king", "dark 1000 1"}, {"king", "spiral 1000 1"}, {"king", "islands 1000 1"},
	} {
		boardRace(job[0], job[1]).print()
	}
}

func realMaps() {
	paths, _ := filepath.Glob("../shared/data/maps/*.map") // the pattern is valid
	if len(paths) == 0 {
		fmt.Println("\nReal maps: skipped, since ../shared/data/maps is not there.")
		return
	}
	heading("Real maps")
	for _, path := range paths {
		boardRace("wazir", "map "+path).print()
	}
}

func growth() {
	fmt.Printf("\n%-42s %12s %12s %8s %14s\n", "From 1000x1000 to 3162x3162, three seeds", "small", "large", "growth", "bytes a cell")
	for _, job := range [][2]string{{"wazir", "random5"}, {"wazir", "random20"}, {"wazir", "maze"}, {"knight", "random20"}, {"king", "random5"}, {"king", "random20"}, {"king", "maze"}} {
		var sums [2]measurement
		for seed := 1; seed <= *seeds; seed++ {
			for i, side := range []int{1000, 3162} {
				m := ours(countTrail(job[0], inputFile(fmt.Sprint(job[1], " ", side, " ", seed)))...)
				sums[i].time, sums[i].bytes = sums[i].time+m.time/time.Duration(*seeds), max(sums[i].bytes, m.bytes)
			}
		}
		fmt.Printf("  %-40s %12s %12s %7.1fx %14.1f\n", job[0]+" "+job[1], sums[0], sums[1], sums[1].time.Seconds()/sums[0].time.Seconds(), float64(sums[1].bytes)/3162/3162)
	}
}

func graphs() {
	heading("Graph files of 10^6 vertices")
	var races []race
	var checks []string
	for _, family := range []string{"sparse", "bipartite", "mesh", "star", "path"} {
		path := inputFile("graph " + family)
		game := []string{"trail", "--graph", path, "--header", "yes"}
		races = append(races, newRace(family, path, []peer{{"LEMON", []string{program("graph_lemon")}}}, append([]string{"table", "--format", "counts"}, game...)...))
		races[len(races)-1].print()
		// To refuse a start, the command has to read the graph and build it, and no more.
		reading := measure(patience, "", "sh", "-c", `"$@" 2>/dev/null || echo refused`, "sh", program("lastmove"), "solve", "trail", "--graph", path, "--start", "0")
		build(append([]string{program("lastmove"), "solve", "--certificate", program("proof")}, game...)...)
		verifying := ours("verify", program("proof"))
		checks = append(checks, fmt.Sprintf("  verify %-33s %12s, which is %.1f times the %s of reading", family, verifying, verifying.time.Seconds()/reading.time.Seconds(), reading))
	}
	summarise(races)
	fmt.Println(strings.Join(checks, "\n"))
}

func tables() {
	heading("Tables, against plain_table")
	table := func(piece, value, piles string) []string {
		return []string{"table", piece, "--piles", piles, "--value", value, "--format", "counts"}
	}
	for _, job := range [][3]string{{"king", "outcome", "20000"}, {"knight", "outcome", "20000"}, {"queen", "outcome", "20000"}, {"queen", "grundy", "2000"}} {
		piles := job[2] + "," + job[2]
		r := newRace(strings.Join(job[:], " "), "", []peer{{"plain", []string{program("plain_table"), job[0], job[1], job[2]}}}, table(job[0], job[1], piles)...)
		if r.print(); job[0] == "queen" {
			unnamed := ours(table("queen knight", job[1], piles)...)
			fmt.Printf("  %-40s %12s, which is %.1f times the queen's\n", "queen knight "+job[1], unnamed, unnamed.time.Seconds()/r.all.time.Seconds())
		}
	}
	threePiles, plain := ours(table("nim 1,1,1*", "outcome", "299,299,299")...), measure(patience, "", program("plain_table"), "queen", "outcome", "5195")
	fmt.Printf("  %-40s %12s, against %s for as many queen positions\n", "three piles of 299", threePiles, plain)
}

func fullProblems() {
	fmt.Printf("\n%-42s %12s %12s\n", "judge at the limits", "time", "memory")
	for _, name := range problems.Names() {
		var worst measurement
		for _, style := range []string{"top", "near"} {
			m := ours("judge", name, inputFile("problem "+name+" "+style))
			worst.time, worst.bytes = max(worst.time, m.time), max(worst.bytes, m.bytes)
		}
		fmt.Printf("  %-40s %12s %9d MB\n", name, worst, worst.bytes/1e6)
	}
	m := ours("judge", "cf-786a", inputFile("berzerk"))
	fmt.Printf("  %-40s %12s %9d MB\n", "cf-786a with half of all lengths", m, m.bytes/1e6)
}
