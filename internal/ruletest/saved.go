package ruletest

import (
	"bytes"
	"context"
	"errors"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/database"
)

// Saved opens the database that save writes.
func Saved(tb testing.TB, identity string, save func(context.Context, *database.Writer) error) *database.Reader {
	tb.Helper()
	var file bytes.Buffer
	w := database.NewWriter(&file, identity)
	if err := errors.Join(save(tb.Context(), w), w.Close()); err != nil {
		tb.Fatal(err)
	}
	r, err := database.OpenBytes("test.zdb", file.Bytes())
	if err != nil {
		tb.Fatal(err)
	}
	return r
}
