package machine

// The methods of str. Package spelling has them all in full; here are short paths that allocate nothing in Go.

import (
	"bytes"

	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/python/spelling"
)

// shortPaths return declined for any call but the usual ones.
var shortPaths = map[string]func(m *Machine, args []value) value{
	"find":       finding(bytes.Index, small(-1)),
	"rfind":      finding(bytes.LastIndex, small(-1)),
	"index":      finding(bytes.Index, declined),
	"rindex":     finding(bytes.LastIndex, declined),
	"count":      countInString,
	"startswith": testingAffix(bytes.HasPrefix),
	"endswith":   testingAffix(bytes.HasSuffix),
	"strip":      stripping(true, true),
	"lstrip":     stripping(true, false),
	"rstrip":     stripping(false, true),
	"replace":    replaceInString,
	"split":      splitString,
}

// keywordsOfStringMethods names the parameters of the few methods that take keywords, format aside.
var keywordsOfStringMethods = map[string][]string{
	"split": {"", "sep", "maxsplit"}, "rsplit": {"", "sep", "maxsplit"}, "splitlines": {"", "keepends"},
}

func init() {
	register(native{name: "str.join", least: 2, most: 2, iterables: 1 << 1, run: joinStrings})
	for _, name := range spelling.Methods() {
		shortPath := shortPaths[name]
		register(native{
			name: "str." + name, least: 1, most: many,
			keywords: keywordsOfStringMethods[name], takesAnyKeywords: name == "format",
			run: func(m *Machine, args []value) value {
				if shortPath != nil {
					if result := shortPath(m, args); result != declined {
						return result
					}
				}
				return m.callSpelling(name, args[0], args[1:])
			},
		})
	}
}

func (m *Machine) callSpelling(name string, self value, args []value) value {
	var keywords []spelling.Keyword
	if name == "format" {
		names, values := m.entries(args[len(args)-1])
		for i, v := range values {
			keywords = append(keywords, spelling.Keyword{Name: m.borrow(names[i]), Value: spelled{m, v}})
		}
		args = args[:len(args)-1]
	}
	arguments := m.spelledValues(args)
	for i, v := range args {
		if v == unset {
			arguments[i] = nil
		}
	}
	m.spend(50 + 2*self.length())
	m.afford(2 * int64(self.length()))
	result, err := spelling.Call(m.borrow(self), name, arguments, keywords, m.textLimit())
	must(err)
	switch result := result.(type) {
	case bool:
		return truth(result)
	case int:
		return small(result)
	case []string:
		return m.newStrings(kindList, result)
	case [3]string:
		return m.newStrings(kindTuple, result[:])
	}
	return m.spelledString(result.(string), nil)
}

// newStrings returns a list or a tuple.
func (m *Machine) newStrings(k kind, texts []string) value {
	m.spend(8 * len(texts))
	sequence, items := m.newSequence(k, len(texts))
	for i, s := range texts {
		items[i] = m.newString(s) // this allocates no words
	}
	return sequence
}

// searched returns the part of an ASCII str that the arguments of find bound, and where that begins.
func (m *Machine) searched(args []value) (part []byte, start int, isUsual bool) {
	if len(args) < 2 || len(args) > 4 || !args[0].is(kindString) || !args[1].isString() || !areSmall(args[2:]) {
		return nil, 0, false
	}
	whole := m.text(args[0])
	if len(args) == 2 {
		return whole, 0, true
	}
	start, end := m.bound(args[2], len(whole), 0, 0), m.bound(orElse(args, 3, none), len(whole), 0, len(whole))
	return whole[start:max(start, end)], start, args[1].length() > 0
}

func finding(index func(whole, part []byte) int, ifAbsent value) func(*Machine, []value) value {
	return func(m *Machine, args []value) value {
		part, start, isUsual := m.searched(args)
		if !isUsual {
			return declined
		}
		at := index(part, m.text(args[1]))
		if at < 0 {
			m.spend(len(part) / 8)
			return ifAbsent
		}
		m.spend(len(part) / 64) // it has read only some of it
		return small(start + at)
	}
}

func countInString(m *Machine, args []value) value {
	part, _, isUsual := m.searched(args)
	if !isUsual {
		return declined
	}
	m.spend(len(part) / 8)
	return small(bytes.Count(part, m.text(args[1])))
}

func testingAffix(has func(whole, affix []byte) bool) func(*Machine, []value) value {
	return func(m *Machine, args []value) value {
		part, _, isUsual := m.searched(args)
		if !isUsual {
			return declined
		}
		m.spend(args[1].length() / 64)
		return truth(has(part, m.text(args[1])))
	}
}

func stripping(isFromLeft, isFromRight bool) func(*Machine, []value) value {
	const mostCharacters = 128
	return func(m *Machine, args []value) value {
		if len(args) != 2 || !args[1].is(kindString) || args[1].length() > mostCharacters {
			return declined
		}
		whole, dropped := m.text(args[0]), m.text(args[1])
		start, end := 0, len(whole)
		for isFromLeft && start < end && bytes.IndexByte(dropped, whole[start]) >= 0 {
			start++
		}
		for isFromRight && start < end && bytes.IndexByte(dropped, whole[end-1]) >= 0 {
			end--
		}
		m.spend(text.If(args[0].is(kindString), len(whole)-(end-start), len(whole)))
		return m.substring(args[0], start, end)
	}
}

func replaceInString(m *Machine, args []value) value {
	if len(args) < 3 || len(args) > 4 || !args[1].isString() || !args[2].isString() || !areSmall(args[3:]) ||
		args[1].length() == 0 {
		return declined
	}
	rest, old, with := m.text(args[0]), m.text(args[1]), m.text(args[2])
	m.spend(len(rest) / 4)
	offset := len(m.bytes)
	for left := orElse(args, 3, small(-1)).int(); left != 0; left-- {
		before, after, isFound := bytes.Cut(rest, old)
		if !isFound {
			break
		}
		m.writePiece(offset, before)
		m.writePiece(offset, with)
		rest = after
	}
	m.write(rest)
	return m.writtenSince(offset)
}

// writePiece is write for one of many pieces of a str that began at an offset.
func (m *Machine) writePiece(offset int, piece []byte) {
	checkLength(len(m.bytes) - offset + len(piece))
	m.spend(2 + len(piece)/8)
	m.write(piece)
}

func splitString(m *Machine, args []value) value {
	if len(args) != 2 || !args[1].isString() || args[1].length() == 0 {
		return declined
	}
	whole, separator := m.text(args[0]), m.text(args[1])
	list, items := m.newSequence(kindList, bytes.Count(whole, separator)+1)
	m.spend(len(whole)/2 + 4*len(items))
	start := 0
	for i := range len(items) - 1 {
		end := start + bytes.Index(whole[start:], separator)
		items[i], start = m.substring(args[0], start, end), end+len(separator)
	}
	items[len(items)-1] = m.substring(args[0], start, len(whole))
	return list
}

func joinStrings(m *Machine, args []value) value {
	separator, parts := m.text(args[0]), m.elements(args[1])
	offset := len(m.bytes)
	for i, part := range parts {
		if !part.isString() {
			raise("TypeError", "sequence item %d: expected str instance, %s found; write map(str, ...)",
				i, m.typeName(part))
		} else if i > 0 && len(separator) > 0 {
			m.writePiece(offset, separator)
		}
		m.writePiece(offset, m.text(part))
	}
	return m.writtenSince(offset)
}
