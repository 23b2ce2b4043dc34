package export

import (
	"fmt"
	"io"
	"math"
	"unicode/utf8"

	"gonum.org/v1/gonum/spatial/r2"

	"graph/report/layout"
	"graph/report/markdown"
)

// frame is the centre of a box and half of its size.
type frame struct{ centre, half r2.Vec }

// SVG writes a picture of the view's diagram.
func SVG(w io.Writer, v *View) error {
	const margin, captionWidth = 20, 640
	s := v.diagram()
	frames := s.place(func(b box) r2.Vec {
		return r2.Vec{X: 3.9*float64(utf8.RuneCountInString(b.label)) + 10, Y: 13} // for 13-pixel monospace
	})
	var low, high r2.Vec
	for _, f := range frames {
		low = r2.Vec{X: min(low.X, f.centre.X-f.half.X), Y: min(low.Y, f.centre.Y-f.half.Y)}
		high = r2.Vec{X: max(high.X, f.centre.X+f.half.X), Y: max(high.Y, f.centre.Y+f.half.Y)}
	}
	x, y, width, height := low.X-margin, low.Y-margin, max(high.X-low.X, captionWidth)+2*margin, high.Y-low.Y+3*margin

	b := fmt.Appendf(nil,
		`<svg xmlns="http://www.w3.org/2000/svg" viewBox="%.0f %.0f %.0f %.0f" width="%.0[3]f" height="%.0[4]f">
<defs><marker id="head" viewBox="0 0 10 10" refX="10" refY="5" markerWidth="9" markerHeight="9"
markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L10 5L0 10z" fill="#667"/></marker></defs>
<rect x="%.0[1]f" y="%.0[2]f" width="%.0[3]f" height="%.0[4]f" fill="white"/>
<g stroke="#99a" marker-end="url(#head)">
`, x, y, width, height)
	for _, a := range s.arrows {
		from, to := frames[a.from].borderToward(frames[a.to].centre), frames[a.to].borderToward(frames[a.from].centre)
		b = fmt.Appendf(b, `<line x1="%.0f" y1="%.0f" x2="%.0f" y2="%.0f" stroke-width="%.1f"/>`+"\n",
			from.X, from.Y, to.X, to.Y, 0.8+math.Log10(float64(a.edges))/2)
	}
	b = append(b, "</g>\n"+`<g font-family="monospace" font-size="13" text-anchor="middle">`+"\n"...)
	for i, f := range frames {
		b = fmt.Appendf(b, `<rect x="%.0f" y="%.0f" width="%.0f" height="%.0f" rx="6" fill="%s" stroke="#667"/>`+
			`<text x="%.0f" y="%.0f">%s</text>`+"\n",
			f.centre.X-f.half.X, f.centre.Y-f.half.Y, 2*f.half.X, 2*f.half.Y, tint(s.boxes[i].community),
			f.centre.X, f.centre.Y+4, appendXML(nil, markdown.OneLine(s.boxes[i].label)))
	}
	b = fmt.Appendf(b, "</g>\n"+`<text x="%.0f" y="%.0f" font-family="sans-serif" font-size="12" fill="#556">%s</text>`+
		"\n</svg>\n",
		low.X, high.Y+1.5*margin, s.caption())
	_, err := w.Write(b)
	return err
}

// place lays the boxes out by their arrows, then pushes apart those that overlap.
func (s diagram) place(halfSize func(box) r2.Vec) []frame {
	const rounds = 300
	frames := make([]frame, len(s.boxes))
	if len(frames) == 0 {
		return nil
	}
	for i, point := range layout.Place(len(frames), s.arrows) {
		half := halfSize(s.boxes[i])
		frames[i] = frame{r2.Vec{X: point.X * 17 * half.Y, Y: point.Y * 11 * half.Y}, half}
	}
	for round, moved := 0, true; moved && round < rounds; round++ {
		moved = false
		for i := range frames {
			for j := range i {
				moved = separate(&frames[i], &frames[j]) || moved
			}
		}
	}
	return frames
}

// separate moves two frames apart by the shorter way, and reports whether they were too close.
func separate(a, b *frame) bool {
	const gap = 22
	apart, need := r2.Sub(a.centre, b.centre), r2.Add(a.half, b.half)
	x, y := need.X+gap-math.Abs(apart.X), need.Y+gap-math.Abs(apart.Y)
	if x <= 0 || y <= 0 {
		return false
	}
	push := r2.Vec{Y: math.Copysign(y/2+1, apart.Y)}
	if x < y {
		push = r2.Vec{X: math.Copysign(x/2+1, apart.X)}
	}
	a.centre, b.centre = r2.Add(a.centre, push), r2.Sub(b.centre, push)
	return true
}

// borderToward is where the line from the centre to a point leaves the frame.
func (f frame) borderToward(point r2.Vec) r2.Vec {
	way := r2.Sub(point, f.centre)
	return r2.Add(f.centre, r2.Scale(min(f.half.X/math.Abs(way.X), f.half.Y/math.Abs(way.Y), 1), way))
}
