package index

import (
	"testing"

	"graph/graph"
	"graph/source"
	"graph/store"
)

func TestAFileThatRanOutOfTimeIsTriedAFewMoreTimes(t *testing.T) {
	listing := source.Listing{Files: []source.Entry{{Path: "binary.py"}, {Path: "slow.py"}}}
	before := &store.Manifest{Files: make([]graph.File, 1), Listing: listing, Rejected: []source.Skip{{Path: "binary.py"}, {Path: "slow.py"}}}
	for times, wantTries := range map[int]int{1: 1, maxTimeouts - 1: 1, maxTimeouts: 0} {
		before.Timeouts = map[string]int{"slow.py": times}
		c := changeFrom(before, &listing, Project{}.worthRetrying(before, true))
		if len(c.suspects) != wantTries || len(c.rejected) != 2-wantTries || c.rejected[0].Path != "binary.py" || c.timeouts["slow.py"] != times {
			t.Errorf("after %d timeouts: %+v", times, c)
		}
	}
	edited := source.Listing{Files: []source.Entry{{Path: "slow.py", Stamp: source.Stamp{Size: 1}}}}
	if c := changeFrom(before, &edited, nil); len(c.suspects) != 1 || len(c.timeouts) != 0 {
		t.Errorf("an edit does not start the count afresh: %+v", c)
	}
}
