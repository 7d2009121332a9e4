//go:build !amd64 || purego

package grundy

func firstPair(small, large []value, v value) int { return firstPairPortable(small, large, v) }
