package parse

import (
	"path"
	"strings"

	"graph/graph"
	"graph/lang/docker"
	"graph/lang/groovy"
	"graph/lang/proto"
	"graph/lang/sql"
	"graph/parse/embedded"
)

// readerFunc is a function as a reader.
type readerFunc func(filePath string, text []byte) (*graph.Facts, error)

// Extract calls f.
func (f readerFunc) Extract(filePath string, text []byte) (*graph.Facts, error) {
	return f(filePath, text)
}

// otherReader serves the files that no one table of the extractor reads.
func otherReader(filePath string) reader {
	extension := strings.ToLower(path.Ext(filePath))
	switch extension {
	case ".vue":
		return embedded.Vue
	case ".svelte":
		return embedded.Svelte
	case ".astro":
		return embedded.Astro
	case ".ipynb":
		return embedded.Notebook{}
	case ".sql", ".psql", ".pgsql", ".ddl":
		return readerFunc(sql.Extract)
	case ".proto":
		return readerFunc(proto.Extract)
	}
	switch language := plainOf(filePath); {
	case language != "":
		return language
	case docker.IsDockerfile(filePath):
		return readerFunc(docker.Dockerfile)
	case docker.IsCompose(filePath):
		return readerFunc(docker.Compose)
	case path.Base(filePath) == "Jenkinsfile":
		return groovy.Language
	case extension == "":
		return shebang{}
	}
	return nil
}
