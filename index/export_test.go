package index

// MaxJSONNodes lets a test make a small graph count as huge.
var MaxJSONNodes = &maxJSONNodes
