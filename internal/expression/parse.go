package expression

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

const examples = "values look like 3, -1/2, *2, ^*, +-1 or {1,*|0}"

// relations has the signs of books too: G = H, and G || H for confused.
var relations = map[string]Relation{
	"==": Equal, "=": Equal, "!=": NotEqual, "<": Less, "<=": LessOrEqual, ">": Greater, ">=": GreaterOrEqual,
	"<>": Confused, "||": Confused, "<|": LessOrConfused, "|>": GreaterOrConfused,
}

// Parse reads statements that are separated by semicolons. There may be none.
func Parse(text source.Text) ([]Statement, error) {
	if len(text.Body) > MaxLength {
		return nil, text.Locate(0, fault.Limit("an expression may have at most %s bytes", words.Number(MaxLength)))
	}
	tokens, err := scan(text)
	if err != nil {
		return nil, err
	}
	if err := checkBrackets(text, tokens); err != nil {
		return nil, err
	}
	p := &parser{text: text, tokens: tokens}
	var statements []Statement
	for p.peek(0).kind != end {
		if !p.accept(";") {
			statements = append(statements, p.statement())
		}
	}
	if p.err != nil {
		return nil, p.err
	}
	return statements, nil
}

// parser keeps its first error and then sees only the end, so that its rules
// unwind without checking for one.
type parser struct {
	text   source.Text
	tokens []token // those still to read
	last   token
	depth  int
	// inOptions says that the nearest bracket is a brace.
	inOptions bool
	err       error
}

func (p *parser) peek(ahead int) token { return p.tokens[min(ahead, len(p.tokens)-1)] }

func (p *parser) next() token {
	p.last = p.tokens[0]
	if p.last.kind != end {
		p.tokens = p.tokens[1:]
	}
	return p.last
}

func (p *parser) accept(sign string) bool {
	found := p.peek(0).is(sign)
	if found {
		p.next()
	}
	return found
}

func (p *parser) expect(sign string) {
	if !p.accept(sign) {
		p.unexpected()
	}
}

func (p *parser) fail(at int, err error) *Node {
	if p.err == nil {
		p.err = p.text.Locate(at, err)
	}
	p.tokens = p.tokens[len(p.tokens)-1:]
	return &Node{}
}

// unexpected fails at a token that cannot follow a complete value.
func (p *parser) unexpected() {
	t := p.peek(0)
	e := fault.New("%s cannot follow %s", t, p.last)
	switch {
	case t.kind == bars:
		e = fault.New("a bar belongs directly inside braces").WithHint("a game looks like {1|0}, and G <> H asks if two are confused")
	case t.is(","):
		e = fault.New("a comma belongs between options or arguments").WithHint("a game looks like {1,*|0}, and a half is 1/2 or 0.5")
	case t.is(":="):
		e = fault.New("only a name can be given a value").WithHint("write G := {1|0}; v, vv and v2 are values, not names")
	case t.kind == symbol && relations[t.text] != "":
		e = fault.New("a comparison is true or false, so it cannot be part of something else").WithHint("compare two values at a time")
	case startsOperand(t):
		e = e.WithHint("put + between the parts of a sum, a comma between options, and write a multiple as 3 * G")
	}
	p.fail(t.at, e)
}

func (p *parser) tooDeep(at int) *Node {
	return p.fail(at, fault.Limit("an expression may nest at most %s levels deep", words.Number(MaxDepth)))
}

// node returns one that runs from an offset through the last token read.
func (p *parser) node(op Op, at int, args ...*Node) *Node {
	n := &Node{Op: op, At: at, End: max(at, p.last.end), Args: args}
	for _, arg := range args {
		n.height = max(n.height, arg.height)
	}
	if op == Form || op == Call || op >= Product { // others cannot pile up without the parser's recursion
		n.height++
	}
	if n.height > MaxDepth {
		return p.tooDeep(at)
	}
	return n
}

func (p *parser) statement() (s Statement) {
	if p.peek(0).kind == name && (p.peek(1).is(":=") || p.peek(1).is("=")) {
		s.Variable = p.name()
		p.next()
	}
	s.X = p.infix()
	if relation := relations[p.peek(0).text]; relation != "" && s.Variable == nil {
		p.next()
		s.Relation, s.Y = relation, p.infix()
	}
	if p.peek(0).kind != end {
		p.expect(";")
	}
	return s
}

func (p *parser) infix() *Node {
	at := p.peek(0).at
	x := p.sum()
	for {
		switch t := p.peek(0); {
		case p.accept("⊕"):
			x = p.joined(NimSum, at, x, p.sum())
		case t.kind == name && t.spaced && p.peek(1).spaced && startsOperand(p.peek(1)):
			function := p.name()
			x = p.node(Call, at, function, x, p.sum())
		default:
			return x
		}
	}
}

