package lang

import (
	"graph/lang/bash"
	"graph/lang/clike"
	"graph/lang/component"
	"graph/lang/csharp"
	"graph/lang/dart"
	"graph/lang/docker"
	"graph/lang/ecma"
	"graph/lang/elixir"
	"graph/lang/elm"
	"graph/lang/golang"
	"graph/lang/groovy"
	"graph/lang/java"
	"graph/lang/jupyter"
	"graph/lang/kotlin"
	"graph/lang/lua"
	"graph/lang/ocaml"
	"graph/lang/php"
	"graph/lang/proto"
	"graph/lang/python"
	"graph/lang/ruby"
	"graph/lang/rust"
	"graph/lang/scala"
	"graph/lang/sql"
	"graph/lang/swift"
	"graph/lang/terraform"
	"graph/parse"
)

// All has one line for each language. Where two match a file, the first wins.
var All = []*parse.Language{
	bash.Language,
	clike.C,
	clike.CPlusPlus,
	component.Astro,
	component.Svelte,
	component.Vue,
	csharp.Language,
	dart.Language,
	ecma.JavaScript,
	ecma.TypeScript,
	elixir.Language,
	elm.Language,
	golang.Language,
	groovy.Language,
	java.Language,
	jupyter.Language,
	kotlin.Language,
	lua.Language,
	ocaml.Language,
	php.Language,
	proto.Language,
	python.Language,
	ruby.Language,
	rust.Language,
	scala.Language,
	sql.Language,
	swift.Language,
	terraform.Language,
	docker.DockerfileLanguage,
	docker.ComposeLanguage,
}
