package database

import (
	"encoding/binary"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// The codes of values. Those of a loss and a win go up by 2 with each ply.
const (
	codeAbsent = iota
	codeDraw
	codeLoss
	codeWin

	maxCode = codeWin + 2*oracle.MaxPlies
)

// oneByte is above every varint that takes a single byte.
const oneByte = 0x80

// CodeOf returns the number that stands for a value, which is small if play is short, and 0 for [Absent].
// It passes maxCode for what is no value. It has no branches to speak of, since outcomes come in no order.
func CodeOf(v oracle.Value) uint64 {
	lost := int64(v) >> 63
	plies := oracle.MaxPlies + 1 - (int64(v) ^ lost - lost)
	code := uint64(codeWin + lost + 2*plies)
	if plies < 0 {
		code = maxCode + 1
	}
	if v == oracle.Drawn {
		code = codeDraw
	}
	if v == Absent {
		code = codeAbsent
	}
	return code
}

// ValueOf undoes [CodeOf].
func ValueOf(code uint64) oracle.Value {
	switch {
	case code == codeAbsent:
		return Absent
	case code == codeDraw:
		return oracle.Drawn
	case code%2 == codeLoss%2:
		return oracle.ValueOf(game.Loss, int((code-codeLoss)/2))
	}
	return oracle.ValueOf(game.Win, int((code-codeWin)/2))
}

var shortValues = func() (table [oneByte]oracle.Value) {
	for code := range table {
		table[code] = ValueOf(uint64(code))
	}
	return table
}()

func appendValues(dst []byte, values []oracle.Value) (_ []byte, ok bool) {
	for _, v := range values {
		code := CodeOf(v)
		if code > maxCode {
			return dst, false
		}
		dst = binary.AppendUvarint(dst, code)
	}
	return dst, true
}

func decodeValues(values []oracle.Value, data []byte) (ok bool) {
	at := 0
	for i := range values {
		if at < len(data) && data[at] < oneByte {
			values[i] = shortValues[data[at]]
			at++
			continue
		}
		code, width := binary.Uvarint(data[at:])
		if width <= 0 || code > maxCode {
			return false
		}
		values[i] = ValueOf(code)
		at += width
	}
	return at == len(data)
}
