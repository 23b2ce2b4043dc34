package unpack

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var memoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")

// usage is the bytes of memory that a process holds and the processor time that it has had, or zeros if unknown.
func usage(pid int) (memory uint64, spent time.Duration) {
	process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, uint32(pid))
	if err != nil {
		return 0, 0
	}
	defer windows.CloseHandle(process)
	var counters struct { // PROCESS_MEMORY_COUNTERS
		_           [2]uint32
		_, resident uintptr
		_           [6]uintptr
	}
	_, _, _ = memoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	var created, exited, system, user windows.Filetime
	_ = windows.GetProcessTimes(process, &created, &exited, &system, &user)
	for _, t := range []windows.Filetime{system, user} {
		spent += (time.Duration(t.HighDateTime)<<32 + time.Duration(t.LowDateTime)) * 100
	}
	return uint64(counters.resident), spent
}
