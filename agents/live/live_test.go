package live

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"graph/index"
)

// start serves a small project, and returns its root and a function that asks the server.
func start(t *testing.T) (string, func(path string, header ...string) (int, string)) {
	root := t.TempDir()
	for name, text := range map[string]string{
		"cart.py":         "def total():\n    pass\n\ndef pay():\n    total()\n",
		".env":            "KEY=hunter2\n",
		"application.yml": "db:\n  name: hunter2\n",
	} {
		if err := os.WriteFile(filepath.Join(root, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	project, err := index.ProjectAt(root, "")
	if err != nil {
		t.Fatal(err)
	}
	ready, done := make(chan string), make(chan error)
	t.Cleanup(func() { <-done })
	go func() {
		done <- Serve(t.Context(), Options{
			Project: project, Token: "t0ken", MCPPath: "/mcp", MCP: http.NotFoundHandler(),
			Ready: func(address, _ string) { ready <- address },
		})
	}()
	address := <-ready
	return root, func(path string, header ...string) (int, string) {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, address+path, nil)
		if len(header) > 0 {
			request.Header.Set(header[0], header[1])
			request.Host = request.Header.Get("Host")
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		body, _ := io.ReadAll(response.Body)
		return response.StatusCode, string(body)
	}
}

func TestAnswersAndRefusals(t *testing.T) {
	_, get := start(t)
	for _, c := range []struct {
		path   string
		header []string
		status int
		holds  string
	}{
		{"/?token=t0ken", nil, 200, `id="live"`},
		{"/api/source?path=cart.py", []string{"Authorization", "Bearer t0ken"}, 200, `"line":5,"name":"total"`},
		{"/api/query?token=t0ken&q=pay+the+total", nil, 200, "cart.py:pay"},
		{"/api/query?token=t0ken&q=", nil, 400, ""},
		{"/", nil, 401, "token"},
		{"/mcp?token=other", nil, 401, "token"},
		{"/?token=t0ken", []string{"Host", "example.test"}, 403, ""},
		{"/?token=t0ken", []string{"Origin", "http://localhost:1"}, 403, ""},
		{"/api/source?token=t0ken&path=.env", nil, 404, ""},
		{"/api/source?token=t0ken&path=application.yml", nil, 404, "never shown"},
		{"/api/source?token=t0ken&path=../cart.py", nil, 404, ""},
		{"/api/source?token=t0ken&path=", nil, 404, ""},
		{"/cart.py?token=t0ken", nil, 404, ""},
	} {
		status, body := get(c.path, c.header...)
		if status != c.status || !strings.Contains(body, c.holds) || strings.Contains(body, "hunter2") {
			t.Errorf("%s %v: got %d %.200s", c.path, c.header, status, body)
		}
	}
}

func TestFollowsEdits(t *testing.T) {
	root, get := start(t)
	_, before := get("/api/version?token=t0ken")
	if _, again := get("/api/version?token=t0ken"); again != before {
		t.Errorf("the version went from %s to %s with no edit", before, again)
	}
	if err := os.WriteFile(filepath.Join(root, "cart.py"), []byte("def refund():\n    pass\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, after := get("/api/version?token=t0ken")
	if _, page := get("/?token=t0ken"); strings.Contains(page, "Content-Security-Policy") {
		t.Error("the page keeps the policy that forbids it to ask the server")
	}
	if _, page := get("/?token=t0ken"); after == before || !strings.Contains(page, strings.TrimSpace(after)) {
		t.Errorf("the version went from %s to %s, which the page must carry", before, after)
	}
}
