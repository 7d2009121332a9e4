//go:build !purego

package grundy

var useAVX2 = hasAVX2()

// firstPair is [firstPairPortable], with vectors where the processor has them.
func firstPair(small, large []value, v value) int {
	const vectorStep = 32
	if useAVX2 && len(small) >= vectorStep {
		return firstPairAVX2(small, large[:len(small)], v)
	}
	return firstPairPortable(small, large, v)
}

func hasAVX2() bool

//go:noescape
func firstPairAVX2(small, large []value, v value) int
