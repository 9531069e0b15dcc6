package terminal

import (
	"fmt"
	"io"
	"strings"
	"sync"
)

// StartMeter shows on a terminal how many files are done, and elsewhere is silent.
// step counts one file, and is safe for concurrent use. stop erases the meter.
func StartMeter(w io.Writer, label string, total int) (step, stop func()) {
	if !Is(w) {
		w = io.Discard
	}
	var mutex sync.Mutex
	var done, width int
	step = func() {
		mutex.Lock()
		defer mutex.Unlock()
		width, _ = fmt.Fprintf(w, "\r%s: %d of %s", label, done, Count(total, "file")) // the meter is only a courtesy
		done++
	}
	step()
	return step, func() { _, _ = fmt.Fprintf(w, "\r%s\r", strings.Repeat(" ", width)) }
}
