package graph

// Expr is one step of a reference expression, in the form that all languages
// share. Local variables are already replaced by what they hold, so a.b().c()
// can be linked with no syntax tree and no scopes. Operands come before the
// expressions that use them, so there are no cycles within a file.
//
// Types are written as the values that have them: "x: T" is OpInstance of T.
type Expr struct {
	Op   Op
	A, B uint32
}

// Op says how to read the operands of an Expr.
type Op uint32

// The operations.
const (
	OpUnknown Op = iota
	// OpName is the name A, which the file does not bind.
	OpName
	// OpDeclared is the file's node A.
	OpDeclared
	// OpModule is the module that the file imports as A.
	OpModule
	// OpSpace is the shared namespace A; see Export.
	OpSpace
	// OpBuiltin is the language's own type A.
	OpBuiltin
	// OpNull is a value that has no members and adds nothing to a union.
	OpNull
	// OpMember is the member B of A.
	OpMember
	// OpMethod is OpMember where methods and fields may share a name.
	OpMethod
	// OpNested is OpMember where only a type will do.
	OpNested
	// OpElse is A if that exists, else B.
	OpElse
	// OpCall calls A, and OpNew builds an A, with the arguments B.
	OpCall
	OpNew
	// OpInstance is a value of the type A.
	OpInstance
	// OpTypeOf is the type of the value A.
	OpTypeOf
	// OpPointer is a pointer to A, which has A's members.
	OpPointer
	// OpApply gives the type arguments B to A.
	OpApply
	// OpIndex is A[B]: an element, or OpApply if A turns out to be generic.
	OpIndex
	// OpElement is what a loop over A yields.
	OpElement
	// OpKey is the first of the two values that a loop over A can yield.
	OpKey
	// OpPick is the B-th value of the tuple A.
	OpPick
	// OpAwait is what the promise A resolves to.
	OpAwait
	// OpSelf is the receiver within a method of the type A.
	OpSelf
	// OpSuper is the receiver A, seen as its base types.
	OpSuper
	// OpUnion is any of A.
	OpUnion
	// OpCombine is the result of arithmetic on A and B.
	OpCombine
	// OpFunc is a function with the parameters A and the result B. An OpNamed
	// after the parameters is the type of its receiver.
	OpFunc
	// OpOptional is a parameter A that has a default.
	OpOptional
	// OpRest is any number of A, as a parameter or an argument.
	OpRest
	// OpNamed is A under the name B, as an argument or in a record.
	OpNamed
	// OpRecord is an object with the OpNamed members in A, and the members of the rest of A.
	OpRecord
	// OpTypeParam is the type parameter A, bounded by B.
	OpTypeParam
	// OpArgument is what the call A expects as its B-th argument.
	OpArgument
	// OpParam is the B-th parameter of the function type A, or with SelfParam its receiver.
	OpParam
	// OpNarrow is A after a test has shown it to be B.
	OpNarrow
	// OpRefine is a variable declared as A after it was given B.
	OpRefine
	// OpInferred is A, as far as assignments tell.
	OpInferred
	// OpGuess is the declaration A, as far as a convention tells.
	OpGuess
	// OpPair relates A to B. A Ref to it gives an edge from A, which another file may declare.
	OpPair
	// OpLabel is the parameter or argument A, with a label B that is part of its function's name.
	OpLabel
	// OpPassed is what calls give a function at the position B. A is an OpPair of the name in a space under
	// which the calls are offered, and the function with the parameter's name as its OpLabel.
	OpPassed
)

// SelfParam stands for the receiver in OpParam.
const SelfParam = 1 << 16

// Operand says what one operand of an Expr holds.
type Operand uint8

// The kinds of operand.
const (
	Number Operand = iota
	ExprOperand
	ListOperand
	NameOperand
	NodeOperand
)

// Operands says what A and B hold.
func (op Op) Operands() (a, b Operand) {
	switch op {
	case OpUnknown, OpNull:
		return Number, Number
	case OpName, OpModule, OpSpace, OpBuiltin:
		return NameOperand, Number
	case OpDeclared:
		return NodeOperand, Number
	case OpMember, OpMethod, OpNested, OpLabel, OpNamed:
		return ExprOperand, NameOperand
	case OpCall, OpNew, OpApply, OpIndex:
		return ExprOperand, ListOperand
	case OpElse, OpCombine, OpNarrow, OpRefine, OpPair:
		return ExprOperand, ExprOperand
	case OpUnion, OpRecord:
		return ListOperand, Number
	case OpFunc:
		return ListOperand, ExprOperand
	case OpTypeParam:
		return NameOperand, ExprOperand
	default:
		return ExprOperand, Number
	}
}
