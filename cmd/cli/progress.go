package cli

import (
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"graph/index"
)

// quietTime is how long a run may take before it shows progress.
const quietTime = 200 * time.Millisecond

// ProgressBar shows the current stage on a terminal. It is nil anywhere else.
type ProgressBar struct {
	terminal *os.File
	began    time.Time

	mutex sync.Mutex
	stage string
	bar   *progressbar.ProgressBar
}

// NewProgressBar starts the clock of a bar.
func (a *App) NewProgressBar() *ProgressBar {
	if file, ok := a.Stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return &ProgressBar{terminal: file, began: time.Now()}
	}
	return nil
}

// Progress is the function for the pipeline to report to, or nil without a terminal.
func (p *ProgressBar) Progress() index.Progress {
	if p == nil {
		return nil
	}
	return p.show
}

func (p *ProgressBar) show(stage string, done, total int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if time.Since(p.began) < quietTime {
		return
	}
	if stage != p.stage {
		p.Clear()
		options := []progressbar.Option{
			progressbar.OptionSetWriter(p.terminal), progressbar.OptionSetDescription(stage),
			progressbar.OptionThrottle(50 * time.Millisecond), progressbar.OptionClearOnFinish(),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetRenderBlankState(true),
		}
		if total == 0 {
			total = -1 // a spinner
		} else {
			options = append(options, progressbar.OptionShowCount())
		}
		p.stage, p.bar = stage, progressbar.NewOptions(total, options...)
	}
	// Workers report out of order, and a bar that has finished has cleared itself.
	if int64(done) > p.bar.State().CurrentNum {
		_ = p.bar.Set(done)
	}
}

// Clear takes the bar off the screen.
func (p *ProgressBar) Clear() {
	if p != nil && p.bar != nil {
		_ = p.bar.Finish()
		p.stage, p.bar = "", nil
	}
}
