package source

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
)

// JSONError places an error from decoding the JSON value that starts at an offset.
func (t Text) JSONError(start int, err error) *fault.Error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return t.Errorf(start+max(int(syntax.Offset)-1, 0), "this is not JSON: %v", err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		what := "the value"
		if mismatch.Field != "" {
			what = `"` + mismatch.Field + `"`
		}
		return t.Errorf(start+max(int(mismatch.Offset)-1, 0), "%s cannot be a JSON %s here", what, mismatch.Value)
	}
	e := t.Locate(start, err)
	e.Message = strings.TrimPrefix(e.Message, "json: ")
	return e
}
