package database

import "encoding/binary"

// wordSize is the most bytes in a key that is read as a number.
const wordSize = 8

// wordOf returns the first size bytes of keys, at most wordSize, as a number that sorts as they do.
func wordOf(keys []byte, size int) (word uint64) {
	if len(keys) >= wordSize {
		return binary.BigEndian.Uint64(keys) >> (8 * (wordSize - size) & 63)
	}
	for _, b := range keys[:size] {
		word = word<<8 | uint64(b)
	}
	return word
}

// putWord undoes wordOf. It may overwrite the bytes of keys that follow the first size.
func putWord(keys []byte, size int, word uint64) {
	if len(keys) >= wordSize {
		binary.BigEndian.PutUint64(keys, word<<(8*(wordSize-size)&63))
		return
	}
	for i := size - 1; i >= 0; i-- {
		keys[i], word = byte(word), word>>8
	}
}

// appendKeys writes each key after the first by how it differs from the one before. It
// reports whether they rise.
func appendKeys(dst, keys []byte, size int) (_ []byte, ok bool) {
	if size > wordSize {
		return appendSuffixes(dst, keys, size)
	}
	last := wordOf(keys, size)
	for at := size; at < len(keys); at += size {
		word := wordOf(keys[at:], size)
		if word <= last {
			return dst, false
		}
		dst, last = binary.AppendUvarint(dst, word-last), word
	}
	return dst, true
}

func appendSuffixes(dst, keys []byte, size int) (_ []byte, ok bool) {
	for at := size; at < len(keys); at += size {
		last, key := keys[at-size:at], keys[at:at+size]
		shared := 0
		for shared < size && key[shared] == last[shared] {
			shared++
		}
		if shared == size || key[shared] < last[shared] {
			return dst, false
		}
		dst = appendText(dst, key[shared:])
	}
	return dst, true
}

// decodeKeys fills keys, which holds the first already, and reports whether data made sense.
func decodeKeys(keys []byte, size int, data []byte) (ok bool) {
	if size > wordSize {
		return decodeSuffixes(keys, size, data)
	}
	word, most := wordOf(keys, size), ^uint64(0)>>(8*(wordSize-size))
	for at := size; at < len(keys); at += size {
		gap, width := binary.Uvarint(data)
		if gap == 0 || gap > most-word { // a bad varint reads as 0
			return false
		}
		word, data = word+gap, data[width:]
		putWord(keys[at:], size, word)
	}
	return len(data) == 0
}

func decodeSuffixes(keys []byte, size int, data []byte) (ok bool) {
	s := scanner{rest: data}
	for at := size; at < len(keys); at += size {
		last, suffix := keys[at-size:at], s.text()
		shared := size - len(suffix)
		if len(suffix) == 0 || shared < 0 || suffix[0] <= last[shared] {
			return false
		}
		copy(keys[at:], last[:shared])
		copy(keys[at+shared:], suffix)
	}
	return s.done()
}
