package scala

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"graph/graph"
	"graph/lang/jvm"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// The grammar groups every chain of infix operators to the left. This file regroups one as the compiler does.

// operand is a node, or the operation whose operator is that node.
type operand struct {
	node        syntax.Node
	left, right *operand
	// parent is the operation that takes this one.
	parent *operand
	value  graph.ExprID
}

// precedence follows from the first character of an operator, but for those that assign.
func precedence(operator string) int {
	const assignment, word, firstSymbol = 0, 1, 2
	symbols := [...]string{"|", "^", "&", "=!", "<>", ":", "+-", "*/%"}
	first, _ := utf8.DecodeRuneInString(operator)
	switch {
	case unicode.IsLetter(first) || strings.ContainsRune("_$`", first):
		return word
	case first != '=' && strings.HasSuffix(operator, "=") && !e.OneOf(operator, "<=", ">=", "!="):
		return assignment
	}
	if i := slices.IndexFunc(symbols[:], func(set string) bool { return strings.ContainsRune(set, first) }); i >= 0 {
		return firstSymbol + i
	}
	return firstSymbol + len(symbols)
}

func isRightBound(operator string) bool { return strings.HasSuffix(operator, ":") }

// operandAt finds an operand or operator of the chain that an infix expression is part of.
func operandAt(x *e.Extractor, infix, part syntax.Node) *operand {
	known := state(x).operands
	if known[infix.Get("operator").Index()] == nil {
		for infix.Parent().Is("infix_expression") && infix.Field() == "left" {
			infix = infix.Parent()
		}
		regroup(infix, known)
	}
	return known[part.Index()]
}

// regroup notes the operands and operators of a whole chain, by their nodes.
func regroup(chain syntax.Node, known map[int]*operand) {
	var links []syntax.Node
	for ; chain.Is("infix_expression"); chain = chain.First() {
		links = append(links, chain)
	}
	note := func(n syntax.Node) *operand {
		known[n.Index()] = &operand{node: n}
		return known[n.Index()]
	}
	// last is the operand furthest to the right. The next operator takes it, or one of the operations around it.
	last := note(chain)
	for _, link := range slices.Backward(links) {
		next, left := note(link.Get("operator")), last
		operator := next.node.Text()
		for left.parent != nil {
			if lead := precedence(left.parent.node.Text()) - precedence(operator); lead < 0 ||
				lead == 0 && isRightBound(operator) {
				break
			}
			left = left.parent
		}
		if next.parent = left.parent; next.parent != nil {
			next.parent.right = next
		}
		last = note(link.Last())
		next.left, next.right, left.parent, last.parent = left, last, next, next
	}
}

func (o *operand) sides() (receiver, argument *operand) {
	if isRightBound(o.node.Text()) {
		return o.right, o.left
	}
	return o.left, o.right
}

// infixValue is the value of a whole chain.
func infixValue(x *e.Extractor, n syntax.Node) graph.ExprID {
	root := operandAt(x, n, n.Get("operator"))
	for root.parent != nil {
		root = root.parent
	}
	return root.expr(x)
}

func (o *operand) expr(x *e.Extractor) graph.ExprID {
	if o.left == nil {
		return x.Expr(o.node)
	}
	if o.value == 0 {
		o.value = o.result(x)
	}
	return o.value
}

func (o *operand) result(x *e.Extractor) graph.ExprID {
	switch operator := o.node.Text(); {
	case isTest(operator):
		return x.Instance(x.Builtin("boolean"))
	case operator == "+" && o.startsWithText():
		return e.String{}.Expr(x, o.node)
	case operator == "with": // of new A with B
		return o.left.expr(x)
	case operator == "->":
		return x.Collection("tuple", o.left.expr(x), o.right.expr(x))
	}
	return o.call(x)
}

func isTest(operator string) bool { return e.OneOf(operator, "==", "!=", "&&", "||", "eq", "ne") }

func (o *operand) startsWithText() bool {
	for o.left != nil && o.node.Text() == "+" {
		o = o.left
	}
	return o.node.Is("string", "interpolated_string_expression")
}

func (o *operand) callee(x *e.Extractor) graph.ExprID {
	receiver, _ := o.sides()
	return jvm.Callee(x, receiver.expr(x), o.node.Text())
}

func (o *operand) call(x *e.Extractor) graph.ExprID {
	_, given := o.sides()
	if given.left != nil {
		return x.With(graph.OpCall, o.callee(x), given.expr(x))
	}
	return x.With(graph.OpCall, o.callee(x), argumentValues(x, listed(given.node))...)
}

// useInfix leaves out the operators of unknown operands, which are nearly all the library's.
func useInfix(x *e.Extractor, n syntax.Node) {
	operator := n.Get("operator")
	x.Consume(operator)
	o := operandAt(x, n, operator)
	if receiver, _ := o.sides(); !isTest(operator.Text()) && operator.Text() != "with" &&
		(operator.Is("identifier") || receiver.expr(x) != 0) {
		x.Refer(graph.Calls, o.call(x), operator)
	}
}

func expectOfOperand(x *e.Extractor, n, child syntax.Node) graph.ExprID {
	o := operandAt(x, n, child)
	if o == nil || o.parent == nil {
		return 0
	}
	if _, given := o.parent.sides(); given != o {
		return 0
	}
	return expectedAmong(x, graph.OpCall, o.parent.callee(x), listed(child), child)
}
