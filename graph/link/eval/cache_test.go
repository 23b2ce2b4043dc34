package eval

import "testing"

func TestCacheKeepsTheFirstOfTwoOverlappingResults(t *testing.T) {
	var c cache[string, *int]
	var first *int
	second := c.get("key", func() *int {
		first = c.get("key", func() *int { return new(int) })
		return new(int)
	})
	if second != first {
		t.Error("two askers got different values")
	}
}
