package flow

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"graph/agents"
	"graph/agents/catalog"
	"graph/source/git"
)

// artifact is a Markdown file with YAML front matter.
type artifact struct {
	fields map[string]yaml.Node
	body   string
}

func readArtifact(root, path string) (artifact, error) {
	text, err := agents.ReadText(root, path)
	if err != nil {
		return artifact{}, err
	}
	lines := strings.Split(strings.TrimLeft(asShown(text), " \t\n"), "\n")
	isFence := func(line string) bool { return strings.TrimRight(line, " \t") == "---" }
	end := slices.IndexFunc(lines[1:], isFence) + 1
	if !isFence(lines[0]) || end == 0 {
		return artifact{}, errors.New("it does not open with front matter between two --- lines")
	}
	a := artifact{body: agents.WithoutComments(strings.Join(lines[end+1:], "\n"))}
	if err := yaml.Unmarshal([]byte(strings.Join(lines[:end], "\n")), &a.fields); err != nil {
		return artifact{}, fmt.Errorf("its front matter does not parse: %s",
			strings.Join(strings.Fields(err.Error()), " "))
	}
	return a, nil
}

// asShown is text as a reader sees it. Chat windows and word processors leave other kinds of space,
// line end and hyphen in it, and characters of no width.
func asShown(text string) string {
	inPlainWord := true
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\r' || r == '\u0085' || unicode.In(r, unicode.Zl, unicode.Zp):
			r = '\n'
		case unicode.Is(unicode.Zs, r):
			r = ' '
		case r == '\u2010' || r == '\u2011':
			r = '-'
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
			// In other scripts, and in emoji, these are part of the spelling.
			if inPlainWord {
				return -1
			}
		case unicode.IsControl(r) && r != '\n' && r != '\t':
			return -1
		}
		inPlainWord = r <= unicode.MaxASCII
		return r
	}, text)
}

// list gives the values of a field, which may be one or many.
func (a artifact) list(field string) (values []string) {
	node := a.fields[field]
	for _, item := range append(node.Content, &node) {
		if value := strings.TrimSpace(item.Value); value != "" && item.Tag != "!!null" {
			values = append(values, value)
		}
	}
	return values
}

func (a artifact) field(name string) string {
	return strings.Join(strings.Fields(strings.Join(a.list(name), ", ")), " ")
}

// word gives a field in the spelling of workflows: "CHANGES REQUIRED" is changes-required.
func (a artifact) word(field string) string {
	return strings.NewReplacer(" ", "-", "_", "-").Replace(strings.ToLower(a.field(field)))
}

// hasSection reports whether a heading of this name has text under it.
func (a artifact) hasSection(name string) bool {
	open := 0
	for line := range strings.Lines(a.body) {
		line = strings.Join(strings.Fields(line), " ")
		marks, title, _ := strings.Cut(line, " ")
		switch isHeading := marks != "" && strings.Trim(marks, "#") == ""; {
		case isHeading && strings.EqualFold(strings.Trim(title, " #:"), name):
			open = len(marks)
		case isHeading && len(marks) <= open:
			open = 0
		case !isHeading && line != "" && open > 0:
			return true
		}
	}
	return false
}

// evaluate reads one step's artifact. What it cannot read as a pass or a failure is Unknown.
func (it *Item) evaluate(step *catalog.Step, path string) (state State, reason string) {
	a, err := readArtifact(it.root, path)
	if errors.Is(err, fs.ErrNotExist) {
		return Missing, "it is not written yet"
	} else if err != nil {
		return Unknown, err.Error()
	}
	status := a.word("status")
	empty := slices.DeleteFunc(slices.Clone(step.Sections), a.hasSection)
	switch {
	case slices.Contains(step.Cancel, status):
		return Cancelled, "its status is " + status
	case slices.Contains(step.Fail, status):
		return Failed, "its status is " + status
	case status != "draft" && !slices.Contains(step.Pass, status):
		return Unknown, fmt.Sprintf("its status is %q, not one of %s", status, strings.Join(statuses(step), ", "))
	case len(empty) > 0:
		return Draft, "it has no text under " + strings.Join(empty, ", ")
	case status == "draft" && step.Approval:
		return Waiting, "a person has yet to approve it"
	case status == "draft":
		return Draft, "its status is draft"
	case step.Approval && a.field("approved_by") == "":
		return Waiting, "approved_by names nobody"
	}
	for _, rule := range step.Rules {
		if state, reason := it.checkRule(rule, a.field(rule.Field)); state == Failed && len(step.Fail) > 0 {
			return Failed, reason
		} else if state != Passed {
			return Unknown, reason
		}
	}
	if step.Commit && !it.hasCommit(a, path) {
		return Unknown, fmt.Sprintf("this repository has no commit %s", a.field("commit"))
	}
	return Passed, ""
}

// hasCommit reports whether the commit that an artifact names was made. A rebase, a squash or a shallow clone
// loses the hash, so once the artifact is itself committed, the subject in the history will do.
func (it *Item) hasCommit(a artifact, path string) bool {
	ask := func(args ...string) string {
		answer, _ := git.Output(context.Background(), it.root, args...) // a failure is an empty answer
		return strings.TrimSpace(answer)
	}
	if ask("rev-parse", "--verify", "--quiet", a.field("commit")+"^{commit}") != "" {
		return true
	}
	return ask("ls-tree", "HEAD", "--", path) != "" && (ask("rev-parse", "--is-shallow-repository") == "true" ||
		ask("rev-list", "-1", "--fixed-strings", "--grep="+a.field("subject"), "HEAD") != "")
}

func statuses(step *catalog.Step) []string { return slices.Concat(step.Pass, step.Fail, step.Cancel) }

func (it *Item) checkRule(rule catalog.Rule, value string) (State, string) {
	wrong := fmt.Sprintf("%s is %q; it takes %s", rule.Field, value, rule.Hint)
	switch {
	case value == "":
		return Unknown, wrong
	case rule.Matches != "" && !regexp.MustCompile("(?i)^(?:"+rule.Matches+")$").MatchString(value):
		return Failed, wrong
	case rule.AtLeast == "":
		return Passed, ""
	}
	got, gotOK := percent(value)
	floor, floorOK := percent(it.card.field(rule.AtLeast))
	switch {
	case !gotOK:
		return Unknown, wrong
	case !floorOK:
		return Unknown, fmt.Sprintf("the card's %s is not a percentage", rule.AtLeast)
	case got < floor:
		return Failed, fmt.Sprintf("%s is %v, below the %s of %v", rule.Field, got, rule.AtLeast, floor)
	}
	return Passed, ""
}

func percent(text string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.TrimRight(text, " %"), 64)
	return value, err == nil && value >= 0 && value <= 100
}
