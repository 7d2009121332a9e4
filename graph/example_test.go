package graph_test

import (
	"fmt"
	"log"

	"github.com/zermelo-solver/zermelo/graph"
)

// The mouse wants to reach its hole. From the hall the cat may chase it back.
func ExampleBuilder() {
	const kitchen, hall, hole = 0, 1, 2
	b := graph.NewBuilder(graph.Reach, "Mouse", "Cat")
	b.Add(graph.First, 0, kitchen, hall)
	b.SetName("kitchen")
	b.Add(graph.Second, 0, kitchen, hole)
	b.SetName("hall")
	b.Add(graph.First, 0, hole)
	b.SetName("hole")
	b.Mark()
	g, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}

	v := g.ByName("hall")
	for _, w := range g.Successors(v) {
		fmt.Printf("%s may move to the %s; a target: %t\n", g.Players()[g.Owner(v)], g.Name(w), g.Marked(w))
	}
	// Output:
	// Cat may move to the kitchen; a target: false
	// Cat may move to the hole; a target: true
}
