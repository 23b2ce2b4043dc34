package index

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"graph/index/output"
	"graph/index/scan"
	"graph/memory"
	"graph/parse"
	"graph/source"
)

// SettingsFile lies among the outputs, so that neither a clone nor a rebuilt store forgets it.
const SettingsFile = "settings.json"

// settings are the flags that later runs remember.
type settings struct {
	Exclude []string `json:"exclude"`
	// Folders are those of a graph of several, from its root.
	Folders []string `json:"folders,omitempty"`
	// NoGitignore indexes what git ignores too.
	NoGitignore bool `json:"no_gitignore,omitempty"`
}

func (p Project) loadSettings() (s settings, err error) {
	path := filepath.Join(p.Out, SettingsFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || err != nil && !p.HasGraph() {
		return s, nil
	}
	if err == nil {
		data, err = source.Decode(data)
	}
	if err == nil {
		err = json.Unmarshal(data, &s)
	}
	if err != nil {
		return s, fmt.Errorf("cannot read %s: %w", path, output.Cause(err))
	}
	return s, nil
}

func (p Project) saveSettings(s settings) error {
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	return output.WriteFile(filepath.Join(p.Out, SettingsFile), output.Text(string(data)+"\n"))
}

// excluding adds patterns. An empty one forgets those before it.
func (s settings) excluding(patterns []string) settings {
	exclude := append([]string{}, s.Exclude...)
	for _, pattern := range patterns {
		if pattern == "" {
			exclude = exclude[:0]
			continue
		}
		// The last match wins, so a repeated pattern moves to the end.
		exclude = append(slices.DeleteFunc(exclude, func(p string) bool { return p == pattern }), pattern)
	}
	s.Exclude = exclude
	return s
}

// ScanOptions give the project's choice of files, with the excludes that it remembers.
func (p Project) ScanOptions() (scan.Options, error) {
	remembered, err := p.loadSettings()
	return p.scanOptions(remembered), err
}

func (p Project) scanOptions(s settings) scan.Options {
	return scan.Options{
		Root: p.Root, Out: p.Out, Exclude: s.Exclude, Omit: p.installedFiles(), Reads: parse.Reads,
		Folders: s.Folders, NoGitignore: s.NoGitignore, Kept: memory.Folders(),
	}
}
