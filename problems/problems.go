// Package problems holds the built-in problem files.
package problems

import (
	"embed"
	"slices"
	"strings"
)

//go:embed *.py
var files embed.FS

var aliases = map[string]string{"hdu-5754": "life-winner-bo"}

var founding = []string{"circle-vs-triangle", "life-winner-bo"}

// Names returns the name of each problem, the two founding ones first.
func Names() []string {
	names := slices.Clone(founding)
	entries, _ := files.ReadDir(".") // an embedded folder is always there
	for _, entry := range entries {
		if name := strings.TrimSuffix(entry.Name(), ".py"); !slices.Contains(founding, name) {
			names = append(names, name)
		}
	}
	return names
}

// Source returns the file of a problem.
func Source(name string) (source string, ok bool) {
	name = strings.ToLower(name)
	if aliases[name] != "" {
		name = aliases[name]
	}
	data, err := files.ReadFile(name + ".py")
	return string(data), err == nil
}
