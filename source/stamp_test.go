package source

import (
	"testing"
	"time"
)

func TestFreshStampsNeverMatch(t *testing.T) {
	for _, test := range []struct {
		written time.Time
		age     time.Duration
		trusted bool
	}{
		{time.Unix(100, 5), time.Millisecond, false},
		{time.Unix(100, 5), time.Second, true},
		{time.Unix(100, 0), time.Second, false},
		{time.Unix(100, 0), time.Minute, true},
	} {
		stamp := Stamp{Modified: test.written.UnixNano()}
		if same := stamp.SeenAt(test.written.Add(test.age)) == stamp.SeenAt(test.written.Add(test.age+1)); same != test.trusted {
			t.Errorf("%+v: stamps match: %v", test, same)
		}
	}
}
