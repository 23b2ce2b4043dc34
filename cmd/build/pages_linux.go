package build

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// preferHugePages asks for huge pages in the part of the heap that a build fills first, where the system gives
// them only on request. Faulting it in 4 KB at a time is a fifteenth of a small project's build.
func preferHugePages() {
	// Go has no setting for this, but it reuses the addresses of what it has freed. Nothing here touches the memory.
	_ = unix.Madvise(make([]byte, 64<<20), unix.MADV_HUGEPAGE)
	runtime.GC()
}