func (p *parser) sum() *Node {
	at := p.peek(0).at
	terms := []*Node{p.product()}
	for {
		t := p.peek(0)
		if (t.is("-") || t.is("+-")) && !p.peek(1).spaced {
			p.refuseLooseOption()
		}
		switch {
		case p.err != nil:
			return terms[0]
		case p.accept("+"), t.is("+-"):
			terms = append(terms, p.product())
		case p.accept("-"):
			terms = append(terms, p.node(Negation, t.at, p.product()))
		case len(terms) == 1:
			return terms[0]
		default:
			return p.node(Sum, at, terms...)
		}
	}
}

var productSigns = map[string]Op{"*": Product, "×": Product, "/": Quotient, "⊗": NimProduct}

func (p *parser) product() *Node {
	at := p.peek(0).at
	x := p.signed()
	for {
		op, ok := productSigns[p.peek(0).text]
		if !ok {
			return x
		}
		p.next()
		x = p.joined(op, at, x, p.signed())
	}
}

// joined applies an operation to x and y, and keeps a long run of it flat.
func (p *parser) joined(op Op, at int, x, y *Node) *Node {
	if x.Op != op || y.height >= x.height {
		return p.node(op, at, x, y)
	}
	x.Args, x.At, x.End = append(x.Args, y), at, p.last.end
	return x
}

func (p *parser) signed() *Node {
	t := p.peek(0)
	if p.depth > MaxDepth {
		return p.tooDeep(t.at)
	}
	p.depth++
	defer func() { p.depth-- }()
	switch {
	case p.accept("+"):
		return p.signed()
	case p.accept("+-"):
		x := p.signed()
		if x.Op == List {
			return p.starred(t.at, p.node(Switch, t.at, x.Args...))
		}
		return p.node(Switch, t.at, x)
	case t.is("-") && p.peek(1).kind == number && p.infinitesimalAt(2): // -1^ is -1 + ^
		return p.methods(t.at, p.compact())
	case p.accept("-"):
		return p.node(Negation, t.at, p.signed())
	}
	x := p.operand()
	if x.Op == List {
		return x
	}
	return p.starred(t.at, p.methods(t.at, x))
}

func (p *parser) methods(at int, x *Node) *Node {
	for p.accept(".") {
		if p.peek(0).kind != name {
			return p.fail(p.last.at, fault.New("a name must follow this dot").WithHint("write G.Mean for a mean, and 3 * G for a multiple"))
		}
		args := []*Node{p.name(), x}
		x = p.node(Call, at, append(args, p.arguments()...)...)
	}
	return x
}

func startsOperand(t token) bool {
	return slices.Contains([]tokenKind{number, name, quoted, arrows}, t.kind) || t.is("*") || t.is("(") || t.is("{")
}

func (p *parser) operand() *Node {
	switch t := p.peek(0); {
	case t.kind == number, t.kind == arrows, t.is("*"):
		return p.compact()
	case t.kind == quoted:
		p.next()
		return &Node{Op: Text, At: t.at, End: t.end, Text: t.text[1 : len(t.text)-1]}
	case t.text == "game" && p.peek(1).is(".") && p.peek(3).is(".") && p.peek(4).kind == name && p.peek(5).is("("):
		p.tokens = p.tokens[4:] // CGSuite's package, as in game.grid.Domineering(3, 4)
		return p.call()
	case t.kind == name && p.peek(1).is("("):
		return p.call()
	case t.kind == name:
		return p.name()
	case t.is("("):
		return p.parenthesized()
	case t.is("{"):
		return p.braces()
	case t.kind == end:
		return p.fail(t.at, fault.New("a value is missing after %s", p.last))
	default:
		return p.fail(t.at, fault.New("a value is missing before %s", t).WithHint(examples))
	}
}

func (p *parser) name() *Node {
	t := p.next()
	return &Node{Op: Name, At: t.at, End: t.end, Text: t.text}
}

func (p *parser) call() *Node {
	function := p.name()
	return p.node(Call, function.At, append([]*Node{function}, p.arguments()...)...)
}

func (p *parser) parenthesized() *Node {
	defer p.enter(false)()
	at := p.next().at
	x := p.infix()
	p.expect(")")
	x.At, x.End = at, p.last.end
	return x
}

// arguments reads a list in parentheses, if one comes next.
func (p *parser) arguments() []*Node {
	if !p.accept("(") {
		return nil
	}
	defer p.enter(false)()
	args := p.list().Args
	p.expect(")")
	return args
}

// list reads expressions between commas. There may be none.
func (p *parser) list() *Node {
	t := p.peek(0)
	if t.kind == bars || t.is("}") || t.is(")") {
		return p.node(List, t.at)
	}
	items := []*Node{p.infix()}
	for p.accept(",") {
		items = append(items, p.infix())
	}
	return p.node(List, t.at, items...)
}
