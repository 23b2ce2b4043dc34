//go:build !linux && !darwin && !windows

package unpack

import "time"

// usage is unknown here, which leaves the clock and the system's own limits.
func usage(int) (memory uint64, spent time.Duration) { return 0, 0 }
