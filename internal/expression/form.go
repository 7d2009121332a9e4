package expression

import "github.com/zermelo-solver/zermelo/internal/fault"

// braces reads a Form, or after +- also a List.
func (p *parser) braces() *Node {
	defer p.enter(true)()
	afterSwitch := p.last.is("+-")
	at := p.next().at
	lists := []*Node{p.list()}
	var between []token
	for p.peek(0).kind == bars {
		between = append(between, p.next())
		lists = append(lists, p.list())
	}
	p.expect("}")
	if len(between) == 0 && !afterSwitch {
		return p.fail(at, fault.New("these braces have no bar between Left's options and Right's").
			WithHint("in {1|} only Left can move, in {|1} only Right, and {|} is 0"))
	}
	x := p.split(lists, between)
	x.At, x.End = at, p.last.end
	return x
}

// enter notes a bracket, and returns what to call at its end.
func (p *parser) enter(brace bool) (leave func()) {
	outer := p.inOptions
	p.inOptions = brace
	return func() { p.inOptions = outer }
}

// refuseLooseOption fails if the next token, which would add to the value before it,
// could as well start an option whose comma is forgotten: {0 *|0}, {1 -1|0}.
func (p *parser) refuseLooseOption() {
	if t := p.peek(0); p.inOptions && t.spaced {
		p.fail(t.at, fault.New("this %s could start another option, or add to the one before it", t).
			WithHint("put a comma between options, and write a sum as 1* or 1 - 1"))
	}
}

// split makes one node of lists and the bars between them. The longest run of
// bars is the outermost, so that {a||b|c} is {a|{b|c}}.
func (p *parser) split(lists []*Node, between []token) *Node {
	if len(between) == 0 {
		return lists[0]
	}
	longest := 0
	for i, t := range between {
		if len(t.text) > len(between[longest].text) {
			longest = i
		}
	}
	for _, t := range between[longest+1:] {
		if t.text == between[longest].text {
			return p.fail(t.at, fault.New("it is not clear whether this bar or an earlier one divides the game").
				WithHint("add braces or lengthen the outer bar: {1||2|3} is {1|{2|3}}, and {1|2||3} is {{1|2}|3}"))
		}
	}
	left := side(p.split(lists[:longest+1], between[:longest]))
	right := side(p.split(lists[longest+1:], between[longest+1:]))
	form := p.node(Form, left.At, left, right)
	form.End = right.End
	return form
}

// side returns x as a list of options.
func side(x *Node) *Node {
	if x.Op == List {
		return x
	}
	return &Node{Op: List, At: x.At, End: x.End, Args: []*Node{x}, height: x.height}
}
