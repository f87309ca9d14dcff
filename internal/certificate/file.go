// Package certificate is the format of proofs, and their checker. docs/certificates.md describes both.
//
// The checker imports no solver and derives the legal moves itself. A certificate is untrusted input.
package certificate

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.test/lastmove.git/internal/certificate/law"
)

// Version is the format that this release writes, and the latest that it reads.
const Version = 1

// A File is a claim, the game that it is about, and the evidence.
type File struct {
	Version  int      `json:"version"`
	Outcome  string   `json:"outcome,omitempty"`
	Best     []string `json:"best,omitempty"`
	Grundy   string   `json:"grundy,omitempty"`
	Distance *int     `json:"distance,omitempty"`
	Formula  *Formula `json:"formula,omitempty"`

	Game     Game       `json:"game"`
	Evidence []Evidence `json:"evidence"`
}

// A Formula claims the value of every position: by a law, or else as the theorem in the evidence states it.
type Formula struct {
	Law *law.Law `json:"law,omitempty"`
}

// A Game is the rules, where they are played, and where play stands.
type Game struct {
	Rules  string            `json:"rules"` // piece, trail, token or script
	Moves  []Move            `json:"moves,omitempty"`
	Step   []string          `json:"step,omitempty"`
	Script string            `json:"script,omitempty"`
	For    map[string]string `json:"for,omitempty"`

	Stuck  string `json:"stuck"`
	Misere bool   `json:"misere,omitempty"`
	Jump   bool   `json:"jump,omitempty"`
	End    string `json:"end,omitempty"`

	Position []string `json:"position,omitempty"` // each piece; for a trail, the way that the token has come
	Board    string   `json:"board,omitempty"`
	Map      []string `json:"map,omitempty"`
	Graph    *Graph   `json:"graph,omitempty"`
}

// A Move takes any multiple of Step from Min to Max. With no Max there is no end to them.
type Move struct {
	Step string `json:"step"`
	Min  string `json:"min"`
	Max  string `json:"max,omitempty"`
}

// A Graph numbers its vertices from 0. They have Names, or else are called First, First+1 and so on.
type Graph struct {
	Directed bool     `json:"directed"`
	First    int      `json:"first,omitempty"`
	Names    []string `json:"names,omitempty"`
	Edges    string   `json:"edges"` // for each vertex, where its edges lead, and then a semicolon
}

// Kinds of evidence.
const (
	Matching  = "matching"
	Strategy  = "strategy"
	Distances = "distances"
	Grundy    = "grundy"
	FirstHome = "first-home"
	Theorem   = "theorem"
	Fan       = "fan"
)

// Evidence is one proof. Its Kind says which other fields it uses.
type Evidence struct {
	Kind string `json:"kind"`

	Pairs      string `json:"pairs,omitempty"`
	TutteBerge string `json:"tutte_berge,omitempty"`

	Positions []Entry `json:"positions,omitempty"`

	Value   string   `json:"value,omitempty"` // outcome or grundy
	Theorem string   `json:"theorem,omitempty"`
	Witness []string `json:"witness,omitempty"`
	Fan     law.Fan  `json:"fan,omitempty"`
}

// An Entry is the value of one position.
type Entry struct {
	At      string `json:"at"`
	Outcome string `json:"outcome,omitempty"`
	Grundy  int    `json:"grundy,omitempty"`
	Rank    int    `json:"rank"`
	Reply   int    `json:"reply,omitempty"` // the entry that a winner moves to, counted from 1
}

// ErrFalse matches the error for a certificate that can be read, but does not prove its claim.
var ErrFalse = errors.New("the certificate proves nothing")

// liftLists swaps the long lists of vertices for short marks, since the JSON parser would take
// longer over them than the whole check does.
func liftLists(data []byte) (rest []byte, long map[string]string) {
	long = map[string]string{}
	for _, key := range []string{`"edges":"`, `"pairs":"`, `"tutte_berge":"`} {
		before, after, _ := bytes.Cut(data, []byte(key))
		if end := bytes.IndexByte(after, '"'); end > 1<<12 && bytes.IndexByte(after[:end], '\\') < 0 {
			mark := "lifted " + key[1:4]
			long[mark], rest, data = string(after[:end]), slices.Concat(rest, before, []byte(key+mark)), after[end:]
		}
	}
	if rest == nil {
		return data, long
	}
	return append(rest, data...), long
}

// Parse reads a certificate. An error begins NAME:LINE:.
func Parse(name string, data []byte) (*File, error) {
	var f File
	data, long := liftLists(data)
	err := json.Unmarshal(data, &f)
	lists := []*string{&cmp.Or(f.Game.Graph, &Graph{}).Edges}
	for i := range f.Evidence {
		lists = append(lists, &f.Evidence[i].Pairs, &f.Evidence[i].TutteBerge)
	}
	for _, list := range lists {
		*list = cmp.Or(long[*list], *list)
	}
	line := func(offset int64) int {
		return 1 + bytes.Count(data[:max(0, min(offset, int64(len(data)))-1)], []byte{'\n'})
	}
	var syntax *json.SyntaxError
	var kind *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax) && syntax.Offset >= int64(len(data)):
		return nil, fmt.Errorf("%s:%d: the file ends before the certificate does; is it cut short?", name, line(syntax.Offset))
	case errors.As(err, &syntax):
		return nil, fmt.Errorf("%s:%d: not JSON: %v; give a file that --certificate wrote", name, line(syntax.Offset), err)
	case f.Version > Version:
		return nil, fmt.Errorf("%s:1: the certificate has version %d, and this release reads up to %d; use a newer one", name, f.Version, Version)
	case errors.As(err, &kind):
		return nil, fmt.Errorf("%s:%d: no certificate has a JSON %s at %q; give a file that --certificate wrote", name, line(kind.Offset), kind.Value, kind.Field)
	case err != nil || f.Version < 1:
		return nil, fmt.Errorf("%s:1: it has no version, so it is no certificate; give a file that --certificate wrote", name)
	}
	return &f, nil
}

// Marshal writes a certificate with its claim and game laid out, and one position a line.
func (f *File) Marshal() []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(f) // a File holds nothing that JSON cannot
	// Within a JSON string every quote is escaped, so these patterns match only between values.
	for _, key := range []string{`"game":{`, `"evidence":[`, `{"at":`} {
		laidOut := bytes.ReplaceAll(out.Bytes(), []byte(","+key), []byte(",\n"+key))
		out = *bytes.NewBuffer(laidOut)
	}
	return out.Bytes()
}
