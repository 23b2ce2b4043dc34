package index_test

import (
	"bytes"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/unicode"
)

// The outline tier's patterns speak of lines, and PowerShell and Pascal are often saved as Windows saves them.
func TestOutlineCasesHoldInUTF16WithCRLF(t *testing.T) {
	paths, err := filepath.Glob("../testdata/cases/outline-*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			saved, encoder := new(txtar.Archive), unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
			for _, file := range archive.Files {
				if file.Data, err = encoder.Bytes(bytes.ReplaceAll(file.Data, []byte("\n"), []byte("\r\n"))); err != nil {
					t.Fatal(err)
				}
				saved.Files = append(saved.Files, file)
			}
			for _, failure := range checkCase(t, archive, buildCase(t, saved)) {
				t.Error(failure)
			}
		})
	}
}
