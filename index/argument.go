package index

import (
	"os"
	"path/filepath"
	"strings"

	"graph/source/git"
)

// FromRoot rewrites an argument such as "cart.py:12", whose path is absolute or
// leads from dir to something in the project, so that it leads from the root.
// Any other argument is returned as it is.
func (p Project) FromRoot(dir, argument string) string {
	end := len(argument)
	volume := len(filepath.VolumeName(argument))
	if colon := strings.IndexByte(argument[volume:], ':'); colon >= 0 {
		end = volume + colon
	}
	location := argument[:end]
	if !filepath.IsAbs(location) {
		location = filepath.Join(dir, location)
	}
	if _, err := os.Stat(location); err != nil || end == 0 {
		return argument
	}
	relative, err := filepath.Rel(p.Root, git.RealPath(location))
	if err != nil || !filepath.IsLocal(relative) {
		return argument
	}
	return filepath.ToSlash(relative) + argument[end:]
}
