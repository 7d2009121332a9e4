package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"zermelo": main})
}

func TestScripts(t *testing.T) {
	schemas := closedSchemas(t)
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("ZERMELO_CACHE", "off")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// status N ARGS runs zermelo, and demands that exit status.
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				if got := exitStatus(ts.Exec("zermelo", args[1:]...)); strconv.Itoa(got) != args[0] {
					ts.Fatalf("exit status %d, want %s", got, args[0])
				}
			},
			// schema NAME holds standard output against that answer's schema.
			"schema": func(ts *testscript.TestScript, _ bool, args []string) {
				compiler := jsonschema.NewCompiler() // scripts run at once, and may not share one
				ts.Check(compiler.AddResource("answers.json", schemas))
				schema, err := compiler.Compile("answers.json#/$defs/" + args[0])
				ts.Check(err)
				answer, err := jsonschema.UnmarshalJSON(strings.NewReader(ts.ReadFile("stdout")))
				ts.Check(err)
				ts.Check(schema.Validate(answer))
			},
		},
	})
}

func exitStatus(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	if err != nil {
		return -1
	}
	return 0
}

// closedSchemas loads the published schemas, but closed: they let later
// releases add fields, while a test wants to know of a field that they lack.
func closedSchemas(t *testing.T) (schemas any) {
	t.Helper()
	data, err := os.ReadFile("../../docs/answers.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	closed := strings.ReplaceAll(string(data), `"properties":`, `"additionalProperties": false, "properties":`)
	if err := json.Unmarshal([]byte(closed), &schemas); err != nil {
		t.Fatal(err)
	}
	return schemas
}
