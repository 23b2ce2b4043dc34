package sql

import (
	"path"
	"strings"

	"graph/parse/token"
)

// sectionMarks open the two halves of a migration, for goose, sql-migrate, dbmate, Play, MyBatis, tern
// and node-pg-migrate. A mark that may have options after it ends in a space.
var sectionMarks = []struct{ up, down string }{
	{"+goose up ", "+goose down "}, {"+migrate up ", "+migrate down "}, {"migrate:up ", "migrate:down "},
	{"!ups ", "!downs "}, {"", "@undo "}, {"", "create above / drop below "},
	{"up migration", "down migration"}, {"up", "down"},
}

var downWords = []string{"down", "undo", "revert", "rollback"}

// isDownFile goes by the end of the name, as in 1_users.down.sql, by the folder, or by Flyway's U1__users.sql.
func isDownFile(filePath string) bool {
	stem := strings.TrimSuffix(path.Base(filePath), path.Ext(filePath))
	isFlywayUndo := len(stem) > 1 && stem[0] == 'U' && stem[1]-'0' < 10 && strings.Contains(stem, "__")
	return isFlywayUndo || listed(downWords, stem[strings.LastIndexAny(stem, "._-")+1:]) ||
		listed(downWords, path.Base(path.Dir(filePath)))
}

// downSections tells whether an offset is in what undoes a migration. It must be asked in order.
func downSections(filePath string, comments []token.Token) func(offset uint32) bool {
	down := isDownFile(filePath)
	return func(offset uint32) bool {
		for ; len(comments) > 0 && comments[0].Start < offset; comments = comments[1:] {
			text := strings.ToLower(strings.Trim(comments[0].Text, "-#/ \t"))
			is := func(mark string) bool {
				return mark != "" && text == mark || strings.HasSuffix(mark, " ") && strings.HasPrefix(text+" ", mark)
			}
			for _, marks := range sectionMarks {
				down = is(marks.down) || down && !is(marks.up)
			}
		}
		return down
	}
}
