package source

import "time"

// Stamp tells versions of a file apart without reading it: equal stamps mean
// equal content. A missing file has the zero Stamp.
type Stamp struct {
	Size int64
	// Modified and Changed are mtime and ctime, in nanoseconds.
	Modified, Changed int64
	Inode             uint64
	// Fresh is zero, unless the file had only just changed and so might change
	// again within one tick of its clock. Then it is the time of looking, which
	// no later stamp repeats.
	Fresh int64
	// Digest sums up what matters in an input, such as the names in a folder.
	Digest uint64
}

// The longest ticks of file systems that keep fractions of a second, and of those that don't.
const (
	fineTick   = 20 * time.Millisecond
	coarseTick = 2*time.Second + fineTick
)

// SeenAt marks the stamp if it is too fresh to trust.
func (s Stamp) SeenAt(now time.Time) Stamp {
	for _, moment := range [...]int64{s.Modified, s.Changed} {
		tick := fineTick
		if moment%int64(time.Second) == 0 {
			tick = coarseTick
		}
		if time.Duration(now.UnixNano()-moment).Abs() < tick {
			s.Fresh = now.UnixNano()
		}
	}
	return s
}
