package schema

import (
	"path"
	"strings"

	"graph/graph"
)

// migrationFolder is the folder whose migrations a file is one of. The folders of single versions,
// as in migrations/0.10/01_add.sql, do not count. A file without a version is no migration.
func migrationFolder(file *graph.File) (folder string, isMigration bool) {
	folder, name := path.Dir(file.Path), path.Base(file.Path)
	inMigrations := strings.Contains(strings.ToLower(file.Path), "migrat")
	isMigration = hasVersion(name) || isRepeatable(name) || inMigrations && strings.ContainsAny(name, digits)
	for ; hasVersion(path.Base(folder)); folder = path.Dir(folder) {
		isMigration = true
	}
	return folder, isMigration && (inMigrations || file.Traits&graph.TestFile == 0)
}

const digits = "0123456789"

func hasVersion(name string) bool {
	return strings.IndexAny(name, digits) == 0 || strings.IndexAny(name, digits) == 1 && name[0]|0x20 == 'v'
}

// isRepeatable holds for Flyway's migrations that run after all those with a version.
func isRepeatable(name string) bool { return strings.HasPrefix(name, "R__") }

// orderKey sorts paths by their versions: V2 before V10, 0.9 before 0.10, and V1 before V1.1.
func orderKey(filePath string) string {
	const text, number, last = "\x01", "\x02", "\x03"
	if isRepeatable(path.Base(filePath)) {
		return last + filePath
	}
	var key strings.Builder
	for rest := strings.ToLower(filePath); rest != ""; {
		words := rest[:strings.IndexAny(rest+"0", digits)]
		if continuesVersion := key.Len() > 0 && (words == "." || words == "_" || words == "-"); !continuesVersion {
			key.WriteString(text + words)
		}
		after := strings.TrimLeft(rest[len(words):], digits)
		value := strings.TrimLeft(rest[len(words):len(rest)-len(after)], "0")
		key.WriteString(number + string(rune(len(value))) + value)
		rest = after
	}
	return key.String()
}
