package unpack

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"time"

	"graph/source/lazy"
)

// workbook is what the sheets of an Excel file share.
type workbook struct {
	archive
	strings []string
	// showsDate says of each style of cell whether it shows a number as a date or time.
	showsDate []bool
	// dayZero is the date from which days are counted.
	dayZero time.Time
}

// phonetic is the pronunciation that Excel keeps beside Japanese text.
const phonetic = "rPh"

func convertExcel(raw []byte, m *markdown) error {
	a, err := openArchive(raw, m)
	if err != nil {
		return err
	}
	w := &workbook{archive: a, dayZero: time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)}
	var sheets []element
	index := visitor{open: func(e element) {
		if e.name() == "sheet" {
			sheets = append(sheets, e)
		} else if fromMac, _ := strconv.ParseBool(e.attribute("date1904")); fromMac {
			w.dayZero = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
		}
	}}
	err = errors.Join(a.walk(a.main, index), w.readStrings(), w.readStyles())
	for _, sheet := range sheets {
		if err == nil {
			m.heading(1, sheet.attribute("name"))
			err = w.readSheet(a.parts[sheet.attribute("id")])
		}
	}
	return err
}

func (w *workbook) readStrings() error {
	var item strings.Builder
	return w.walk(w.parts["sharedStrings"], visitor{hidden: []string{phonetic}, close: func(name, text string) {
		switch name {
		case "t":
			item.WriteString(text)
		case "si":
			w.strings = append(w.strings, unescaped(item.String()))
			item.Reset()
		}
	}})
}

// unescaped drops the carriage returns of Windows, which Excel spells out.
func unescaped(text string) string { return strings.ReplaceAll(text, "_x000D_", " ") }

func (w *workbook) readStyles() error {
	codes := map[string]string{}
	return w.walk(w.parts["styles"], visitor{hidden: []string{"cellStyleXfs", "dxfs"}, open: func(e element) {
		switch id := e.attribute("numFmtId"); e.name() {
		case "numFmt":
			codes[id] = e.attribute("formatCode")
		case "xf":
			w.showsDate = append(w.showsDate, isDateFormat(id, codes[id]))
		}
	}})
}

// formatLiterals matches what a number format shows as it stands, and its colours and locales.
var formatLiterals = lazy.Regexp(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

// isDateFormat knows the built-in formats, which have no code, by their numbers. A duration such as [h]:mm is no date.
func isDateFormat(id, code string) bool {
	const longestCode = 255
	if code == "" || len(code) > longestCode {
		number, _ := strconv.Atoi(id)
		return 14 <= number && number <= 22
	}
	code = strings.ToLower(code)
	return !strings.Contains(code, "[h") && strings.ContainsAny(formatLiterals().ReplaceAllString(code, ""), "ydh")
}

// readSheet writes each row as a paragraph.
func (w *workbook) readSheet(part string) error {
	var cell element
	var value strings.Builder
	var cells row
	column := -1
	return w.walk(part, visitor{hidden: []string{phonetic}, open: func(e element) {
		if e.name() == "c" {
			cell, column = e, max(column+1, columnOf(e.attribute("r")))
			value.Reset()
		}
	}, close: func(name, text string) {
		switch name {
		case "v", "t":
			value.WriteString(text)
		case "c":
			cells.add(column, w.shown(cell, value.String()))
		case "row":
			w.paragraph(cells.String())
			cells, column = row{}, -1
		}
	}})
}

// columnOf is 0 for A1 and 26 for AA1, and -1 for a cell with no address.
func columnOf(address string) (column int) {
	for _, letter := range strings.TrimRight(address, "0123456789") {
		column = column*26 + int(letter-'A') + 1
	}
	return column - 1
}

// shown is the value of a cell as a person would write it.
func (w *workbook) shown(cell element, value string) string {
	number, err := strconv.ParseFloat(value, 64)
	switch typ := cell.attribute("t"); {
	case err != nil || typ == "str" || typ == "inlineStr":
		return unescaped(value)
	case typ == "s":
		return itemAt(w.strings, value)
	case typ == "b":
		return strings.ToUpper(strconv.FormatBool(number != 0))
	case number >= 0 && itemAt(w.showsDate, cell.attribute("s")):
		return w.date(number)
	}
	const digits = 15 // all that Excel shows, of the 17 that it stores
	return strconv.FormatFloat(number, 'g', digits, 64)
}

// itemAt is the zero value if there is no such index.
func itemAt[T any](list []T, index string) (item T) {
	if i, err := strconv.Atoi(index); err == nil && 0 <= i && i < len(list) {
		return list[i]
	}
	return item
}

func (w *workbook) date(days float64) string {
	whole, fraction := math.Modf(days)
	moment := w.dayZero.AddDate(0, 0,
		int(whole)).Add(time.Duration(fraction * float64(24*time.Hour))).Round(time.Second)
	switch {
	case whole == 0:
		return moment.Format(time.TimeOnly)
	case fraction == 0:
		return moment.Format(time.DateOnly)
	}
	return moment.Format(time.DateTime)
}
