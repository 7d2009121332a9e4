package proof

import (
	"bufio"
	"encoding/json"
	"io"
	"iter"
)

// WriteTree writes a proof of claim, with a step for each inner node.
func WriteTree(w io.Writer, claim Claim, steps iter.Seq[Step]) error {
	buffered := bufio.NewWriter(w)
	encoder := json.NewEncoder(buffered)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(header{version, &claim}); err != nil {
		return err
	}
	for step := range steps {
		if err := encoder.Encode(step); err != nil {
			return err
		}
	}
	return buffered.Flush()
}
