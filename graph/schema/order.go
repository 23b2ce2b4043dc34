package schema

import (
	"fmt"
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

// revisionOrder gives a sort key to each migration that names those before it: the length of its ancestry.
func revisionOrder(base graph.Source, files []*file) map[*file]string {
	byRevision, depths := map[string]*file{}, map[*file]int{}
	for _, f := range files {
		if revision := base.Facts(f.id).Setting(graph.RevisionSetting); revision != "" {
			byRevision[path.Dir(base.Files()[f.id].Path)+"/"+revision] = f
		}
	}
	var depth func(f *file) int
	depth = func(f *file) int {
		if f != nil && depths[f] == 0 {
			depths[f] = 1 // which ends a cycle
			for earlier := range base.Facts(f.id).SettingValues(graph.FollowsSetting) {
				depths[f] = max(depths[f], 1+depth(byRevision[path.Dir(base.Files()[f.id].Path)+"/"+earlier]))
			}
		}
		return depths[f]
	}
	order := map[*file]string{}
	for _, f := range files {
		if base.Facts(f.id).Setting(graph.RevisionSetting) != "" {
			order[f] = fmt.Sprintf("%09d%s", depth(f), base.Files()[f.id].Path)
		}
	}
	return order
}
