package machine

// execute carries out a routine from one of its instructions on. Its frame begins at base, and is filled.
//
// Each case has only its quick path, and leaves the switch for all else; steps.go has each instruction in full.
func (m *Machine) execute(f *routine, base, start int) value {
	r := m.frameAt(base)
	for next := &f.code[start]; ; {
		in := next
		next = in.after(1)
		b, c := *r.at(in.b), *r.at(in.c)
		switch in.op {
		case opMove:
			*r.at(in.a) = b
			continue
		case opMustBeSet:
			if b != unset {
				continue
			}
		case opCell:
			if held := m.words[b.offset()]; held != unset {
				*r.at(in.a) = held
				continue
			}
		case opGlobal:
			if held := m.globals[in.n]; held != unset {
				*r.at(in.a) = held
				continue
			}

		case opAdd:
			if sum := b + c; (b | c).isSmall() && (b^sum)&(c^sum) >= 0 {
				*r.at(in.a) = sum
				continue
			}
			if b.is(kindTuple) && c.is(kindTuple) || b.is(kindString) && c.is(kindString) {
				m.locate(in)
				*r.at(in.a) = m.concatenate(b, c)
				continue
			}
		case opSubtract:
			if difference := b - c; (b | c).isSmall() && (b^c)&(b^difference) >= 0 {
				*r.at(in.a) = difference
				continue
			}
		case opMultiply:
			if (uint64(b+1<<31)|uint64(c+1<<31))&^(1<<32-2) == 0 { // two ints of 31 bits
				*r.at(in.a) = b * (c >> 1)
				continue
			}
		case opFloorDivide:
			if (b | c).isSmall() && c > 0 {
				quotient, _ := divide(int(b), int(c))
				*r.at(in.a) = small(quotient)
				continue
			}
		case opModulo:
			if (b | c).isSmall() && c > 0 {
				_, remainder := divide(int(b), int(c))
				*r.at(in.a) = value(remainder)
				continue
			}
		case opAnd:
			if (b | c).isSmall() {
				*r.at(in.a) = b & c
				continue
			}
		case opOr:
			if (b | c).isSmall() {
				*r.at(in.a) = b | c
				continue
			}
		case opXor:
			if (b | c).isSmall() {
				*r.at(in.a) = b ^ c
				continue
			}
		case opShiftLeft:
			if places := uint(c>>1) & 63; b&1|c&^(63<<1) == 0 && b<<places>>places == b {
				*r.at(in.a) = b << places
				continue
			}
		case opShiftRight:
			if b&1|c&^(63<<1) == 0 {
				*r.at(in.a) = b >> (uint(c>>1) & 63) &^ 1
				continue
			}
		case opNegate:
			if b.isSmall() && (b != -b || b == 0) {
				*r.at(in.a) = -b
				continue
			}
		case opInvert:
			if b.isSmall() {
				*r.at(in.a) = b ^ small(-1)
				continue
			}
		case opMin:
			if (b | c).isSmall() {
				*r.at(in.a) = min(b, c)
				continue
			}
		case opMax:
			if (b | c).isSmall() {
				*r.at(in.a) = max(b, c)
				continue
			}

		case opJump:
			goto jump
		case opJumpIfTrue:
			if b == 0 || b == no {
				continue
			} else if b.isSmall() || b == yes {
				goto jump
			}
		case opJumpIfFalse:
			if b == 0 || b == no {
				goto jump
			} else if b.isSmall() || b == yes {
				continue
			}
		case opJumpIfLess:
			if (b | c).isSmall() {
				if b < c {
					goto jump
				}
				continue
			}
		case opJumpIfAtMost:
			if (b | c).isSmall() {
				if b <= c {
					goto jump
				}
				continue
			}
		case opJumpIfGreater:
			if (b | c).isSmall() {
				if b > c {
					goto jump
				}
				continue
			}
		case opJumpIfAtLeast:
			if (b | c).isSmall() {
				if b >= c {
					goto jump
				}
				continue
			}
		case opJumpIfEqual:
			if b == c {
				goto jump
			} else if (b | c).isSmall() || m.plainlyDiffer(b, c) {
				continue
			}
		case opJumpIfUnequal:
			if b == c {
				continue
			} else if (b | c).isSmall() || m.plainlyDiffer(b, c) {
				goto jump
			}
		case opJumpIfSame:
			if b == c {
				goto jump
			}
			continue
		case opJumpIfNotSame:
			if b != c {
				goto jump
			}
			continue

		case opRangeBegin:
			if loop := r.cursor(in.b); areModest(b, loop[1], loop[2]) && loop[2] != 0 {
				continue
			}
		case opRangeNext:
			if loop := r.cursor(in.b); b.isSmall() {
				if stop, step := loop[1], loop[2]; step > 0 && b < stop || step < 0 && b > stop {
					loop[0], *r.at(in.a) = b+step, b
					goto jump
				}
				continue
			}
		case opLoopBegin:
			if b.is(kindTuple) || b.is(kindList) {
				*r.at(in.a), *r.at(in.a + 1) = b, 0
				continue
			}
		case opLoopNext:
			if span := m.spanOf(b); span.is(kindTuple) {
				place := r.at(in.b + 1)
				if place.int() < span.length() {
					*r.at(in.a) = m.words[span.offset()+place.int()]
					*place += small(1)
					goto jump
				}
				continue
			}

		case opTuple:
			if offset, end := len(m.words), len(m.words)+int(in.c); end <= m.quickTo.words {
				m.words = m.words[:end]
				for i := range in.c { // most are short, so this is faster than copy
					m.words[offset+int(i)] = *r.at(in.b + i)
				}
				*r.at(in.a) = compose(kindTuple, offset, int(in.c))
				continue
			}
		case opAppend:
			if b.is(kindList) {
				m.locate(in)
				m.push(b, c)
				next = next.after(in.n)
			}
			continue
		case opLength:
			if span := m.spanOf(b); span.is(kindTuple) || span.is(kindString) {
				*r.at(in.a) = small(span.length())
				continue
			}
		case opIndex:
			if span := m.spanOf(b); c.isSmall() && uint(c.int()) < uint(span.length()) {
				if span.is(kindTuple) {
					*r.at(in.a) = m.words[span.offset()+c.int()]
					continue
				} else if span.is(kindString) {
					*r.at(in.a) = compose(kindString, span.offset()+c.int(), 1)
					continue
				}
			}
		case opSetIndex:
			if list := *r.at(in.a); list.is(kindList) && list.offset() >= m.floor.words && b.isSmall() {
				if span := m.words[list.offset()]; uint(b.int()) < uint(span.length()) {
					m.words[span.offset()+b.int()] = c
					continue
				}
			}
		case opSlice:
			if b.is(kindTuple) || b.is(kindString) {
				if part, isPlain := plainSlice(b, c, *r.at(slot(in.n))); isPlain {
					*r.at(in.a) = part
					continue
				}
			}
		case opUnpack:
			if b.is(kindTuple) && b.length() == int(in.c) && in.n < 0 {
				for i, item := range m.run(b) {
					*r.at(in.a + slot(i)) = item
				}
				continue
			}

		case opCall:
			m.locate(in)
			result := m.call(b, base+int(in.b)+1, int(in.c), f.calls[in.n].keywords)
			r = m.frameAt(base)
			*r.at(in.a) = result
			continue
		case opCallNative:
			m.locate(in)
			result := m.callFitting(natives[in.n], base+int(in.b), int(in.c))
			r = m.frameAt(base)
			*r.at(in.a) = result
			continue
		case opReturn:
			return b
		case opYield:
			m.locate(in)
			if m.deliver(b, m.registers[base-1]) {
				continue
			}
			m.suspend(f, base, in.n)
			return b
		case opExhausted:
			m.suspend(f, base, in.n)
			return unset
		case opFinish:
			return unset
		}
		m.locate(in)
		if isTaken := m.step(f, in, base); !isTaken {
			r = m.frameAt(base)
			continue
		}
		r = m.frameAt(base)
	jump: // every loop passes here, so it counts the work
		next = in.after(in.n)
		if m.fuel--; m.fuel < 0 {
			m.locate(in)
			m.pause(base + f.frameSize)
		}
	}
}

