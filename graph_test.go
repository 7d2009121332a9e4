package zermelo_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo"
	"github.com/zermelo-solver/zermelo/graph"
)

func TestGraphSolutionAsJSON(t *testing.T) {
	a := must(must(zermelo.Load(t.Context(), "example:escape")).Solve(t.Context())).(*zermelo.GraphSolution)
	byPointer, byValue := must(json.Marshal(a)), must(json.Marshal(*a))
	if string(byPointer) != string(byValue) || !strings.Contains(string(byValue), `"ranks":[4,`) {
		t.Errorf("the JSON is %s by pointer and %s by value", byPointer, byValue)
	}
	var decoded zermelo.GraphSolution
	if err := json.Unmarshal(byValue, &decoded); err != nil {
		t.Fatal(err)
	}
	if _, ranked := decoded.Rank(0); decoded.Winners != a.Winners || ranked || decoded.Move(0) != graph.None {
		t.Errorf("decoded, it is %+v", decoded)
	}
}

func TestAnAimNeedsVerticesOfTheGraph(t *testing.T) {
	g := must(zermelo.Load(t.Context(), "example:escape"))
	if _, err := g.WithAim(t.Context(), graph.MaxParity, "list", strings.NewReader("")); !strings.Contains(fmt.Sprint(err), "takes no list") {
		t.Errorf("a parity aim gives %v", err)
	}
	if _, err := g.Graph().WithAim(graph.Reach, g.Graph().ByName("typo")); !strings.Contains(fmt.Sprint(err), "no vertex -1") {
		t.Errorf("marking no vertex gives %v", err)
	}
}

func TestAProofMayHaveAnyLineEnds(t *testing.T) {
	g := must(zermelo.Load(t.Context(), "example:escape"))
	proof := written(must(g.Solve(t.Context())).(*zermelo.GraphSolution).WriteProof).String()
	for _, end := range []string{"\r\n", "\r"} {
		if verdict, err := g.CheckProof(t.Context(), "proof", strings.NewReader(strings.ReplaceAll(proof, "\n", end))); err != nil || !verdict.Holds() {
			t.Errorf("with %q: %+v, %v", end, verdict, err)
		}
	}
}

func TestRanksProveNothingInAParityGame(t *testing.T) {
	g := must(zermelo.Read(t.Context(), "odd.pg", strings.NewReader("parity 0;\n0 1 1 0;\n")))
	proof := `{"zermelo_proof":1,"claim":{"winners":"0"}}` + "\n" + `{"vertex":"0","winner":0,"rank":0}`
	if verdict, err := g.CheckProof(t.Context(), "proof", strings.NewReader(proof)); err == nil && verdict.Holds() {
		t.Error("a loop of priority 1 is given to Even")
	}
}
