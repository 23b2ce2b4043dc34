package content

import (
	"strings"
	"testing"
)

func TestImagePastedIntoACellIsLeftOut(t *testing.T) {
	const cell = `{"source": ["![](data:image/png;base64,IMAGE)", "x = 'data:;base64,AAAA'"]}`
	got := withoutOutputs([]byte(strings.Replace(cell, "IMAGE", strings.Repeat("a+/9", 1000), 1)))
	if want := strings.Replace(cell, "IMAGE", "", 1); string(got) != want {
		t.Errorf("got %.200s, want %s", got, want)
	}
}
