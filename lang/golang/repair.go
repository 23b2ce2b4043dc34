package golang

import "graph/source/lazy"

// newer matches a call of new with a value, which the grammar lets take only a
// type, and the equals sign of a generic alias. Each has one byte in a group.
var newer = lazy.Regexp(`\bnew\((?:\*|\[|map\[|chan |func\(|struct\b|interface\b)|\bne(w)\(|(?m)^type \w+\[.*\] (=) `)

// repair rewrites the Go that is newer than the grammar.
func repair(text, repaired []byte) {
	for _, match := range newer().FindAllSubmatchIndex(text, -1) {
		if call := match[2]; call >= 0 {
			repaired[call] = 'W' // any other name takes a value
		} else if equals := match[4]; equals >= 0 {
			repaired[equals] = ' '
		}
	}
}
