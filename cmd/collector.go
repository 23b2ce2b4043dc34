package cmd

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The garbage allowed is a share of the live heap, within bounds.
// The lower one spares a query any collection, and the upper one holds a kernel's build to a laptop's memory.
const (
	garbagePercent            = 60
	leastGarbage, mostGarbage = 40 << 20, 400 << 20
	// smallestHeap is what the runtime takes the live heap to be at least.
	smallestHeap = 4 << 20
)

// paceCollector sets the garbage collector for the live heap, now and after each collection, unless $GOGC is set.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		pace(0)
	}
}

func pace(live uint64) {
	garbage := min(max(live*garbagePercent/100, leastGarbage), mostGarbage)
	debug.SetGCPercent(max(5, int(100*garbage/max(live, smallestHeap))))
	runtime.AddCleanup(new(*byte), func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		pace(sample[0].Value.Uint64())
	}, struct{}{})
}
