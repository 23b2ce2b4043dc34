package unpack

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/ledongthuc/pdf"
	"golang.org/x/text/unicode/norm"
)

// maxReads bounds the visits to a PDF's bytes. It ends a walk round objects that refer to each other.
const maxReads = 400_000

var errTooComplex = errors.New("too long or too tangled to read")

type countedFile struct {
	*bytes.Reader
	*markdown
	reads int
}

func (f *countedFile) ReadAt(p []byte, offset int64) (int, error) {
	if f.reads++; f.reads > maxReads {
		f.fail(errTooComplex)
	}
	if f.failure != nil {
		return 0, f.failure
	}
	return f.Reader.ReadAt(p, offset)
}

func convertPDF(raw []byte, m *markdown) error {
	reader, err := pdf.NewReader(&countedFile{Reader: bytes.NewReader(raw), markdown: m}, int64(len(raw)))
	if err != nil {
		if bytes.Contains(raw, []byte("/Encrypt")) {
			return errEncrypted
		}
		return err
	}
	p := &pdfReader{markdown: m, encoders: map[string]pdf.TextEncoding{}}
	p.readPages(reader.Trailer().Key("Root").Key("Pages"), 0)
	return nil
}

type pdfReader struct {
	*markdown
	pages int
	// encoders holds those of the fonts by their dictionaries, since pages share them and they are slow to make.
	encoders map[string]pdf.TextEncoding
}

func (p *pdfReader) readPages(node pdf.Value, depth int) {
	const maxDepth = 32
	if depth > maxDepth {
		p.fail(errTooComplex)
	}
	if node.Key("Type").Name() == "Page" {
		p.pages++
		p.heading(1, "Page "+strconv.Itoa(p.pages))
		// The compatibility form takes ligatures apart.
		p.paragraph(norm.NFKC.String(p.pageText(pdf.Page{V: node})))
		return
	}
	kids := node.Key("Kids")
	for i := 0; i < kids.Len() && p.failure == nil; i++ {
		p.readPages(kids.Index(i), depth+1)
	}
}

// withinLimit inflates a stream, or each in an array, against the allowance before the library holds any of it.
func (p *pdfReader) withinLimit(streams pdf.Value) bool {
	for i := range streams.Len() {
		if stream := streams.Index(i); stream.Kind() == pdf.Stream {
			p.withinLimit(stream)
		}
	}
	if streams.Kind() == pdf.Stream {
		_, _ = io.Copy(io.Discard, metered{streams.Reader(), p.markdown}) // the second pass meets any fault too
	}
	return p.failure == nil && !streams.IsNull()
}

func (p *pdfReader) encoderOf(font pdf.Font) pdf.TextEncoding {
	key := font.V.String()
	if p.encoders[key] == nil {
		if p.withinLimit(font.V.Key("ToUnicode")); p.failure == nil {
			p.encoders[key] = font.Encoder()
		}
	}
	return p.encoders[key]
}

// pageText puts a space wherever the text jumps, since many PDFs hold none between words.
func (p *pdfReader) pageText(page pdf.Page) string {
	contents := page.V.Key("Contents")
	if !p.withinLimit(contents) {
		return ""
	}
	var text textRun
	fonts := map[string]pdf.TextEncoding{}
	pdf.Interpret(contents, func(stack *pdf.Stack, operator string) {
		operands := make([]pdf.Value, max(stack.Len(), 2))
		for i := stack.Len() - 1; i >= 0; i-- {
			operands[i] = stack.Pop()
		}
		if operator == "Tf" {
			name := operands[0].Name()
			if fonts[name] == nil {
				fonts[name] = p.encoderOf(page.Font(name))
			}
			text.encoder = fonts[name]
		}
		text.apply(operator, operands)
	})
	return strings.Map(func(r rune) rune {
		if r == unicode.ReplacementChar || unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text.String())
}

type textRun struct {
	strings.Builder
	encoder pdf.TextEncoding
	// lastShown is the length of the last string. Some writers place each letter by itself.
	lastShown int
}

func (t *textRun) apply(operator string, operands []pdf.Value) {
	// wordGap is in thousandths of the font's size.
	const wordGap = -170
	switch operator {
	case "Td", "TD":
		if t.lastShown != 1 || operands[1].Float64() != 0 {
			t.WriteByte(' ')
		}
	case "BT", "T*", "Tm":
		t.WriteByte(' ')
	case "'", `"`:
		t.WriteByte(' ')
		fallthrough
	case "Tj":
		for _, operand := range operands {
			t.show(operand)
		}
	case "TJ":
		for i := range operands[0].Len() {
			if item := operands[0].Index(i); item.Float64() < wordGap {
				t.WriteByte(' ')
			} else {
				t.show(item)
			}
		}
	}
}

func (t *textRun) show(v pdf.Value) {
	if v.Kind() == pdf.String && t.encoder != nil {
		shown := t.encoder.Decode(v.RawString())
		t.WriteString(shown)
		t.lastShown = len([]rune(shown))
	}
}
