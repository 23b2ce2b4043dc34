package routes

import "strings"

// Fit rates how well a route's path, in any framework's spelling, fits the path
// of a URL: 0 if it does not, and the more the fewer parameters it needs.
func Fit(pattern, url string) int {
	url, _, _ = strings.Cut(url, "?")
	given := segments(url)
	// What follows "(/" is optional.
	if required, optional, has := strings.Cut(pattern, "(/"); has {
		return max(fit(segments(required), given), Fit(required+"/"+strings.TrimSuffix(optional, ")"), url))
	}
	return fit(segments(pattern), given)
}

func segments(path string) []string { return strings.Split(strings.Trim(path, "/"), "/") }

func fit(wanted, given []string) int {
	literals := 0
	for i, segment := range wanted {
		parameter := strings.IndexAny(segment, ":{<[($")
		switch {
		case isCatchAll(segment):
			return 2 * literals // one that takes everything says nothing about one URL
		case i >= len(given):
			return 0
		case segment == given[i]:
			literals++
		case parameter < 0 || given[i] == "" || !strings.HasPrefix(given[i], segment[:parameter]):
			return 0
		}
	}
	if len(wanted) != len(given) {
		return 0
	}
	return 2*literals + 1
}

func isCatchAll(segment string) bool {
	return strings.HasPrefix(strings.TrimPrefix(segment, "{"), "*") || strings.Contains(segment, "...") ||
		strings.HasPrefix(segment, "<path:") || strings.HasSuffix(segment, ":path}")
}
