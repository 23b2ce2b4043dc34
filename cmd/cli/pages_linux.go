package cli

import (
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/sys/unix"

	"graph/report"
)

// PreferHugePages asks for huge pages in the heap that a run will fill, where the system gives them only
// on request. Faulting it in 4 KB at a time is a fifteenth of a small build, and a fifth of a large update.
func PreferHugePages(out string) {
	const least, most = 40 << 20, 512 << 20
	size := int64(least)
	// A graph takes about as much memory as its JSON.
	if info, err := os.Stat(filepath.Join(out, report.JSONFile)); err == nil {
		size = min(max(info.Size(), least), most)
	}
	// Go has no setting for this, but it reuses the addresses of what it has freed. Nothing here touches the memory.
	_ = unix.Madvise(make([]byte, size), unix.MADV_HUGEPAGE)
	runtime.GC()
}
