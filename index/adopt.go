package index

import (
	"io"
	"os"
	"path/filepath"

	"graph/memory"
	"graph/parse/nodelink"
	"graph/report"
	"graph/report/export"
	"graph/store/output"
)

// isOurJSON reports whether a file opens as our graph.json does.
func isOurJSON(path string) bool {
	head := make([]byte, len(export.JSONHead))
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	_, err = io.ReadFull(file, head)
	return err == nil && string(head) == export.JSONHead
}

// adoptGraphify keeps what cannot be made again of a graph.json that graphify wrote, before an update replaces it.
func (r *run) adoptGraphify() (notice string, err error) {
	path := filepath.Join(r.Out, report.JSONFile)
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() || isOurJSON(path) {
		return "", nil
	}
	if output.IsAuthored(r.Out, report.JSONFile) && !output.ReadLedger(r.Out).Names()[report.JSONFile] {
		return "", nil
	}
	text, err := nodelink.ReadText(path, nodelink.MaxSize)
	if err != nil {
		return "", err
	}
	theirs, unreadable := nodelink.Decode(text)
	if unreadable == nil {
		return memory.Adopt(r.Root, r.Out, theirs)
	}
	aside := filepath.Join(r.Cache(), "unreadable-"+report.JSONFile)
	return path + " could not be read (" + unreadable.Error() + ") and is now " + aside, os.Rename(path, aside)
}
