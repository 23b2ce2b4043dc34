package index_test

import (
	"strings"
	"testing"

	"graph/index"
)

// The store keeps what was composed, and a later state takes it over unless an edit may have changed it.
func TestComposedGraphFollowsEdits(t *testing.T) {
	const client = "import requests\n\ndef load():\n    requests.get('/users/all')\n"
	const server = "from flask import Flask\napp = Flask(__name__)\n\n@app.get('/users/all')\ndef users(): pass\n"
	p := newProject(t, map[string]string{
		"client.py": client, "server.py": server, "other.py": "def other(): pass\n",
		"migrations/1.sql": "CREATE TABLE carts (id int, total int);\n", "notes.md": "Nothing yet.\n",
	})
	update(t, p)
	for _, edit := range [][2]string{
		{"other.py", "def another(): pass\n"},
		{"other.py", client},
		{"other.py", "def other(db):\n    db.execute('SELECT total FROM carts')\n"},
		{"migrations/2.sql", "ALTER TABLE carts RENAME TO baskets;\n"},
		{"notes.md", "See `carts`.\n"},
		{"other.py", "def other(): pass\n"},
		{"client.py", "\n" + client},
		{"client.py", client + "    load()\n    requests.get('/users/all')\n"},
		{"client.py", "\n" + client + "    requests.get('/users/all')\n    load()\n"},
		{"client.py", strings.TrimSuffix(client, "\n") + "; requests.get('/users/all')\n"},
		{"server.py", "def users(): pass\n"},
		{"other.py", server},
	} {
		writeFile(t, p, edit[0], edit[1])
		expectCleanBuild(t, p, read(t, p, index.ReadOptions{InMemory: true}))
		expectCleanBuild(t, p, read(t, p, index.ReadOptions{}))
	}
}
