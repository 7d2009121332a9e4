//go:build !purego

package grundy

import "golang.org/x/sys/cpu"

// firstPair is [firstPairPortable], with vectors where the processor has them.
func firstPair(small, large []value, v value) int {
	const vectorStep = 32
	if cpu.X86.HasAVX2 && len(small) >= vectorStep {
		return firstPairAVX2(small, large[:len(small)], v)
	}
	return firstPairPortable(small, large, v)
}

//go:noescape
func firstPairAVX2(small, large []value, v value) int
