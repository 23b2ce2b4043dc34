package ask

import (
	"fmt"
	"strings"

	"graph/graph"
	"graph/query"
)

const (
	// cutRoom is kept free for the line that says what was cut.
	cutRoom = 76
	// shortCut stands for that line in a tight budget.
	shortCut = "Cut: the rest. Raise --budget."
)

func addIfFits[T any](s *session, list *[]T, item T) bool {
	*list = append(*list, item)
	if s.spare() < 0 {
		*list = (*list)[:len(*list)-1]
		return false
	}
	return true
}

func (s *session) spare() int {
	reserved := cutRoom
	if s.room() < 5*cutRoom {
		reserved = len(shortCut + "\n\n")
	}
	return s.room() - reserved - len(s.answer.Text())
}

// addExact adds an exact answer with the longest lists that fit the room, and says which command has them whole.
func (s *session) addExact(room, limit int, command string, id graph.NodeID, compute func(limit int) query.Answer) {
	exact := compute(limit)
	for len(exact.Text()) > room && limit > 1 {
		limit = limit * 2 / 3
		exact = compute(limit)
	}
	s.answer.Exact = append(s.answer.Exact, exact)
	if strings.Contains(exact.Text(), "--limit") && s.answer.Cut == "" {
		s.answer.Cut = fmt.Sprintf("Whole lists: %s %s --limit 0", command, query.Printable(s.g.PublicID(id)))
	}
}

// clipped is an exact answer that had to lose its last lines.
type clipped struct {
	Lines string `json:"text"`
}

func (c clipped) Text() string { return c.Lines }

// clip is the last resort, for an answer whose least form overruns the room.
func (a *Answer) clip(room int) {
	if len(a.Text()) <= room {
		return
	}
	if a.Cut = shortCut; len(a.Text()) <= room {
		return
	}
	a.Cut = ""
	text := a.Text()
	text = strings.ToValidUTF8(text[:min(len(text), room-len(shortCut)-len("\n\n\n"))], "")
	if end := strings.LastIndexByte(text, '\n'); end > 0 {
		text = text[:end]
	}
	*a = Answer{Kind: a.Kind, Exact: []query.Answer{clipped{text}}, Matches: a.Matches, Cut: shortCut}
}
