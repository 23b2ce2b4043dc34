package sql

import (
	"fmt"
	"strings"
	"testing"
)

func TestAccesses(t *testing.T) {
	for text, want := range map[string]string{
		"SELECT id, u.name FROM users u JOIN teams t ON t.id = u.team WHERE age > $1":                "users[id name team age] teams[id id age]",
		"select a from x where b in (select c from y where y.d = x.e)":                               "x[a b e] y[c d]",
		"(select count(*) from votes where\n vote < 0 and votes.reason != 'M') > 2":                  "votes[vote reason]",
		"INSERT INTO `log` (`at`, who) SELECT now(), id FROM users ON DUPLICATE KEY UPDATE seen = 1": "=log[][at who seen] users[id]",
		"update t set a = b + 1, c = :c where d = %s":                                                "=t[b d][a c]",
		"DELETE FROM shop.orders WHERE id = #{id}; TRUNCATE TABLE carts":                             "=shop.orders[id][] =carts[][]",
		"WITH recent AS (SELECT id FROM orders) SELECT EXTRACT(year FROM day) FROM recent":           "orders[id]",
		"left join tags on tags.id = s.tag":                                                          "tags[id]",
		"SELECT * FROM events_? WHERE x IS DISTINCT FROM y":                                          "",
		"SELECT 1 FROM information_schema.tables JOIN \"#{name}\" ON a = b":                          "",
		"SELECT id FROM jobs FOR UPDATE":                                                             "jobs[id]",

		"Select a user from users":              "",
		"Select one from users":                 "",
		"select the best from teams":            "",
		"Delete from cart":                      "",
		"failed to delete from users":           "",
		"DELETE FROM users failed: %w":          "",
		"Update user":                           "",
		"update users set by an admin":          "",
		"Join teams on Slack":                   "",
		"from users import names":               "",
		"Remove 3 items from orders, then save": "",
		"IMPORTED FROM users":                   "",
	} {
		var got []string
		for _, a := range accessesIfQuery(text) {
			if a.Writes {
				got = append(got, fmt.Sprintf("=%s%v%v", a.Table, a.Read, a.Written))
			} else {
				got = append(got, fmt.Sprintf("%s%v", a.Table, a.Read))
			}
		}
		if strings.Join(got, " ") != want || want != "" && !mayBeSQL(text) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
