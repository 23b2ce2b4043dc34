// Package prompt gives a coding agent the graph's answer to the user's prompt, before it starts work.
package prompt

import (
	"regexp"
	"strings"

	"graph/graph"
	"graph/query/ask"
	"graph/query/search"
)

// The budgets, in tokens, of a conversation's first answer and of the later ones.
const firstBudget, laterBudget = 3200, 2000

// Question is what the user wrote. It is empty for a slash command, a shell escape, and a message of the
// platform's own, which opens with a tag.
func Question(prompt string) string {
	// Gemini CLI may put the session hook's text first, and an editor the open file.
	preamble := regexp.MustCompile(`(?s)^(?:\s*<(?:hook_context|ide_\w+)>.*?</(?:hook_context|ide_\w+)>)+`)
	prompt = strings.TrimSpace(preamble.ReplaceAllString(prompt, ""))
	if regexp.MustCompile(`^(?:!|/[\w:-]+(?:\s|$)|<\w+[-_])`).MatchString(prompt) || ask.Check(prompt) != nil {
		return ""
	}
	return prompt
}

// Answer is the text to add to a question, which the conversation then counts as given.
// It is empty unless the question is about code that the conversation has not had.
func Answer(g *graph.Graph, root, question string, c *Conversation) string {
	budget, isLater := firstBudget, c.hasBegun()
	if isLater {
		budget = laterBudget
	}
	ranking := search.Find(g, question, search.Options{Root: root})
	if !isAboutCode(g, question, ranking, isLater) {
		return ""
	}
	answer, err := ask.Question(g, question, ask.Options{Root: root, Budget: budget, Ranking: ranking})
	if err != nil || answer.Kind == ask.Nothing || !c.admit(answer) {
		return ""
	}
	answer.Cut = "" // it advises flags of a command that the agent has not run
	return frame(answer.Text())
}
