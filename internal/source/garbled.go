package source

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Garbled returns the first word that suggests that a file taken for
// Windows-1252 is in some other old encoding.
func (t Text) Garbled() (word Piece, found bool) {
	if !t.guessed {
		return word, false
	}
	endsWord := func(r rune) bool { return r < utf8.RuneSelf && !unicode.IsLetter(r) || r == '\u00a0' }
	at := 0
	for text := range strings.FieldsFuncSeq(t.Body, endsWord) {
		at += strings.Index(t.Body[at:], text)
		if looksGarbled([]rune(text)) {
			return Piece{text, at}, true
		}
		at += len(text)
	}
	return word, false
}

// looksGarbled knows Cyrillic and Greek by a run of accents, and the accents of
// Mac Roman and DOS by the signs and capitals that they turn into.
func looksGarbled(word []rune) bool {
	const longestRun = 3 // as in the Icelandic "þýð"
	run := 0
	for i, r := range word {
		if r < utf8.RuneSelf {
			run = 0
			continue
		}
		if unicode.IsLetter(r) {
			run++
		}
		afterLetter, beforeLetter := i > 0 && unicode.IsLetter(word[i-1]), i+1 < len(word) && unicode.IsLetter(word[i+1])
		switch {
		case r == utf8.RuneError || unicode.IsControl(r), run > longestRun, run > 1 && run == len(word),
			unicode.IsUpper(r) && i > 0 && unicode.IsLower(word[i-1]),
			strings.ContainsRune("Ÿƒˆ‡†‰§¤¦¨¯¸˜", r) && (afterLetter || beforeLetter),
			r == '‚' && afterLetter,
			!unicode.IsLetter(r) && !strings.ContainsRune("’‘´–—·×…\u00ad", r) && afterLetter && beforeLetter:
			return true
		}
	}
	return false
}
