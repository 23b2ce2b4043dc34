package docker

import (
	"graph/graph"
	"graph/parse"
)

// DockerfileLanguage describes Dockerfiles.
var DockerfileLanguage = &parse.Language{
	Language: graph.Language{Name: "Dockerfile"},
	Matches:  IsDockerfile,
	Reader:   parse.ReaderFunc(Dockerfile),
}

// ComposeLanguage describes Compose files.
var ComposeLanguage = &parse.Language{
	Language: graph.Language{Name: "Compose"},
	Matches:  IsCompose,
	Reader:   parse.ReaderFunc(Compose),
}
