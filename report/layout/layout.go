// Package layout places the nodes of a small graph in the plane.
package layout

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
)

// Link joins two nodes.
type Link interface{ Ends() (from, to int) }

// Place places n nodes so that the distance between any two is near the
// number of links between them. It minimises stress by stochastic gradient
// descent, from a few seeded starts, and keeps the best.
func Place[L Link](n int, links []L) []r2.Vec {
	const starts = 4
	pairs := hopDistances(n, links)
	random := rand.New(rand.NewPCG(1, 1))
	var best []r2.Vec
	least := math.Inf(1)
	for range starts {
		points := descend(n, pairs, random)
		if s := stress(points, pairs); s < least {
			best, least = points, s
		}
	}
	return alignHorizontally(best)
}

// pair is two nodes and how far apart they should be.
type pair struct {
	a, b     int
	distance float64
}

func hopDistances[L Link](n int, links []L) []pair {
	// far holds unconnected nodes, and the ends of long chains, near the rest.
	const far = 4.0
	hops := slices.Repeat([]float64{far}, n*n)
	for _, l := range links {
		from, to := l.Ends()
		hops[from*n+to], hops[to*n+from] = 1, 1
	}
	for via := range n {
		for a := range n {
			for b := range n {
				hops[a*n+b] = min(hops[a*n+b], hops[a*n+via]+hops[via*n+b])
			}
		}
	}
	var pairs []pair
	for a := range n {
		for b := range a {
			pairs = append(pairs, pair{a, b, hops[a*n+b]})
		}
	}
	return pairs
}

func descend(n int, pairs []pair, random *rand.Rand) []r2.Vec {
	points := make([]r2.Vec, n)
	for i := range points {
		points[i] = r2.Vec{X: random.Float64(), Y: random.Float64()}
	}
	for step := 16.0; step > 0.02; step *= 0.8 {
		random.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
		for _, p := range pairs {
			gap := r2.Sub(points[p.a], points[p.b])
			length := max(math.Sqrt(r2.Norm2(gap)), 1e-9)
			share := min(step/(p.distance*p.distance), 1)
			move := r2.Scale(share*(length-p.distance)/(2*length), gap)
			points[p.a], points[p.b] = r2.Sub(points[p.a], move), r2.Add(points[p.b], move)
		}
	}
	return points
}

func stress(points []r2.Vec, pairs []pair) float64 {
	total := 0.0
	for _, p := range pairs {
		miss := r2.Norm(r2.Sub(points[p.a], points[p.b]))/p.distance - 1
		total += miss * miss
	}
	return total
}

// alignHorizontally centres the points and makes their longest axis horizontal, as screens are wide.
func alignHorizontally(points []r2.Vec) []r2.Vec {
	var centre r2.Vec
	for _, p := range points {
		centre = r2.Add(centre, r2.Scale(1/float64(len(points)), p))
	}
	var xy, spread float64
	for i := range points {
		p := r2.Sub(points[i], centre)
		points[i], xy, spread = p, xy+p.X*p.Y, spread+p.X*p.X-p.Y*p.Y
	}
	rotation := r2.NewRotation(-math.Atan2(2*xy, spread)/2, r2.Vec{})
	for i := range points {
		points[i] = rotation.Rotate(points[i])
	}
	return points
}
