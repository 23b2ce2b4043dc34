package unpack

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"time"
)

// usage is the bytes of memory that a process holds and the processor time that it has had, or zeros if unknown.
func usage(pid int) (memory uint64, spent time.Duration) {
	const userTime, systemTime, residentPages = 11, 12, 21 // counted from after the program's name
	const tick = 10 * time.Millisecond
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	if len(fields) <= residentPages {
		return 0, 0
	}
	number := func(i int) uint64 {
		n, _ := strconv.ParseUint(string(fields[i]), 10, 64)
		return n
	}
	return number(residentPages) * uint64(os.Getpagesize()), time.Duration(number(userTime)+number(systemTime)) * tick
}
