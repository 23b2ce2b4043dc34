package export

import (
	"io"
	"strconv"

	"graph/report/markdown"
)

// Mermaid writes a flowchart of the view's diagram.
func Mermaid(w io.Writer, v *View) error {
	s := v.diagram()
	var chart markdown.Diagram
	for i, b := range s.boxes {
		chart.Alone = append(chart.Alone, markdown.Box{ID: "n" + strconv.Itoa(i), Label: b.label})
	}
	for _, a := range s.arrows {
		chart.Arrows = append(chart.Arrows, markdown.Arrow{From: chart.Alone[a.from], To: chart.Alone[a.to]})
	}
	_, err := io.WriteString(w, chart.String()+"  %% "+s.caption()+"\n")
	return err
}
