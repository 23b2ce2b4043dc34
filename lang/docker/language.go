package docker

import (
	"graph/graph"
	"graph/parse"
)

// DockerfileLanguage describes Dockerfiles.
var DockerfileLanguage = &parse.Language{
	Language: graph.Language{Name: "Dockerfile", Capabilities: graph.Settings},
	Matches:  IsDockerfile,
	Reader:   parse.ReaderFunc(Dockerfile),
}

// ComposeLanguage describes Compose files.
var ComposeLanguage = &parse.Language{
	Language: graph.Language{Name: "Compose", Capabilities: graph.Settings},
	Matches:  IsCompose,
	Reader:   parse.ReaderFunc(Compose),
}
