// Package search ranks the symbols of a graph for a question or a whole bug report.
//
// A symbol's score is the sum of its features (features.go), each times a weight that was fitted
// to real tasks (weights.go). The features come in three passes, each dearer and over fewer symbols:
//
//	words  BM25 from the postings, and the names, paths and stack frames in the question
//	text   the phrases that a symbol's source shares with the question, and what its record says
//	calls  how near it is in the graph to the best of the others
//
// Postings indexes a file's words as hashes, so no literal's text is ever stored.
package search
