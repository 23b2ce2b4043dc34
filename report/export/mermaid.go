package export

import (
	"io"
	"strconv"

	"graph/report/markdown"
)

// Mermaid writes a flowchart of the view's sketch.
func Mermaid(w io.Writer, v *View) error {
	s := v.sketch()
	var diagram markdown.Diagram
	for i, b := range s.boxes {
		diagram.Alone = append(diagram.Alone, markdown.Box{ID: "n" + strconv.Itoa(i), Label: b.label})
	}
	for _, a := range s.arrows {
		diagram.Arrows = append(diagram.Arrows, markdown.Arrow{From: diagram.Alone[a.from], To: diagram.Alone[a.to]})
	}
	_, err := io.WriteString(w, diagram.String()+"  %% "+s.caption()+"\n")
	return err
}
