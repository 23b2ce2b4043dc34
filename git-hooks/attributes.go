package githooks

import (
	"path/filepath"
	"strings"
)

// The merge drivers keep our side of a generated file. A textual merge would
// conflict, or revive deleted symbols; the next update makes it right.
const fileDriver, pageDriver = "graph-outputs", "graph-wiki"

// mergePage is the command of pageDriver. A page that does not end in its own signature is a person's,
// and merges as usual.
func mergePage(signature string) string {
	return `tail -n 1 %B | grep -qF -e '` + signature + `wiki/'"$(basename %P)" || ` +
		"git merge-file -L ours -L base -L theirs %A %O %B"
}

// writeAttributes assigns the merge drivers to the generated files of one output folder, or to none.
// It does so in info/attributes, which is local like the drivers themselves.
func (r *repository) writeAttributes(out string, generated []string) error {
	file, err := readShared(filepath.Join(r.Common, "info", "attributes"))
	if err != nil || filepath.IsAbs(out) {
		return err
	}
	// A pattern ends at a space, so "?" stands in for one.
	escape := strings.NewReplacer(" ", "?", "\t", "?", "\n", "?", "[", `\[`, "*", `\*`, `\`, `\\`)
	folder, block := "/"+escape.Replace(out)+"/", ""
	for line := range strings.Lines(file.block) {
		if len(r.outs) > 0 && line[0] == '/' && !strings.HasPrefix(line, folder) {
			block += line
		}
	}
	for _, name := range generated {
		if filepath.Ext(name) == "" {
			block += folder + name + "/*.md merge=" + pageDriver + "\n"
		} else {
			block += folder + name + " merge=" + fileDriver + "\n"
		}
	}
	if block != "" {
		block = blockStart + "\n" + block + blockEnd + "\n"
	}
	return file.save(block+file.others(), 0o644)
}
