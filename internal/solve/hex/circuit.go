package hex

import "math"

// circuit ranks moves. A player's full connections are wires, with a battery across the edges,
// and good moves tend to lie where the current is (an idea of Shannon's, and then Anshelevich's).
type circuit struct {
	// equations has Kirchhoff's law for each point but the edges: coefficients, then the constant.
	equations []float32
	row       [setSize]int
	voltage   [setSize]float32
}

// leak ties every point to the far edge, so that one that is cut off has a voltage too.
const leak = 1e-4

// conductance counts a resistance for each end that is empty.
func conductance(n *network, x, y int) float32 {
	if n.empty.has(x) && n.empty.has(y) {
		return 1
	}
	return 2
}

// addCurrents adds to the score of each empty cell the current in its wires.
func (c *circuit) addCurrents(scores *[setSize]float32, n *network) {
	size := c.wire(n)
	c.solve(size)
	c.row[nearEdge], c.voltage[size] = size, 1
	c.row[farEdge], c.voltage[size+1] = size+1, 0
	for x := range n.empty.each {
		for y := range n.linked[x].each {
			drop := float64(c.voltage[c.row[x]] - c.voltage[c.row[y]])
			scores[x] += conductance(n, x, y) * float32(math.Abs(drop))
		}
	}
}

// wire writes the equations, and returns how many there are.
func (c *circuit) wire(n *network) (size int) {
	inner := n.points.minus(only(nearEdge).with(farEdge))
	for x := range inner.each {
		c.row[x] = size
		size++
	}
	c.equations = append(c.equations[:0], make([]float32, size*(size+1))...)
	for x := range inner.each {
		equation, total := c.equation(c.row[x], size), float32(leak)
		for y := range n.linked[x].each {
			wire := conductance(n, x, y)
			total += wire
			if y == nearEdge {
				equation[size] = wire
			} else if y != farEdge {
				equation[c.row[y]] = -wire
			}
		}
		equation[c.row[x]] = total
	}
	return size
}

func (c *circuit) equation(row, size int) []float32 { return c.equations[row*(size+1):][:size+1] }

// solve finds the voltages by Gauss's elimination. The matrix is symmetric and its diagonal
// dominates, so the upper half is enough, and no rows need swapping.
func (c *circuit) solve(size int) {
	for i := range size {
		pivot := c.equation(i, size)
		for j := i + 1; j < size; j++ {
			if pivot[j] == 0 {
				continue
			}
			factor, from := pivot[j]/pivot[i], pivot[j:]
			to := c.equation(j, size)[j:][:len(from)]
			for k, coefficient := range from {
				to[k] -= factor * coefficient
			}
		}
	}
	for i := size - 1; i >= 0; i-- {
		equation := c.equation(i, size)
		constant := equation[size]
		for j := i + 1; j < size; j++ {
			constant -= equation[j] * c.voltage[j]
		}
		c.voltage[i] = constant / equation[i]
	}
}
