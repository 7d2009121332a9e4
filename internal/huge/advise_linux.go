package huge

import "syscall"

// advise needs memory that starts on a page, as all of Go's large objects do.
func advise(memory []byte) {
	_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) // a refusal only costs speed
}
