package unpack

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
)

// zipped takes names and contents in turn.
func zipped(parts ...string) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i := 0; i < len(parts); i += 2 {
		part, _ := archive.Create(parts[i])
		_, _ = part.Write([]byte(parts[i+1]))
	}
	_ = archive.Close()
	return out.Bytes()
}

// related lists parts by type and target in turn. Each has its type as its id.
func related(parts ...string) string {
	list := "<Relationships>"
	for i := 0; i < len(parts); i += 2 {
		list += fmt.Sprintf(`<Relationship Id=%q Type="relationships/%[1]s" Target=%q/>`, parts[i], parts[i+1])
	}
	return list + "</Relationships>"
}

// wordFile has the main part under the name that Word for the web gives it.
func wordFile(body string) []byte {
	return zipped(
		"_rels/.rels", related("officeDocument", "/word/document2.xml"),
		"word/_rels/document2.xml.rels", related("styles", "styles.xml", "footnotes", "footnotes.xml"),
		"word/styles.xml", `<styles><style styleId="Titre2"><name val="heading 2"/></style>`+
			`<style styleId="Annex"><name val="Annex"/><basedOn val="Titre2"/></style></styles>`,
		"word/footnotes.xml", `<footnotes><footnote><p><r><t>A note.</t></r></p></footnote></footnotes>`,
		"word/document2.xml", "<document>"+body+"</document>",
	)
}

