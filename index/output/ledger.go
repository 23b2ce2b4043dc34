package output

import (
	"os"
	"path/filepath"
	"slices"

	"graph/store/codec"
)

const ledgerFile = CacheFolder + "/ledger"

// Ledger says which state the outputs reflect, and how the last run left them.
type Ledger struct {
	State uint64
	Files []stamped
}

type stamped struct {
	Name           string
	Size, Modified int64
}

// stamp has a size of -1 for what is missing.
func stamp(dir, name string) stamped {
	info, err := os.Lstat(filepath.Join(dir, name))
	switch {
	case err != nil:
		return stamped{name, -1, 0}
	case info.IsDir():
		return stamped{name, 0, info.ModTime().UnixNano()}
	default:
		return stamped{name, info.Size(), info.ModTime().UnixNano()}
	}
}

// ReadLedger returns an empty ledger if there is none to trust.
func ReadLedger(dir string) *Ledger {
	record, _ := os.ReadFile(filepath.Join(dir, ledgerFile))
	ledger, _ := codec.Decode[Ledger](record)
	return ledger
}

// Has reports whether the last run took note of a file.
func (l *Ledger) Has(name string) bool {
	return slices.ContainsFunc(l.Files, func(f stamped) bool { return f.Name == name })
}

// Intact reports whether nobody has changed or removed the files since.
func (l *Ledger) Intact(dir string) bool {
	return !slices.ContainsFunc(l.Files, func(f stamped) bool { return stamp(dir, f.Name) != f })
}

// Record notes that this run's files reflect a state. The wiki's folder is noted too, since git may bring back an old page.
func (f *Folder) Record(state uint64) error {
	ledger := Ledger{State: state, Files: append(f.stamps, stamp(f.root.Name(), wikiFolder))}
	_, err := f.write(ledgerFile, Text(string(codec.Encode(&ledger))))
	return describe(filepath.Join(f.root.Name(), ledgerFile), err)
}
