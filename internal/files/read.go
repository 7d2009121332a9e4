// Package files reads and writes whole files, compressed or not.
package files

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/huge"
)

// MaxSize is the most bytes that a file may hold, also after decompression.
// It lets readers keep offsets in 32 bits.
const MaxSize = 1 << 30

// Open opens a file for reading, and words a failure for a user.
func Open(path string) (*os.File, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, failure(path, "cannot open it", err)
	}
	return f, nil
}

// Read returns all that r holds, decompressed if its first bytes ask for that.
// The name is for messages.
func Read(ctx context.Context, name string, r io.Reader) ([]byte, error) {
	return read(ctx, name, r, MaxSize)
}

func read(ctx context.Context, name string, r io.Reader, limit int) ([]byte, error) {
	size := sizeOf(r)
	if size > int64(limit) {
		return nil, TooLarge("the file").In(name)
	}
	buffered := bufio.NewReader(r)
	r = buffered
	what, doing := "the input", "cannot read it"
	head, _ := buffered.Peek(longestMagic) // a failure comes up again below
	if c := codecOfContent(head); c != nil {
		what, doing = "the decompressed file", "the compressed file is damaged"
		var err error
		if r, err = c.reader(r); err != nil {
			return nil, failure(name, doing, err)
		}
	}

	// A plain file fits the first block and is never copied.
	const smallest, largest = 4 << 10, 4 << 20
	var blocks [][]byte
	for total, room := 0, max(int(size)+1, smallest); ; room = min(2*room, largest) {
		block, err := fill(r, room)
		blocks, total = append(blocks, block), total+len(block)
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case total > limit:
			return nil, TooLarge(what).In(name)
		case err == nil:
		case !errors.Is(err, io.EOF):
			return nil, failure(name, doing, err)
		case len(blocks) == 1:
			return block, nil
		default:
			return bytes.Join(blocks, nil), nil
		}
	}
}

// fill reads up to n bytes. Unlike io.ReadFull it keeps the reader's own error,
// which tells the end of a file from a compressed stream that was cut short.
func fill(r io.Reader, n int) (block []byte, err error) {
	block = huge.Make[byte](n)
	for len(block) < n && err == nil {
		var got int
		got, err = r.Read(block[len(block):n])
		block = block[:len(block)+got]
	}
	return block, err
}

func sizeOf(r io.Reader) int64 {
	if f, ok := r.(fs.File); ok {
		if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

// TooLarge returns the error for something past MaxSize.
func TooLarge(what string) *fault.Error {
	return fault.Limit("%s is larger than the limit of %d GiB", what, MaxSize>>30)
}

// failure drops the system call and the path from err: the user knows the file
// by name, and never saw a temporary one.
func failure(name, doing string, err error) *fault.Error {
	switch cause := err.(type) { //nolint:errorlint // only the outermost layer goes
	case *fs.PathError:
		err = cause.Err
	case *os.LinkError:
		err = cause.Err
	}
	return &fault.Error{File: name, Message: doing + ": " + err.Error(), Err: err}
}
