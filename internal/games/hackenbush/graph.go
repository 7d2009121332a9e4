package hackenbush

import (
	"encoding/binary"
	"slices"
)

type vertex uint16

const ground vertex = 0

// color is the letter for an edge.
type color byte

const (
	blue  color = 'B'
	red   color = 'R'
	green color = 'G'
)

func (c color) String() string { return map[color]string{blue: "blue", red: "red", green: "green"}[c] }

func (c color) isFor(left bool) bool { return c == green || (c == blue) == left }

type edge struct {
	from, to vertex
	color    color
}

const packedSize = 5

func pack(edges []edge) string {
	packed := make([]byte, 0, packedSize*len(edges))
	for _, e := range edges {
		packed = append(binary.LittleEndian.AppendUint32(packed, uint32(e.from)|uint32(e.to)<<16), byte(e.color))
	}
	return string(packed)
}

func (p Position) edges() []edge {
	edges := make([]edge, 0, len(p.packed)/packedSize)
	for b := range slices.Chunk([]byte(p.packed), packedSize) {
		ends := binary.LittleEndian.Uint32(b)
		edges = append(edges, edge{vertex(ends), vertex(ends >> 16), color(b[4])})
	}
	return edges
}

// vertexCount returns one more than the highest vertex.
func vertexCount(edges []edge) int {
	highest := ground
	for _, e := range edges {
		highest = max(highest, e.from, e.to)
	}
	return int(highest) + 1
}

// groups is a union-find of vertices. The least vertex of a group stands for it.
type groups []vertex

// connect groups the vertices that edges join, through the ground or not.
func connect(edges []edge, throughGround bool) groups {
	g := make(groups, vertexCount(edges))
	for v := range g {
		g[v] = vertex(v)
	}
	for _, e := range edges {
		if throughGround || e.from != ground && e.to != ground {
			a, b := g.find(e.from), g.find(e.to)
			g[max(a, b)] = min(a, b)
		}
	}
	return g
}

func (g groups) find(v vertex) vertex {
	for g[v] != v {
		g[v] = g[g[v]]
		v = g[v]
	}
	return v
}

// cut returns the edges that still reach the ground without edge i.
func cut(edges []edge, i int) []edge {
	rest := slices.Concat(edges[:i], edges[i+1:])
	g := connect(rest, true)
	return slices.DeleteFunc(rest, func(e edge) bool { return g.find(e.from) != ground })
}

// pieces splits edges into the sets that meet only at the ground. It numbers the
// vertices of each afresh, so that pieces that were typed alike are equal.
func pieces(edges []edge) [][]edge {
	g := connect(edges, false)
	var all [][]edge
	var sizes []vertex
	place := make([]int, len(g)) // of a group's piece in all, plus one
	renamed := make([]vertex, len(g))
	for _, e := range edges {
		group := g.find(max(e.from, e.to))
		if place[group] == 0 || group == ground {
			all, sizes = append(all, nil), append(sizes, 0)
			place[group] = len(all)
		}
		i := place[group] - 1
		for _, v := range [...]vertex{e.from, e.to} {
			if v != ground && renamed[v] == ground {
				sizes[i]++
				renamed[v] = sizes[i]
			}
		}
		all[i] = append(all[i], edge{renamed[e.from], renamed[e.to], e.color})
	}
	return all
}

// branch is an edge as a depth-first walk from the ground meets it.
type branch struct {
	edge       // from the vertex that the walk was at
	isNew bool // whether the walk first reached its far end by it; if not, it closes a cycle
}

// walk returns each edge once. One that reaches a new vertex comes before all that leave from there.
func walk(edges []edge) []branch {
	leaving := make([][]int, vertexCount(edges))
	for i, e := range edges {
		leaving[e.from], leaving[e.to] = append(leaving[e.from], i), append(leaving[e.to], i)
	}
	type step struct {
		from vertex
		edge int
	}
	var pending []step
	reached, used := make([]bool, len(leaving)), make([]bool, len(edges))
	reach := func(v vertex) {
		reached[v] = true
		for _, i := range leaving[v] {
			pending = append(pending, step{v, i})
		}
	}
	branches := make([]branch, 0, len(edges))
	for reach(ground); len(pending) > 0; {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if used[next.edge] {
			continue
		}
		used[next.edge] = true
		e := edges[next.edge]
		to := e.from + e.to - next.from
		branches = append(branches, branch{edge{next.from, to, e.color}, !reached[to]})
		if !reached[to] {
			reach(to)
		}
	}
	return branches
}
