// Package pgsolver reads and writes parity games in the format of PGSolver:
//
//	parity 2;
//	start 0;
//	0 3 0 0,2 "a label";
//	1 2 1 1;
//	2 1 1 0, 1;
//
// A vertex is its id, priority, owner and successors, and perhaps a label.
//
// The reader never holds the file. It cuts the stream into chunks of whole statements,
// scans them on every core, and adds their vertices to the graph in the file's order.
package pgsolver

import (
	"context"
	"errors"
	"runtime"
	"unsafe"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/files"
	"github.com/zermelo-solver/zermelo/internal/parallel"
	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// The names of players 0 and 1.
const even, odd = "Even", "Odd"

// sizes are the reader's measures, in bytes. Tests make them small.
type sizes struct {
	chunk                   int
	statement, labels, file int64 // limits
}

var standard = sizes{chunk: 64 << 10, statement: 128 << 20, labels: 1 << 30, file: 16 << 30}

// mostWorkers bounds the buffers. More would only queue to read and to build.
const mostWorkers = 4

// Read returns the game in a stream that has not been read yet.
func Read(ctx context.Context, stream *files.Stream) (*graph.Graph, source.Notes, error) {
	return read(ctx, stream, standard)
}

func read(ctx context.Context, stream *files.Stream, s sizes) (*graph.Graph, source.Notes, error) {
	if stream.Size() > s.file {
		return nil, source.Notes{}, files.LargerThan("the file", s.file).In(stream.Name())
	}
	// A bad id shows only at the end. To say where it was takes a trail of every id's
	// place, which is left to a second reading if there can be one.
	r := newReader(stream, s, !stream.CanRewind())
	g, err := r.read(ctx)
	if _, unplaced := errors.AsType[*fault.ItemError](err); unplaced && stream.CanRewind() {
		err = stream.Rewind()
		if err == nil {
			r = newReader(stream, s, true)
			g, err = r.read(ctx)
		}
	}
	return g, r.notes, err
}

// reader is one reading of a file. It takes the batches in order.
type reader struct {
	stream  *files.Stream
	sizes   sizes
	tracing bool

	builder         *graph.Builder
	vertices, edges room
	labelBytes      int64
	highest         graph.Vertex
	header, start   *setting
	at              place // where the next batch starts
	trail           trail
	notes           source.Notes
}

// setting is the number in a header or a start, and where it stands.
type setting struct {
	value uint64
	at    place
}

func newReader(stream *files.Stream, s sizes, tracing bool) *reader {
	return &reader{stream: stream, sizes: s, tracing: tracing, builder: graph.NewBuilder(graph.MaxParity, even, odd)}
}

func (r *reader) read(ctx context.Context) (*graph.Graph, error) {
	cutter, meter := newCutter(r.stream, r.sizes), progress.From(ctx)
	workers := min(runtime.GOMAXPROCS(0), mostWorkers)
	err := parallel.Stream(ctx, workers,
		func(b *batch) bool { return cutter.next(&b.chunk) },
		func(b *batch) { b.scan(r.tracing) },
		func(b *batch) error {
			meter.Tell(func() string { return "read " + words.Count(r.vertices.used, "vertex") })
			return r.use(b)
		})
	if err != nil {
		return nil, err
	}
	return r.build()
}

func (r *reader) use(b *batch) error {
	for _, d := range b.directives {
		if err := r.obey(d, r.at.after(b.text[:d.at])); err != nil {
			return err
		}
	}
	switch {
	case b.overlong && (b.err == nil || b.ranOut):
		return r.locate(r.at.after(b.text[:skipSpace(b.padded(), 0)]),
			files.LargerThan("this vertex", r.sizes.statement).WithHint("if it has a label, see that a quote closes it"))
	case b.err != nil:
		return r.locate(r.at.after(b.text[:b.errAt]), b.err)
	case b.failure != nil:
		return b.failure
	case b.unended:
		r.doubt(r.at.after(b.text[:b.errAt]), `the last vertex has no ";", so the file may be cut short`)
	}
	if r.tracing {
		r.trail.add(r.at, r.vertices.used, b.steps)
	}
	if err := r.add(b); err != nil {
		return r.locate(r.at, err)
	}
	r.at = r.at.plus(b.extent)
	return nil
}

func (r *reader) obey(d directive, at place) error {
	switch {
	case d.isStart && r.start != nil:
		return r.locate(at, fault.New("the start is given twice, first on line %d", r.start.at.line+1))
	case d.isStart:
		r.start = &setting{d.value, at}
		r.builder.SetStart(graph.Vertex(d.value))
	case r.header != nil || r.vertices.used+d.vertices > 0:
		return r.locate(at, fault.New("the header comes once, before the vertices").WithHint("a file holds one game"))
	default:
		r.header = &setting{d.value, at}
	}
	return nil
}

func (r *reader) add(b *batch) error {
	r.labelBytes += int64(len(b.labelText))
	if r.labelBytes > r.sizes.labels {
		return files.LargerThan("the text of the labels", r.sizes.labels)
	}
	builder, before := r.builder, r.vertices.used
	builder.Grow(r.vertices.take(len(b.vertices), b.share), r.edges.take(len(b.successors), b.share))
	labels, labelText := b.labels, unsafe.String(unsafe.SliceData(b.labelText), len(b.labelText)) // which the builder copies
	successorsStart, labelStart := int32(0), 0
	for i, v := range b.vertices {
		builder.Add(v.owner, v.priority, b.successors[successorsStart:v.end]...)
		successorsStart = v.end
		if int(v.id) != before+i {
			builder.SetID(v.id)
		}
		if len(labels) > 0 && labels[0].vertex == i {
			builder.SetLabel(labelText[labelStart:labels[0].end])
			labelStart, labels = labels[0].end, labels[1:]
		}
		r.highest = max(r.highest, v.id)
	}
	return r.builder.Err()
}

func (r *reader) build() (*graph.Graph, error) {
	g, err := r.builder.Build()
	// The header is the highest id or the count, as the writer pleased.
	short := r.header != nil && r.header.value > uint64(r.highest)+1
	if err == nil {
		if short {
			r.doubt(r.header.at, "the header promises more than the %s here, so the file may be cut short", words.Count(g.NumVertices(), "vertex"))
		}
		return g, nil
	}
	item, isItem := errors.AsType[*fault.ItemError](err)
	switch {
	case !isItem:
		return nil, r.locate(r.at, err)
	case item.Item == fault.NoItem:
		return nil, r.locate(r.start.at, err)
	case !r.tracing:
		return nil, err
	}
	located := r.locate(r.trail.find(item.Item, item.Part), err)
	if short && item.Part != fault.NoItem {
		located.Hint += ", fewer than its header promises; is the file cut short?"
	}
	return nil, located
}

func (r *reader) locate(at place, err error) *fault.Error {
	e := fault.From(err).In(r.stream.Name())
	e.Line, e.Column = at.line+1, at.column+1
	return e
}

func (r *reader) doubt(at place, format string, args ...any) {
	r.notes.Doubts = append(r.notes.Doubts, r.locate(at, fault.New(format, args...)).Error())
}