// locate notes the line of an instruction that may fail. In the library, the caller's line stays.
func (m *Machine) locate(in *instruction) {
	if in.site != 0 {
		m.site = in.site
	}
}

// spanOf returns the tuple value that spans a list's items, and any other value as it is.
func (h *heap) spanOf(v value) value {
	if v.is(kindList) {
		return h.words[v.offset()+itemsField]
	}
	return v
}

// plainlyDiffer reports whether two values are strings of one length that differ in their first or last byte.
func (h *heap) plainlyDiffer(a, b value) bool {
	const place = offsetMask << offsetAt
	last := a.length() - 1
	return (a^b)&^place == 0 && a.is(kindString) && last >= 0 &&
		(h.bytes[a.offset()] != h.bytes[b.offset()] || h.bytes[a.offset()+last] != h.bytes[b.offset()+last])
}

// plainSlice is v[low:high] for a tuple or an ASCII string, unless a bound counts from the end or is no small int.
func plainSlice(v, low, high value) (_ value, isPlain bool) {
	if low == none {
		low = 0
	}
	if high == none {
		high = small(v.length())
	}
	end := min(high.int(), v.length())
	start := min(low.int(), end)
	return compose(kind(v&kindMask), v.offset()+start, end-start), (low | high).isSmall() && low|high >= 0
}
