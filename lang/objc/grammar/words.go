package grammar

import (
	_ "embed"

	"graph/source/lazy"
)

//go:embed words.txt
var wordLists lazy.Words

var (
	isKeyword   = wordLists.Set("keywords")
	isQualifier = wordLists.Set("qualifiers")
	isPrimitive = wordLists.Set("primitives")
	isOperator  = wordLists.Set("binary operators")
)
