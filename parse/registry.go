package parse

import (
	"bytes"
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/manifest"
)

// Registry picks the language of a file. It is safe for concurrent use.
type Registry struct {
	languages []*Language
	manifests []*manifest.Format
	// byName holds both file names and extensions.
	byName, byInterpreter map[string]*Language
}

// NewRegistry indexes languages. Where two match a file, the first wins.
func NewRegistry(languages []*Language) *Registry {
	r := &Registry{languages: languages, byName: map[string]*Language{}, byInterpreter: map[string]*Language{}}
	for _, l := range slices.Backward(languages) {
		for _, name := range slices.Concat(l.FileNames, l.Extensions) {
			r.byName[name] = l
		}
		for _, name := range l.Interpreters {
			r.byInterpreter[name] = l
		}
		r.manifests = slices.Concat(l.Manifests, r.manifests)
	}
	return r
}

// ByPath returns nil if the path does not tell a file's language.
func (r *Registry) ByPath(filePath string) *Language {
	// A manifest comes first, since one such as build.gradle.kts is also source.
	if format := manifest.Find(r.manifests, filePath); format != nil {
		return &Language{Reader: format}
	}
	name := strings.ToLower(path.Base(filePath))
	named := cmp.Or(r.byName[name], r.byName[path.Ext(name)])
	for _, l := range r.languages {
		if l == named || l.Matches != nil && l.Matches(filePath) {
			return l
		}
	}
	return nil
}

// NeedsText reports whether the text of a file that ByPath does not know may tell its language.
func (r *Registry) NeedsText(filePath string) bool {
	return path.Ext(filePath) == "" || r.suspect(filePath) != nil
}

func (r *Registry) suspect(filePath string) *manifest.Format {
	for _, format := range r.manifests {
		if format.MayMatch != nil && format.MayMatch(filePath) {
			return format
		}
	}
	return nil
}

// Of also knows a script without an extension by its shebang line, a manifest by its marker, and the files
// that a language claims.
func (r *Registry) Of(filePath string, text []byte) (l *Language, byText bool) {
	for _, l := range r.languages {
		if l.Claims != nil && l.Claims(filePath, text) {
			return l, false
		}
	}
	if l = r.ByPath(filePath); l != nil || !r.NeedsText(filePath) {
		return l, false
	}
	if format := r.suspect(filePath); format != nil && bytes.Contains(text, []byte(format.Marker)) {
		return &Language{Reader: format}, true
	}
	return r.byInterpreter[interpreter(text)], true
}

// Parse finds the facts of one file, given as UTF-8 with LF line ends.
func (r *Registry) Parse(filePath string, text []byte) (*graph.Facts, error) {
	l, byText := r.Of(filePath, text)
	if l == nil {
		return nil, errors.New("its language is unknown")
	}
	facts, err := cmp.Or[Reader](l.Reader, wordsOnly{}).Extract(filePath, text)
	if err != nil {
		return nil, err
	}
	facts.Language = cmp.Or(facts.Language, l.Name)
	if byText && facts.Traits&graph.Manifest == 0 { // a script
		facts.Nodes[0].Flags |= graph.Entry
	}
	return facts, nil
}

// wordsOnly reads the files of a language without a reader.
type wordsOnly struct{}

func (wordsOnly) Extract(filePath string, text []byte) (*graph.Facts, error) {
	traits := extract.TestPaths([]string{"test", "tests", "spec", "testdata"}, "*_test.*", "test_*")(filePath)
	return extract.NewOutline(filePath, text).Finish("", traits|graph.Unparsed), nil
}

// interpreter is the program that a shebang line names, through env if need be, without its version.
func interpreter(text []byte) string {
	line, _, _ := bytes.Cut(text, []byte("\n"))
	command, isScript := bytes.CutPrefix(line, []byte("#!"))
	for word := range strings.FieldsSeq(string(command)) {
		if name := path.Base(word); isScript && name != "env" && word[0] != '-' && !strings.Contains(word, "=") {
			return strings.TrimRight(name, "0123456789.")
		}
	}
	return ""
}
