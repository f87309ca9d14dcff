package web

import (
	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/input/text"
)

// A problem is the body of an error.
type problem struct {
	Error string `json:"error"` // in the words of the command
	Code  string `json:"code"`
	Field string `json:"field,omitempty"` // the part of the request at fault, if that is known
	Line  int    `json:"line,omitempty"`  // in that field
	Parts []part `json:"parts"`
}

// A part is a stretch of a message, from which the page makes its own words: text, or the mention of a field.
type part struct {
	Text  string `json:"text,omitempty"`
	Field string `json:"field,omitempty"`
	Value string `json:"value,omitempty"` // that the message suggests for the field
	Line  int    `json:"line,omitempty"`  // of the field, which is at fault
}

func failure(status int, err error) response {
	d := lastmove.Diagnose(err)
	p := problem{diagnostic.InFlags(err), d.Code, d.Option, d.Line, partsOf(err)}
	body, _ := jsonReply(p, nil) // it can be encoded
	return response{status, body}
}

func partsOf(err error) (parts []part) {
	for _, p := range diagnostic.Parts(err) {
		switch {
		case p.Span != nil && p.Span.Option != "": // such a field has one line
			parts = append(parts, part{Field: p.Span.Option})
		case p.Span != nil && isFile(p.Span.File):
			parts = append(parts, part{Field: p.Span.File, Line: p.Span.Line})
		case p.Span != nil:
			parts = append(parts, part{Text: p.Span.File})
		case diagnostic.IsPlaceholder(p.Value):
			parts = append(parts, part{Field: p.Option})
		case p != diagnostic.Part{}:
			parts = append(parts, part{Text: text.Abridge(p.Text, longestNote), Field: p.Option, Value: p.Value})
		}
	}
	return parts
}

// isFile reports whether a key of a request holds the text of a file. The key is then the file's name.
func isFile(key string) bool {
	return key == "script" || key == "map" || key == "graph" || key == "values"
}