// excelFile has the styles plain, a built-in date, a date and time, and a number of days.
func excelFile(settings, rows string) []byte {
	return zipped(
		"_rels/.rels", related("officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels", related("worksheet", "sheets/1.xml", "sharedStrings", "strings.xml", "styles", "styles.xml"),
		"xl/workbook.xml", `<workbook>`+settings+`<sheet name="Prices" id="worksheet"/></workbook>`,
		"xl/strings.xml", `<sst><si><r><t>Te</t></r><r><t>a_x000D_</t></r><rPh><t>ti</t></rPh></si><si><t/></si></sst>`,
		"xl/styles.xml", `<styleSheet><numFmt numFmtId="164" formatCode="d/m/yy h:mm"/><numFmt numFmtId="165" formatCode="[Red]0 &quot;days&quot;"/>`+
			`<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></styleSheet>`,
		"xl/sheets/1.xml", "<sheet>"+rows+"</sheet>",
	)
}

// onePage is a PDF whose page tree has these kids, of which the page is object 3.
func onePage(kids, content, trailer string) []byte {
	var packed bytes.Buffer
	deflate, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	_, _ = deflate.Write([]byte(content))
	_ = deflate.Close()
	file, table := "%PDF-1.4\n", "xref\n0 5\n0000000000 65535 f \n"
	for i, object := range []string{
		"<< /Type /Catalog /Pages 2 0 R >>", "<< /Type /Pages /Count 1 /Kids [" + kids + "] >>",
		"<< /Type /Page /Contents 4 0 R /Resources << /Font << /F << /Encoding /WinAnsiEncoding >> >> >> >>",
		fmt.Sprintf("<< /Length %d /Filter /FlateDecode >>\nstream\n%s\nendstream", packed.Len(), &packed),
	} {
		table += fmt.Sprintf("%010d 00000 n \n", len(file))
		file += fmt.Sprintf("%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(nil, "%s%strailer\n<< /Size 5 /Root 1 0 R %s >>\nstartxref\n%d\n%%%%EOF\n", file, table, trailer, len(file))
}

// insideItself says that object 1 lies in the stream that is object 1.
const insideItself = "%PDF-1.5\n2 0 obj\n<< /Type /XRef /Size 2 /W [1 1 1] /Root 1 0 R /Length 6 >>\n" +
	"stream\n\x00\x00\x00\x02\x01\x00\nendstream\nendobj\nstartxref\n9\n%%EOF\n"

func TestMarkdown(t *testing.T) {
	const shown = "BT /F 9 Tf [(Ke)20(rned)-250(words)] TJ ET"
	padding := strings.Repeat(" ", MaxUnpacked+1)
	for _, c := range []struct {
		name string
		raw  []byte
		want string
	}{
		{"plain.docx", wordFile(`<p><pStyle val="Titre2"/><r><t>Rates</t></r></p><p><r><t># no</t></r><r><t>t a heading</t></r></p>`),
			"## Rates\n\n\\# not a heading\n\nA note.\n\n"},
		{"box.docx", wordFile(`<p><pStyle val="Annex"/><t>Add</t><noBreakHyphen/><Choice><p><t>Box</t></p></Choice><Fallback><p><t>Box</t></p></Fallback><t>ons</t></p>`),
			"Box\n\n## Add-ons\n\nA note.\n\n"},
		{"tracked.docx", wordFile(`<p><pPrChange><pStyle val="Titre2"/></pPrChange><moveFrom><t>old</t></moveFrom><ins><t>new</t></ins></p>`),
			"new\n\nA note.\n\n"},
		{"table.docx", wordFile(`<tbl><tr><tc><gridSpan val="2"/><p><t>Green</t></p><p><t>tea</t></p></tc><tc><p/></tc><tc><p><t>2</t></p></tc></tr></tbl>`),
			"Green tea | | | 2\n\nA note.\n\n"},
		{"plain.XLSX", excelFile("", `<row><c t="s"><v>0</v></c><c><v>0</v></c><c t="inlineStr"><is><r><t>ea</t></r><r><t>ch</t></r></is></c></row>`),
			"# Prices\n\nTea | 0 | each\n\n"},
		{"gaps.xlsx", excelFile("", `<row><c t="s"><v>1</v></c><c s="1"/></row><row><c r="A2"><v>0.10299999999999999</v></c><c r="C2" t="b"><v>1</v></c></row>`),
			"# Prices\n\n0.103 | | TRUE\n\n"},
		{"dates.xlsx", excelFile("", `<row><c s="1"><v>45292</v></c><c s="2"><v>45292.75</v></c><c s="2"><v>0.5</v></c><c s="3"><v>30</v></c></row>`),
			"# Prices\n\n2024-01-01 | 2024-01-01 18:00:00 | 12:00:00 | 30\n\n"},
		{"mac.xlsx", excelFile(`<workbookPr date1904="1"/>`, `<row><c s="1"><v>43830</v></c></row>`), "# Prices\n\n2024-01-01\n\n"},
		{"plain.pdf", onePage("3 0 R", shown, ""), "# Page 1\n\nKerned words\n\n"},
		{"secret.pdf", onePage("3 0 R", "BT /F 9 Tf (password: hunter22) Tj ET", ""), "# Page 1\n\npassword: [redacted]\n\n"},
		{"secret.docx", wordFile(`<p><t>Password</t></p><p><t>hunter22</t></p>`), "Password\n\n[redacted]\n\nA note.\n\n"},
		{"secret.xlsx", excelFile("", `<row><c t="str"><v>Host</v></c><c t="str"><v>Password</v></c></row><row><c t="s"><v>0</v></c></row>`+
			`<row><c r="B3" t="str"><v>swordfish</v></c></row><row><c t="s"><v>0</v></c><c t="str"><v>swordfish</v></c></row>`),
			"# Prices\n\nHost | Password\n\nTea\n\n| [redacted]\n\nTea | [redacted]\n\n"},
		{"pairs.xlsx", excelFile("", `<row><c t="s"><v>0</v></c><c><v>1</v></c></row><row><c t="str"><v>Password</v></c><c t="str"><v>hunter22</v></c></row>`),
			"# Prices\n\nTea | 1\n\nPassword | [redacted]\n\n"},
		{"scanned.pdf", onePage("3 0 R", "", ""), ErrNoText.Error()},
		{"cut.pdf", onePage("3 0 R", shown, "")[:200], "corrupt, or not a .pdf file"},
		{"locked.pdf", onePage("3 0 R", shown, "/Encrypt << /Filter /Standard /V 5 >>"), "encrypted"},
		{"cycle.pdf", onePage("2 0 R 2 0 R", shown, ""), errTooComplex.Error()},
		{"recursive.pdf", []byte(insideItself), errMemory.Error()},
		{"huge.pdf", []byte("%PDF-1.4\nxref\n100000000 1\n0000000009 00000 n \n" + padding[:200] + "\nstartxref\n9\n%%EOF\n"), errMemory.Error()},
		{"inflating.pdf", onePage("3 0 R", padding, ""), errInflates.Error()},
		{"inflating.docx", wordFile(padding), errInflates.Error()},
		{"locked.docx", []byte("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"), "encrypted"},
		{"other.xlsx", zipped("a.txt", "text"), "corrupt, or not a .xlsx file"},
	} {
		text, err := Markdown(c.name, c.raw)
		if err != nil {
			text = []byte(err.Error())
		}
		if string(text) != c.want {
			t.Errorf("%s: got %q, want %q", c.name, text, c.want)
		}
	}
}

func TestASlowDocumentIsStopped(t *testing.T) {
	usual := timeLimit
	timeLimit = func(int) time.Duration { return 0 }
	_, err := Markdown("slow.docx", wordFile(strings.Repeat("<p/>", 8<<20)))
	if timeLimit = usual; !errors.Is(err, ErrUnfinished) {
		t.Errorf("got %v, want %v", err, ErrUnfinished)
	}
	if _, err := Markdown("next.docx", wordFile("")); err != nil {
		t.Errorf("the next document: %v", err)
	}
}
