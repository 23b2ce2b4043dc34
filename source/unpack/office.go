package unpack

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strings"
)

// archive is an Office Open XML file.
type archive struct {
	*zip.Reader
	*markdown
	// main is the part that holds the document or workbook, and parts are those that it names.
	main  string
	parts relationships
}

func openArchive(raw []byte, m *markdown) (a archive, err error) {
	// Office wraps an encrypted document in its older container.
	if bytes.HasPrefix(raw, []byte("\xD0\xCF\x11\xE0")) {
		return a, errEncrypted
	}
	a.markdown = m
	if a.Reader, err = zip.NewReader(bytes.NewReader(raw), int64(len(raw))); err != nil {
		return a, err
	}
	if a.main = a.relationshipsOf("")["officeDocument"]; a.main == "" {
		return a, errors.New("it has no main part")
	}
	a.parts = a.relationshipsOf(a.main)
	return a, nil
}

// relationships holds the paths of parts, each under its id and under the last word of its type.
type relationships map[string]string

// relationshipsOf reads those of a part, or with "" of the whole file. A part need have none.
func (a archive) relationshipsOf(part string) relationships {
	folder, name := path.Split(part)
	found := relationships{}
	_ = a.walk(folder+"_rels/"+name+".rels", visitor{open: func(e element) {
		target, absolute := strings.CutPrefix(e.attribute("Target"), "/")
		if !absolute {
			target = path.Join(folder, target)
		}
		if e.name() == "Relationship" {
			found[e.attribute("Id")], found[path.Base(e.attribute("Type"))] = target, target
		}
	}})
	return found
}

type element xml.StartElement

func (e element) name() string { return e.Name.Local }

func (e element) attribute(name string) string {
	for _, attribute := range e.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// visitor is told of each element of a part: as it opens, and as it closes with the text that came last.
type visitor struct {
	open  func(e element)
	close func(name, text string)
	// hidden names the elements to pass over, with all that they hold.
	hidden []string
}

// walk visits a part. One with no path is an optional part that the file lacks.
func (a archive) walk(part string, v visitor) error {
	if part == "" {
		return nil
	}
	file, err := a.Open(part)
	if err != nil {
		return err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > MaxUnpacked {
		a.fail(errInflates)
	}
	return v.visit(xml.NewDecoder(metered{file, a.markdown}))
}

func (v visitor) visit(decoder *xml.Decoder) error {
	const maxDepth = 500
	var text []byte
	for depth, hidden := 0, 0; depth < maxDepth; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			depth, text = depth+1, text[:0]
			if hidden > 0 || slices.Contains(v.hidden, token.Name.Local) {
				hidden++
			} else if v.open != nil {
				v.open(element(token))
			}
		case xml.CharData:
			text = append(text, token...)
		case xml.EndElement:
			if hidden > 0 {
				hidden--
			} else if v.close != nil {
				v.close(token.Name.Local, string(text))
			}
			depth, text = depth-1, text[:0]
		}
	}
	return errors.New("nested too deeply")
}

// row is a row of a table or a sheet, which becomes one paragraph.
type row struct {
	strings.Builder
	// column is that of the last cell with text.
	column int
}

// add puts text in a column, from 0. Empty cells keep their places, so that values stay under their headers.
func (r *row) add(column int, text string) {
	const widestGap = 30
	if strings.TrimSpace(text) != "" && r.Len() <= MaxText {
		r.WriteString(strings.Repeat(" |", min(max(column-r.column, 0), widestGap)) + " " + text)
		r.column = column
	}
}
