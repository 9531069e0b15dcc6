package terminal

import (
	"fmt"
	"io"
	"strings"
	"sync"
)

// A Meter shows on a terminal how many files are done. Elsewhere it is silent.
type Meter struct {
	mutex       sync.Mutex
	w           io.Writer
	label       string
	done, total int
	shown       int // the length of the line
}

// StartMeter shows a meter at zero.
func StartMeter(w io.Writer, label string, total int) *Meter {
	if !Is(w) {
		w = io.Discard
	}
	m := &Meter{w: w, label: label, done: -1, total: total}
	m.Step()
	return m
}

// Step counts one file. It is safe for concurrent use.
func (m *Meter) Step() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.done++
	m.shown, _ = fmt.Fprintf(m.w, "\r%s: %d of %s", m.label, m.done, Count(m.total, "file"))
}

// Stop erases the meter.
func (m *Meter) Stop() {
	_, _ = fmt.Fprintf(m.w, "\r%s\r", strings.Repeat(" ", m.shown)) // the meter is only a courtesy
}
