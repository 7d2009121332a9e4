package zermelo_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo"
)

func ExampleEval() {
	answer, err := zermelo.Eval(context.Background(), "3+-1")
	if err != nil {
		panic(err)
	}
	value := answer.(*zermelo.Evaluation)
	fmt.Println(value.Canonical, value.Outcome, value.Mean, value.Temperature)
	// Output: {4|2} L 3 1
}

func ExampleCalculator() {
	var c zermelo.Calculator
	for _, line := range []string{"G := {1|0}", "G + G", "ans <> G", "{1|2|3}"} {
		answer, err := c.Eval(context.Background(), line)
		if e, failed := errors.AsType[*zermelo.Error](err); failed {
			fmt.Println("an error in column", e.Column)
			continue
		}
		fmt.Println(answer)
	}
	// Output:
	// {1|0}
	// 1
	// true
	// an error in column 5
}

func evaluation(t *testing.T, expression string) *zermelo.Evaluation {
	t.Helper()
	answer, err := zermelo.Eval(t.Context(), expression)
	if err != nil {
		t.Fatal(expression, err)
	}
	return answer.(*zermelo.Evaluation)
}

func TestThermographHasTheStopsOfTheCooledGame(t *testing.T) {
	for game, corners := range map[string]int{"-3/4": 1, "1*": 1, "{4|-2}": 2, "{3||2*|1*}": 3, "{5|2||-1,{0|-4}}": 5} {
		graph := evaluation(t, game).Thermograph
		if len(graph) != corners {
			t.Errorf("%s has the corners %v, want %d", game, graph, corners)
		}
		for _, walls := range graph {
			cooled := evaluation(t, fmt.Sprintf("Cool(%s, %s)", game, walls.Temperature))
			if !cooled.LeftStop.Equal(walls.Left) || !cooled.RightStop.Equal(walls.Right) {
				t.Errorf("%s has the walls %v, but cools to %s", game, walls, cooled)
			}
		}
	}
}

func TestAHugeFormIsOmitted(t *testing.T) {
	value := evaluation(t, "G := {1e1000|0}"+strings.Repeat("; G := {G + 2 * G.LeftStop | G}", 11))
	if value.Canonical != "" || !slices.Equal(value.Omitted, []string{"canonical"}) || value.Outcome != "L" || len(value.String()) > 100 {
		t.Errorf("got %.100s, with outcome %s, omitting %v", value, value.Outcome, value.Omitted)
	}
}

func TestVariablesOutliveAStoppedEvaluation(t *testing.T) {
	var c zermelo.Calculator
	if _, err := c.Eval(t.Context(), "G := {2|1} + ^"); err != nil {
		t.Fatal(err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := c.Eval(stopped, "G := G + G"); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want a cancellation", err)
	}
	answer, err := c.Eval(t.Context(), "G - ^")
	if err != nil || fmt.Sprint(answer) != "{2|1}" {
		t.Errorf("got %v, %v", answer, err)
	}
}
