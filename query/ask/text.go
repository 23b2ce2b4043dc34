package ask

import (
	"fmt"
	"slices"
	"strings"

	"graph/query"
)

// Text lays the answer out, best first.
func (a *Answer) Text() string {
	var sections []string
	add := func(title, body string) {
		if body != "" {
			sections = append(sections, title+strings.TrimRight(body, "\n")+"\n")
		}
	}
	add("", strings.Join(a.Notes, "\n"))
	for _, exact := range a.Exact {
		add("", exact.Text())
	}
	const proseTitle = "Notes and documents:\n"
	if a.proseFirst {
		add(proseTitle, proseText(a.Prose))
	}
	if a.Kind == Flow {
		add("Flow:\n", flowText(a.Flow, true))
	}
	add(strings.TrimLeft(a.Lead+"\n", "\n"), byFile(a.Matches, fullRow))
	if a.Kind != Flow {
		add("How they connect:\n", flowText(a.Flow, false))
	}
	if a.Source != nil {
		add("Source of "+a.Source.Symbol.Title()+":\n", a.Source.Text())
	}
	if !a.proseFirst {
		add(proseTitle, proseText(a.Prose))
	}
	add("Also related:\n", byFile(a.Related, briefRow))
	add("", a.Cut)
	return strings.Join(sections, "\n")
}

// byFile groups symbols under their files, each file where its best symbol ranks.
func byFile(symbols []query.Symbol, row func(query.Symbol) string) string {
	var files []string
	rows := map[string]string{}
	for _, s := range symbols {
		if _, seen := rows[s.File]; !seen {
			files = append(files, s.File)
		}
		rows[s.File] += "  " + row(s) + "\n"
	}
	var text strings.Builder
	for _, file := range files {
		text.WriteString(query.Printable(file) + "\n" + rows[file])
	}
	return text.String()
}

func fullRow(s query.Symbol) string { return row(s, 110, 120) }

func briefRow(s query.Symbol) string { return row(s, 70, 70) }

// row is "12 Cart.add(item, count) - Adds an item."
func row(s query.Symbol, headerSize, docSize int) string {
	text := fmt.Sprintf("%d %s", s.Line, query.Printable(header(s, headerSize)))
	if s.Doc != "" {
		text += " - " + gist(s, docSize)
	}
	return text
}

func gist(s query.Symbol, size int) string {
	return query.Printable(clip(query.FirstSentence(s.Doc), size))
}

// header is the qualified name and what the signature says after the name.
func header(s query.Symbol, size int) string {
	name := query.WithoutOverload(s.Name)
	rest := afterName(s.Signature, name[strings.LastIndexByte(name, '.')+1:])
	switch open := strings.IndexAny(rest, "(<["); {
	case s.Kind != "function" && s.Kind != "method" && s.Kind != "constructor" || open < 0:
		name, rest = s.Kind+" "+name, strings.TrimSuffix(rest, " "+s.Kind)
	default:
		// An assigned function has "= function" or the like before its parameters.
		rest = rest[open:]
	}
	return name + clip(rest, max(size-len(name), 20))
}

// afterName is what follows a name in a signature. A Go receiver comes before the name and may repeat it.
func afterName(signature, name string) string {
	if _, rest, ok := strings.Cut(signature, name+"("); ok {
		return "(" + rest
	}
	_, rest, _ := strings.Cut(signature, " "+name)
	if first, ok := strings.CutPrefix(signature, name); ok {
		return first
	}
	return rest
}

// clip shortens text at a space.
func clip(text string, size int) string {
	if len(text) <= size {
		return text
	}
	if space := strings.LastIndexByte(text[:size], ' '); space > size/2 {
		size = space
	}
	return query.Shorten(text, size)
}

// flowText draws the steps as a tree. It gives their documentation if no list of matches does.
func flowText(steps []Step, withDocs bool) string {
	var text strings.Builder
	for i, step := range steps {
		text.WriteString(strings.Repeat(" ", step.Depth+1))
		if step.Line != 0 {
			fmt.Fprintf(&text, "line %d ", step.Line)
		}
		if step.Relation != "" {
			text.WriteString(step.Relation + " ")
		}
		if staysInFile(steps, i) {
			text.WriteString(nearby(step.Symbol))
		} else {
			text.WriteString(step.Symbol.Title())
		}
		if step.Inferred {
			text.WriteString(" [inferred]")
		}
		asides := step.aside("its callers include", step.CalledBy) + step.aside("maybe called by", step.MaybeCalledBy) +
			step.aside("its calls include", step.AlsoCalls)
		if doc := gist(step.Symbol, 80); withDocs && doc != "" {
			if asides != "" && !strings.HasSuffix(doc, "...") {
				doc = strings.TrimSuffix(doc, ".")
			}
			text.WriteString(" - " + doc)
		}
		text.WriteString(asides + "\n")
	}
	return text.String()
}

// staysInFile reports whether a step is in the only file that its own line and those back to its caller name.
func staysInFile(steps []Step, i int) bool {
	elsewhere := func(s query.Symbol) bool { return s.File != steps[i].Symbol.File }
	for _, step := range slices.Backward(steps[:i+1]) {
		if elsewhere(step.Symbol) || slices.ContainsFunc(slices.Concat(step.CalledBy, step.MaybeCalledBy, step.AlsoCalls), elsewhere) {
			return false
		}
		if step.Depth < steps[i].Depth {
			return true
		}
	}
	return false
}

// nearby names a symbol whose file the reader already has.
func nearby(s query.Symbol) string { return fmt.Sprintf("%s:%d", s.Actor(), s.Line) }

// aside names some neighbours of a step: "name:line" in its own file, and with a path elsewhere.
func (step *Step) aside(label string, symbols []query.Symbol) string {
	if len(symbols) == 0 {
		return ""
	}
	names := make([]string, len(symbols))
	for i, s := range symbols {
		if names[i] = s.Title(); s.File == step.Symbol.File {
			names[i] = nearby(s)
		}
	}
	return "; " + label + " " + strings.Join(names, ", ")
}
