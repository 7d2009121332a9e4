// Package expression reads expressions for the values of Left/Right games, in
// the notation that CGSuite reads and prints.
//
// From the loosest binding to the tightest:
//
//	statement  = [name (":=" | "=")] infix | infix relation infix
//	infix      = sum {("⊕" | name) sum}
//	sum        = product {("+" | "-" | "+-") product}
//	product    = signed {("*" | "/" | "⊗") signed}
//	signed     = ("+" | "-" | "+-") signed | operand {"." name [arguments]}
//	operand    = compact | text | name [arguments] | "(" infix ")" | "{" lists and bars "}"
//	compact    = [number] [arrows] ["*" [number]] | number ("Tiny" | "Miny") arguments
//
// A star is both a game and the sign of a multiple; star.go tells them apart.
package expression

import "github.com/zermelo-solver/zermelo/rat"

const (
	// MaxDepth is how deep an expression may nest, so that code may recurse on it.
	// The deepest canonical form has 10,000 levels, and +-{...} counts as two.
	MaxDepth = 25_000
	// MaxLength is the most bytes that are parsed at once. Each takes some 200 as a tree.
	MaxLength = 4 << 20
)

// Statement is an expression to evaluate, or a comparison of two.
type Statement struct {
	// Variable is the name that the value is given, if any.
	Variable *Node
	X        *Node
	// Relation and Y are set only in a comparison.
	Relation Relation
	Y        *Node
}

// Relation is what a comparison asks, as it is spelt in ASCII.
type Relation string

// The relations.
const (
	Equal             Relation = "=="
	NotEqual          Relation = "!="
	Less              Relation = "<"
	LessOrEqual       Relation = "<="
	Greater           Relation = ">"
	GreaterOrEqual    Relation = ">="
	Confused          Relation = "<>"
	LessOrConfused    Relation = "<|"
	GreaterOrConfused Relation = "|>"
)

// Holds reports whether x stands in the relation to y, given whether x <= y and x >= y.
func (r Relation) Holds(atMost, atLeast bool) bool {
	switch r {
	case Equal:
		return atMost && atLeast
	case NotEqual:
		return !atMost || !atLeast
	case Less:
		return atMost && !atLeast
	case LessOrEqual:
		return atMost
	case Greater:
		return atLeast && !atMost
	case GreaterOrEqual:
		return atLeast
	case Confused:
		return !atMost && !atLeast
	case LessOrConfused:
		return !atLeast
	case GreaterOrConfused:
		return !atMost
	}
	return false
}

// Node is an expression.
type Node struct {
	Op Op
	// At and End are the offsets between which it was typed.
	At, End int
	Args    []*Node

	Number rat.Rat // of a Number
	Text   string  // of a Name or a Text

	height int
}

// Op is what a node does with its arguments.
type Op uint8

// The operations. Those from Sum on take any number of arguments, from the left.
const (
	Number     Op = iota // 3/4
	Name                 // G
	Text                 // "BRB"
	Call                 // f(x, y), x.f(y) or x f y: the Name, and then its arguments
	List                 // a, b: one side of a Form
	Form                 // {a, b | c}: a List for each player
	Switch               // +-{a, b}: Left's options
	Negation             // -x
	Star                 // *x
	Ups                  // ^x
	UpPower              // ^<x>
	UpSum                // ^[x]
	Sum                  // x + y
	Compact              // 1^*, a sum that is written as one word
	Product              // x * y
	Quotient             // x / y
	NimSum               // x ⊕ y
	NimProduct           // x ⊗ y
)
