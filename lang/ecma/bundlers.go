package ecma

import (
	"path"
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// bundlerConfigs holds the configuration of each bundler or framework under the folder that it builds.
const bundlerConfigs = "bundler configs"

// readAliases notes the aliases in a file such as vite.config.ts. It is a program, so only written paths are read.
func readAliases(x *e.Extractor) {
	tool, rest, _ := strings.Cut(path.Base(x.Path), ".")
	if !isBundler(tool) || tool != "webpack" && !strings.HasPrefix(rest, "config.") {
		return
	}
	folder := path.Dir(x.Path)
	if x.ExportFile(bundlerConfigs, folder); e.OneOf(path.Base(folder), "build", "config", "configs", "webpack") {
		x.ExportFile(bundlerConfigs, path.Dir(folder))
	}
	sources := []string{"app", "."}
	for i := 0; i < x.Tree.Len(); i++ {
		pair := x.Tree.Node(i)
		if !pair.Is("pair", "shorthand_property_identifier") {
			continue
		}
		switch key, value := e.NameText(pair.Get("key").Or(pair)), pair.Get("value").Or(pair); {
		case key == "test": // its aliases lead to mocks
			i = pair.After() - 1
		case key == "alias":
			readAliasTable(x, tool, valueOfName(x, value))
		case key == "lib" && tool == "svelte":
			setAlias(x, "$lib", writtenPath(x, value, 0))
		case key == "srcDir":
			sources = []string{writtenPath(x, value, 0)}
		}
	}
	if tool == "nuxt" {
		setAlias(x, "~", sources...)
		setAlias(x, "@", sources...)
		setAlias(x, "~~", ".")
		setAlias(x, "@@", ".")
		setAlias(x, "#shared", "shared")
		setAlias(x, "#server", "server")
	}
}

// readAliasTable reads { name: path } and [{ find: name, replacement: path }].
func readAliasTable(x *e.Extractor, tool string, table syntax.Node) {
	add := func(name, target syntax.Node) {
		written := writtenPath(x, target, 0)
		isPackage := target.Is("string") && tool != "svelte" && strings.IndexAny(written, "./") != 0
		if name.Is("string", "property_identifier") && !isPackage {
			setAlias(x, e.NameText(name), written)
		}
	}
	for _, pair := range table.All(":pair") {
		add(pair.Get("key"), pair.Get("value"))
	}
	for _, entry := range table.All(":object") {
		fields := map[string]syntax.Node{}
		for _, pair := range entry.All(":pair") {
			fields[e.NameText(pair.Get("key"))] = pair.Get("value")
		}
		add(fields["find"], fields["replacement"])
	}
}

// setAlias lets a name stand for a path, and unless it ends in $ also start one.
func setAlias(x *e.Extractor, name string, targets ...string) {
	name, exact := strings.CutSuffix(strings.TrimRight(name, "/*"), "$")
	for _, target := range targets {
		if target == "" {
			continue
		}
		target = strings.TrimRight(target, "/*")
		if x.Set(graph.AliasSetting+name, target); !exact {
			x.Set(graph.AliasSetting+name+"/*", target+"/*")
		}
	}
}

// writtenPath joins the strings in an expression such as path.resolve(__dirname, "src"), or is "" if it has none.
func writtenPath(x *e.Extractor, n syntax.Node, depth int) (written string) {
	const maxDepth = 8
	switch {
	case !n.Exists() || depth > maxDepth || n.Is("ternary_expression") || n.Text() == "require.resolve":
		return ""
	case n.Is("string_fragment"):
		return n.Text()
	case n.Text() == "__dirname":
		return "."
	case n.Is("identifier"):
		if value := valueOfName(x, n); value != n && n.Field() != "function" && n.Field() != "object" {
			return writtenPath(x, value, depth+1)
		}
	}
	for child := range n.Children() {
		written = path.Join(written, writtenPath(x, child, depth+1))
	}
	return written
}

// valueOfName is what a constant of the top level holds, or any other expression itself.
func valueOfName(x *e.Extractor, n syntax.Node) syntax.Node {
	for _, declarator := range x.Root().All(":lexical_declaration/:variable_declarator") {
		if declarator.Get("name").Text() == n.Text() {
			return declarator.Get("value")
		}
	}
	return n
}

// throughBundler lists where the aliases that hold in a folder's package lead a specifier.
func throughBundler(t modules.Tree, folder, spec string) (bases []string) {
	for above := range modules.Upward(folder) {
		for _, config := range t.Declaring(bundlerConfigs, above) {
			targets, _ := aliasTargets(t, config, spec)
			for _, target := range targets {
				bases = append(bases, path.Join(path.Dir(config), target), path.Join(above, target))
			}
		}
		if t.Has(path.Join(above, "package.json")) {
			break
		}
	}
	return bases
}

// throughUsualAlias follows the convention that "@/" and "~/" mean the project's sources.
func throughUsualAlias(t modules.Tree, folder, spec string) string {
	alias, rest, _ := strings.Cut(spec, "/")
	if alias == "$lib" {
		rest = "lib/" + rest
	}
	root := path.Dir(modules.Nearest(t, folder, "package.json"))
	return firstScript(t, path.Join(root, "src", rest), path.Join(root, rest))
}
