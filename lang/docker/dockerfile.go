// Package docker reads the stages of Dockerfiles and the services of Compose files. It keeps names, never values.
package docker

import (
	"iter"
	"path"
	"strconv"
	"strings"
	"unicode"

	"graph/graph"
	"graph/parse/extract"
)

// IsDockerfile knows Dockerfile, Dockerfile.dev, api.dockerfile and the same for Containerfile.
func IsDockerfile(filePath string) bool {
	name := strings.Replace(strings.ToLower(path.Base(filePath)), "containerfile", "dockerfile", 1)
	switch path.Ext(name) {
	case ".dockerfile":
		return true
	case ".dockerignore", ".json", ".yml", ".yaml", ".txt":
		return false
	}
	return name == "dockerfile" || strings.HasPrefix(name, "dockerfile.") || strings.HasPrefix(name, "dockerfile-")
}

type instruction struct {
	keyword    string
	words      []string
	comment    string
	start, end uint32
}

// instructions joins continued lines, and passes over comments and here-documents.
func instructions(text string) iter.Seq[instruction] {
	return func(yield func(instruction) bool) {
		var next instruction
		var offset uint32
		var closer string
		for line := range strings.Lines(text) {
			start, code := offset, strings.TrimSpace(line)
			offset += uint32(len(line))
			switch {
			case closer != "":
				if code == closer {
					closer = ""
				}
			case code == "" && next.words == nil:
				next.comment = ""
			case code == "" || code[0] == '#':
				if next.words == nil {
					next.comment += line
				}
			default:
				if next.words == nil {
					next.start = start
				}
				code, continues := strings.CutSuffix(code, `\`)
				if next.words = append(next.words, words(code)...); continues || len(next.words) == 0 {
					continue
				}
				next.keyword, next.words, next.end = strings.ToUpper(next.words[0]), next.words[1:], start+uint32(len(strings.TrimSuffix(line, "\n")))
				if closer = hereDocument(next.words); !yield(next) {
					return
				}
				next = instruction{}
			}
		}
	}
}

// words splits at the white space that is not in quotes.
func words(code string) []string {
	var quote rune
	return strings.FieldsFunc(code, func(r rune) bool {
		switch {
		case r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
		}
		return quote == 0 && unicode.IsSpace(r)
	})
}

func hereDocument(words []string) string {
	for _, word := range words {
		if closer, opens := strings.CutPrefix(word, "<<"); opens && !strings.HasPrefix(closer, "<") {
			return strings.Trim(closer, `-"'`)
		}
	}
	return ""
}

type dockerfile struct {
	*extract.Outline
	stage  uint32
	count  int
	stages map[string]uint32
}

// Dockerfile reads the facts of a Dockerfile.
func Dockerfile(filePath string, text []byte) (*graph.Facts, error) {
	d := &dockerfile{Outline: extract.NewOutline(filePath, text), stages: map[string]uint32{}}
	for in := range instructions(d.Text) {
		switch in.keyword {
		case "FROM":
			d.from(in)
		case "ARG", "ENV":
			d.variables(in)
		case "COPY", "ADD", "RUN":
			d.files(in)
		}
		if d.stage != 0 {
			d.EndAt(d.stage, in.end)
		}
	}
	return d.Finish("Dockerfile", traits(filePath)), nil
}

// prose is a comment unless it looks like a setting that was turned off, which may hold a value.
func prose(comment string) string {
	if strings.ContainsAny(comment, ":=") || extract.HasWord(comment, "ENV") {
		return ""
	}
	return comment
}

func traits(filePath string) graph.Traits {
	return extract.TestPaths([]string{"test", "tests", "testdata", "e2e"})(filePath)
}

func (d *dockerfile) from(in instruction) {
	args := in.words
	for len(args) > 0 && strings.HasPrefix(args[0], "--") {
		args = args[1:]
	}
	if len(args) == 0 {
		return
	}
	number := strconv.Itoa(d.count)
	name := "stage " + number
	if len(args) > 2 {
		name = args[2]
	}
	d.stage = d.Add(graph.Node{Kind: graph.Stage, Name: name, Signature: "FROM " + imageName(args[0]), Doc: prose(in.comment), Start: in.start, Flags: graph.Exported})
	d.use(args[0], in.start)
	d.stages[number], d.stages[strings.ToLower(name)], d.count = d.stage, d.stage, d.count+1
	d.Export("", name, d.Declared(d.stage))
}

// use refers to an earlier stage, or else to an image.
func (d *dockerfile) use(source string, at uint32) {
	if stage, isStage := d.stages[strings.ToLower(source)]; isStage {
		d.Refer(d.stage, graph.References, d.Declared(stage), at)
	} else {
		useImage(d.Outline, d.stage, source, at)
	}
}

// imageName drops the tag and the digest.
func imageName(image string) string {
	image, _, _ = strings.Cut(image, "@")
	if strings.HasPrefix(image, "$") { // a default may follow the variable's name
		return "$…"
	}
	folder, name := path.Split(image)
	name, _, _ = strings.Cut(name, ":")
	return strings.TrimPrefix(strings.TrimPrefix(folder, "docker.io/"), "library/") + name
}

func useImage(o *extract.Outline, from uint32, image string, at uint32) {
	if name := imageName(image); name != "" && name != "scratch" && !strings.ContainsAny(name, "${") {
		o.Import(from, graph.Dependency("docker images", "docker:"+name), at)
	}
}

func (d *dockerfile) variables(in instruction) {
	for i, word := range in.words {
		name, _, assigned := strings.Cut(word, "=")
		if i > 0 && (!assigned || !strings.Contains(in.words[0], "=")) { // ENV NAME a value
			return
		}
		d.Add(graph.Node{
			Kind: graph.Variable, Name: name, Signature: in.keyword + " " + name,
			Parent: d.stage, Start: in.start, End: in.end, Flags: graph.Entry,
		})
	}
}

// files refers to the stages and the files of the tree that an instruction copies from.
func (d *dockerfile) files(in instruction) {
	local := in.keyword == "COPY" || in.keyword == "ADD"
	for i, word := range in.words {
		if _, source, found := strings.Cut(word, "from="); found && strings.HasPrefix(word, "--") {
			source, _, _ = strings.Cut(source, ",")
			d.use(source, in.start)
			local = false
		} else if file := strings.Trim(word, `[]",`); local && i < len(in.words)-1 && !strings.ContainsAny(file, ":=$*<") {
			d.Import(d.stage, file, in.start)
		}
	}
}
