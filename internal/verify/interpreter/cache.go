package interpreter

// An answer is an entry of a cache.
type answer struct {
	arguments Tuple // kept alive, since the key may hold their addresses
	value     Value
}

func (in *Interpreter) callCached(cached *Cached, arguments []Value, keywords []Keyword) Value {
	asked := cacheKey(arguments, keywords)
	k := in.keyOf(asked)
	known, isKnown := cached.byFile[k]
	if !isKnown {
		known, isKnown = cached.byCalls[k]
	}
	if !isKnown {
		known.value = in.nested(func() Value { return in.call(cached.Function, arguments, keywords) })
		known.arguments = Tuple{asked}
		in.remember(cached, k, known)
	} else if _, isIterator := known.value.(*Iterator); isIterator {
		panic(refusal("a cached function gives the same generator again, which is used up; return a list or a tuple"))
	}
	return known.value
}

func init() {
	define("_cached", "function /", func(in *Interpreter, a []Value) Value {
		return &Cached{origin: in.now(), Function: a[0]}
	})
	defineMethod([]Builtin{cachedType}, "cache_clear", "/", func(in *Interpreter, cached *Cached, _ []Value) Value {
		if before := cached.byFile; in.mustUndo(cached.origin) {
			in.onUndo(func() { cached.byFile = before })
		}
		cached.byFile, cached.byCalls = nil, nil
		return None
	})
}

// IsEmpty reports whether the file has left no answer in the cache.
func (c *Cached) IsEmpty() bool { return len(c.byFile) == 0 }

// cacheKey tells calls apart as Python does, for which f(1) is not f(True), though f(1, 1) is f(True, True).
func cacheKey(arguments []Value, keywords []Keyword) Value {
	if len(arguments) == 1 && len(keywords) == 0 {
		if name := TypeName(arguments[0]); name == "int" || name == "str" {
			return arguments[0]
		}
	}
	asked := append(Tuple{}, arguments...)
	for _, keyword := range keywords {
		asked = append(asked, missing{}, keyword.Name, keyword.Value)
	}
	return asked
}

func (in *Interpreter) remember(cached *Cached, k key, known answer) {
	in.allocate(1, entryBytes)
	answers := &cached.byFile
	if in.hasRun {
		answers = &cached.byCalls
	}
	if in.hasRun && !cached.isLocal {
		if cached.byCalls == nil {
			in.filled = append(in.filled, cached)
		}
		// An iterator is never handed out a second time.
		if _, isIterator := known.value.(*Iterator); !isIterator {
			in.share(known.value, 0)
		}
	}
	if *answers == nil {
		*answers = map[key]answer{}
	}
	(*answers)[k] = known
}
