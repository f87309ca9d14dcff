package ir

// An Expression gives a value.
type Expression interface {
	Node
	isExpression()
}

// A Constant is nil for None, or a bool, a *big.Int, a float64 or a string. A literal such as -1 is one constant.
type Constant struct {
	At
	Value any
}

// A Variable is read as an expression, and is the target of a statement. Reading one that is unset is an error.
type Variable struct {
	At
	Scope Scope
	Index int    // in the function's Locals or Frees; a global is known by its name
	Name  string // "" for a temporary
}

// A Builtin is a function, a type or a constant of names.go, such as "len" or "math.gcd".
type Builtin struct {
	At
	Name string
}

// An Operator is spelled as in Python.
type Operator string

// The operators of a Binary.
const (
	Add         Operator = "+"
	Subtract    Operator = "-"
	Multiply    Operator = "*"
	Divide      Operator = "/"
	FloorDivide Operator = "//"
	Modulo      Operator = "%"
	Power       Operator = "**"
	BitAnd      Operator = "&"
	BitOr       Operator = "|"
	BitXor      Operator = "^"
	ShiftLeft   Operator = "<<"
	ShiftRight  Operator = ">>"
)

// The operators of a Compare.
const (
	Equal   Operator = "=="
	Unequal Operator = "!="
	Less    Operator = "<"
	AtMost  Operator = "<="
	Greater Operator = ">"
	AtLeast Operator = ">="
	In      Operator = "in"
	NotIn   Operator = "not in"
	Is      Operator = "is"
	IsNot   Operator = "is not"
)

// The operators of a Unary.
const (
	Negate Operator = "-"
	Plus   Operator = "+"
	Invert Operator = "~"
	Not    Operator = "not"
)

// A Binary is arithmetic.
type Binary struct {
	At
	Operator    Operator
	Left, Right Expression
	InPlace     bool // as in +=, which changes a list, a set or a dict and gives that same one
}

// A Compare gives a bool.
type Compare struct {
	At
	Operator    Operator
	Left, Right Expression
}

// A Unary has one operand.
type Unary struct {
	At
	Operator Operator
	Operand  Expression
}

// An And gives Left if that is false. Only otherwise does it evaluate Right, and give that.
type And struct {
	At
	Left, Right Expression
}

// An Or gives Left if that is true. Only otherwise does it evaluate Right, and give that.
type Or struct {
	At
	Left, Right Expression
}

// A Conditional evaluates only the branch that it gives.
type Conditional struct {
	At
	Condition, Then, Else Expression
}

// An Item is a value, or with IsSpread all the items of one. Those are taken before the next Item is evaluated.
type Item struct {
	Value    Expression
	IsSpread bool
}

// A Collection is the type that a Display builds.
type Collection string

// The collections.
const (
	Tuple Collection = "tuple"
	List  Collection = "list"
	Set   Collection = "set"
)

// A Display builds a new collection.
type Display struct {
	At
	Collection Collection
	Items      []Item
}

// A Dict builds a new dict.
type Dict struct {
	At
	Entries []Entry
}

// An Entry is a key of a Dict, and its value.
type Entry struct{ Key, Value Expression }

// An Index is Object[Key].
type Index struct {
	At
	Object, Key Expression
}

// A Slice is Object[Low:High:Step]. A bound that the text leaves out is the Constant None.
type Slice struct {
	At
	Object, Low, High, Step Expression
}

// An Attribute is Object.Name. The object is never a module: math.gcd is a Builtin.
type Attribute struct {
	At
	Object Expression
	Name   string
}

// A Call calls a function. For a method, that is an Attribute.
type Call struct {
	At
	Function  Expression
	Arguments []Item
	Keywords  []Keyword
}

// A Keyword is a named argument, or with no name the entries of a dict.
type Keyword struct {
	Name  string
	Value Expression
}

// A Closure makes a function. A generator expression is the Call of one, on iter of its first iterable.
type Closure struct {
	At
	Function *Function
	// Defaults has an entry for each positional and keyword-only parameter, which is nil if it has no default.
	Defaults []Expression
	// Captures are the locals and frees that become the function's Frees. They are shared, and not read.
	Captures []*Variable
}

// A Block runs statements, and then gives a value. Comprehensions and := become blocks.
// No Return, Break or Continue leaves one.
type Block struct {
	At
	Body  []Statement
	Value Expression
}

// A Refused stands for Python that is not covered. Evaluating it is an error.
type Refused struct {
	At
	Message string // says what to write instead
}

func (*Constant) isExpression()    {}
func (*Variable) isExpression()    {}
func (*Builtin) isExpression()     {}
func (*Binary) isExpression()      {}
func (*Compare) isExpression()     {}
func (*Unary) isExpression()       {}
func (*And) isExpression()         {}
func (*Or) isExpression()          {}
func (*Conditional) isExpression() {}
func (*Display) isExpression()     {}
func (*Dict) isExpression()        {}
func (*Index) isExpression()       {}
func (*Slice) isExpression()       {}
func (*Attribute) isExpression()   {}
func (*Call) isExpression()        {}
func (*Closure) isExpression()     {}
func (*Block) isExpression()       {}
func (*Refused) isExpression()     {}
