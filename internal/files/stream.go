package files

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
)

// HeadSize is the most bytes that [Stream.Head] returns.
const HeadSize = 4 << 10

// Stream is what a file holds, decompressed if its first bytes ask for that.
type Stream struct {
	name       string
	origin     *origin
	content    io.Reader
	compressed bool

	head, unread []byte // the first bytes of the content, and those not yet handed out
	headErr      error  // what came after them
}

// NewStream starts to read r. The name is for messages.
func NewStream(name string, r io.Reader) (*Stream, error) {
	s := &Stream{name: name, origin: newOrigin(r)}
	return s, s.start()
}

func (s *Stream) start() error {
	buffered := bufio.NewReader(s.origin)
	magic, _ := buffered.Peek(longestMagic) // a failure comes up again below
	c := codecOfContent(magic)
	s.content, s.compressed = buffered, c != nil
	if s.compressed {
		decompressed, err := c.reader(buffered)
		if err != nil {
			return s.worded(err)
		}
		s.content = decompressed
	}
	s.head, s.headErr = Fill(s.content, make([]byte, 0, HeadSize))
	s.unread = s.head
	if errors.Is(s.headErr, io.EOF) {
		return nil
	}
	return s.worded(s.headErr)
}

// Name returns the name for messages.
func (s *Stream) Name() string { return s.name }

// Head returns the start of the content, however much has been read.
func (s *Stream) Head() []byte { return s.head }

// Read reads the content, and words a failure for a user.
func (s *Stream) Read(p []byte) (n int, err error) {
	if len(s.unread) > 0 {
		n = copy(p, s.unread)
		s.unread = s.unread[n:]
		return n, nil
	}
	if s.headErr != nil {
		return 0, s.headErr
	}
	n, err = s.content.Read(p)
	return n, s.worded(err)
}

func (s *Stream) worded(err error) error {
	switch {
	case err == nil || errors.Is(err, io.EOF):
		return err
	case s.compressed:
		return failure(s.name, "the compressed file is damaged", err)
	}
	return failure(s.name, "cannot read it", err)
}

// Size returns the size of the file before any decompression, or 0 if it is unknown.
func (s *Stream) Size() int64 { return s.origin.size }

// Share returns about how much of the file has been read, up to 1, or 0 if its size
// is unknown.
func (s *Stream) Share() float64 {
	if s.origin.size == 0 {
		return 0
	}
	return min(float64(s.origin.taken)/float64(s.origin.size), 1)
}

// CanRewind reports whether the content can be read twice, which that of a pipe cannot.
func (s *Stream) CanRewind() bool { return s.origin.seeker != nil }

// Rewind goes back to the start of a stream that can.
func (s *Stream) Rewind() error {
	_, err := s.origin.seeker.Seek(-s.origin.taken, io.SeekCurrent)
	if err != nil {
		return failure(s.name, "cannot read it again", err)
	}
	s.origin.taken = 0
	return s.start()
}

// origin counts the bytes taken from a reader.
type origin struct {
	r           io.Reader
	seeker      io.Seeker // nil unless r can go back
	size, taken int64
}

func newOrigin(r io.Reader) *origin {
	o := &origin{r: r}
	switch r := r.(type) {
	case fs.File:
		if info, err := r.Stat(); err == nil && info.Mode().IsRegular() {
			o.size = info.Size()
		}
	case interface{ Len() int }: // in memory
		o.size = int64(r.Len())
	}
	if o.size > 0 {
		o.seeker, _ = r.(io.Seeker)
	}
	return o
}

func (o *origin) Read(p []byte) (int, error) {
	n, err := o.r.Read(p)
	o.taken += int64(n)
	return n, err
}

// Fill appends to block from r until it is full. Unlike io.ReadFull it keeps the reader's
// own error, which tells the end of a file from a compressed stream that was cut short.
func Fill(r io.Reader, block []byte) (_ []byte, err error) {
	for len(block) < cap(block) && err == nil {
		var got int
		got, err = r.Read(block[len(block):cap(block)])
		block = block[:len(block)+got]
	}
	return block, err
}
