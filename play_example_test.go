package zermelo_test

import (
	"context"
	"fmt"
	"log"

	"github.com/zermelo-solver/zermelo"
)

func ExampleGame_Play() {
	ctx := context.Background()
	nim, err := zermelo.LoadArgs(ctx, []string{"nim", "1", "2"}, nil)
	if err != nil {
		log.Fatal(err)
	}
	match, err := nim.Play(ctx)
	if err != nil {
		log.Fatal(err)
	}
	if err := match.Move("1 from 1"); err != nil {
		log.Fatal(err)
	}
	for state := match.State(); !state.YourTurn && !state.Ended; state = match.State() {
		if err := match.MoveBest(ctx); err != nil {
			log.Fatal(err)
		}
	}
	end := match.State()
	fmt.Println(end.History[1].Name+":", end.Winner, "wins")
	// Output: take 2 from heap 2: Second wins
}
