package certificate

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"example.test/lastmove.git/internal/base/diagnostic"
)

// Parse reads a certificate. An error begins NAME:LINE:.
func Parse(name string, data []byte) (*File, error) {
	var f File
	data, lifted := liftLists(data)
	err := json.Unmarshal(data, &f)
	f.restoreLists(lifted)

	const remedy = "give a file that {{certificate}} wrote"
	line := func(offset int64) int {
		return 1 + bytes.Count(data[:max(0, min(offset, int64(len(data)))-1)], []byte{'\n'})
	}
	var syntax *json.SyntaxError
	var kind *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax) && syntax.Offset >= int64(len(data)):
		return nil, diagnostic.Linef(name, line(syntax.Offset),
			"the file ends before the certificate does; is it cut short?")
	case errors.As(err, &syntax):
		return nil, diagnostic.Linef(name, line(syntax.Offset), "not JSON: %v; "+remedy, err)
	case f.Version > Version:
		return nil, diagnostic.Linef(name, 1,
			"the certificate has version %d, and this release reads up to %d; use a newer one", f.Version, Version)
	case errors.As(err, &kind):
		return nil, diagnostic.Linef(name, line(kind.Offset),
			"no certificate has a JSON %.40s at %q; "+remedy, kind.Value, kind.Field)
	case err != nil || f.Version < 1:
		return nil, diagnostic.Linef(name, 1, "it has no version, so it is no certificate; "+remedy)
	}
	f.Game.ScoredNeedsMove = f.Version < 3
	f.Game.IsStarlark = f.Version < 4
	return &f, nil
}

// liftLists swaps the long lists of vertices for short marks, since the JSON parser would take
// longer over them than the whole check does.
func liftLists(data []byte) (rest []byte, lifted map[string]string) {
	const long = 1 << 12
	lifted = map[string]string{}
	for _, key := range []string{"edges", "pairs", "tutte_berge"} {
		opening := []byte(`"` + key + `":"`)
		before, after, _ := bytes.Cut(data, opening)
		end := bytes.IndexByte(after, '"')
		if end > long && bytes.IndexByte(after[:end], '\\') < 0 {
			mark := "lifted " + key
			lifted[mark] = string(after[:end])
			rest = slices.Concat(rest, before, opening, []byte(mark))
			data = after[end:]
		}
	}
	if rest == nil {
		return data, nil
	}
	return append(rest, data...), lifted
}

func (f *File) restoreLists(lifted map[string]string) {
	restore := func(list *string) {
		if whole, ok := lifted[*list]; ok {
			*list = whole
		}
	}
	if f.Game.Graph != nil {
		restore(&f.Game.Graph.Edges)
	}
	for i := range f.Evidence {
		restore(&f.Evidence[i].Pairs)
		restore(&f.Evidence[i].TutteBerge)
	}
}

// Marshal writes a certificate with its claim and game laid out, and one position a line.
func (f *File) Marshal() []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(f) // a File holds nothing that JSON cannot
	data := out.Bytes()
	// Within a JSON string every quote is escaped, so these patterns match only between values.
	for _, key := range []string{`"game":{`, `"evidence":[`, `{"at":`} {
		data = bytes.ReplaceAll(data, []byte(","+key), []byte(",\n"+key))
	}
	return data
}
