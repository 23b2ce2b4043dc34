package unpack

import (
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// usage is the bytes of memory that a process holds and the processor time that it has had, or zeros if unknown.
func usage(pid int) (memory uint64, spent time.Duration) {
	const callPIDInfo, taskInfo = 2, 4 // from sys/proc_info.h, as is proc_taskinfo below
	var task struct {
		_, resident, userTicks, systemTicks uint64
		_                                   [64]byte
	}
	_, _, _ = syscall.Syscall6(syscall.SYS_PROC_INFO, callPIDInfo, uintptr(pid), taskInfo, 0,
		uintptr(unsafe.Pointer(&task)), unsafe.Sizeof(task))
	if perSecond, _ := unix.SysctlUint64("hw.tbfrequency"); perSecond > 0 {
		spent = time.Duration((task.userTicks+task.systemTicks)*1000/perSecond) * time.Millisecond
	}
	return task.resident, spent
}
