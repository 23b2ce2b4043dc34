package calls

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// oracles is relative to the root of this repository.
const oracles = "bench/calls/oracles"

// An Oracle resolves the calls of one language with that language's own toolchain.
type Oracle struct {
	Language   string
	extensions []string
	// Resolve returns the truth about the tree at an absolute path.
	Resolve func(root string) (string, error)
}

var all = []Oracle{
	{"Go", []string{".go"}, ResolveGo},
	{"Java", []string{".java"}, program("java", "-Xmx6g", "-Xss16m", "Truth.java")},
	{"Python", []string{".py"}, program("npm", "run", "--silent", "python", "--")},
	{"TypeScript", []string{".ts", ".tsx", ".mts", ".cts"}, program("npm", "run", "--silent", "typescript", "--")},
	{"JavaScript", []string{".js", ".jsx", ".mjs", ".cjs"}, program("npm", "run", "--silent", "typescript", "--")},
	{"C", []string{".c"}, program("python3", "c.py")},
	{"C++", []string{".cc", ".cpp", ".cxx"}, program("python3", "c.py")},
	{"Objective-C", []string{".m", ".mm"}, program("python3", "objc.py")},
	{"Rust", []string{".rs"}, program("python3", "rust.py")},
	{"Kotlin", []string{".kt"}, resolveKotlin},
	{"Scala", []string{".scala"}, resolveScala},
}

// OracleFor returns the oracle of the language that has the most files in a tree.
func OracleFor(root string) (best Oracle, err error) {
	files, most := map[string]int{}, 0
	err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && (entry.Name() == "node_modules" || entry.Name() == ".git" && entry.IsDir()) {
			return fs.SkipDir
		}
		for _, oracle := range all {
			if slices.Contains(oracle.extensions, filepath.Ext(path)) {
				if files[oracle.Language]++; files[oracle.Language] > most {
					best, most = oracle, files[oracle.Language]
				}
			}
		}
		return err
	})
	if err == nil && most == 0 {
		err = fmt.Errorf("no oracle reads any file in %s", root)
	}
	return best, err
}

func resolveKotlin(root string) (string, error) {
	jars := filepath.Join(os.Getenv("KOTLIN_HOME"), "lib")
	compiler := filepath.Join(jars, "kotlin-compiler.jar")
	return program("java", "-Xmx6g", "-Xss16m", "-cp", compiler, "KotlinTruth.java", jars)(root)
}

func resolveScala(root string) (string, error) {
	classes, err := os.MkdirTemp("", "graph-oracle")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(classes)
	path := filepath.Join(os.Getenv("SCALA_HOME"), "lib", "*") + string(os.PathListSeparator) + classes
	compile := program("java", "-cp", path, "dotty.tools.dotc.Main", "-usejavacp", "-d", classes)
	if _, err := compile("Truth.scala"); err != nil {
		return "", err
	}
	return program("java", "-Xmx6g", "-Xss16m", "-cp", path, "Truth")(root)
}

func program(name string, args ...string) func(root string) (string, error) {
	return func(root string) (string, error) {
		command := exec.Command(name, append(slices.Clone(args), root)...)
		command.Dir, command.Stderr = oracles, os.Stderr
		truth, err := command.Output()
		if err != nil {
			err = fmt.Errorf("%s: %w (bench/README.md says what each oracle needs)", command, err)
		}
		return string(truth), err
	}
}
