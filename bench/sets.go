package main

import (
	"fmt"
	"os"
	"strings"
)

// readSet reads a file of rows that have at least three cells, separated by tabs. Comments start with #.
func readSet(path string) (rows [][]string, comments []string, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	for i, line := range strings.Split(string(text), "\n") {
		line = strings.TrimSpace(line)
		switch cells := strings.Split(line, "\t"); {
		case line == "":
		case line[0] == '#':
			comments = append(comments, line)
		case len(cells) < 3:
			return nil, nil, fmt.Errorf("%s:%d: expected three cells, separated by tabs", path, i+1)
		default:
			rows = append(rows, cells)
		}
	}
	if len(rows) == 0 {
		err = fmt.Errorf("%s has no rows", path)
	}
	return rows, comments, err
}
