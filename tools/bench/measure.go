//go:build linux

package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

// A cost is a wall time and, for a child process, its CPU time and its peak of resident memory.
type cost struct {
	time, cpu time.Duration
	megabytes float64
}

func (c cost) then(next cost) cost {
	return cost{c.time + next.time, c.cpu + next.cpu, max(c.megabytes, next.megabytes)}
}

func (c cost) inCPU() cost { return cost{time: c.cpu, megabytes: c.megabytes} }

func (c cost) String() string {
	text := fmt.Sprintf("%.3g µs", c.time.Seconds()*1e6)
	if c.time >= time.Second {
		text = fmt.Sprintf("%.3g s", c.time.Seconds())
	} else if c.time >= time.Millisecond {
		text = fmt.Sprintf("%.3g ms", c.time.Seconds()*1e3)
	}
	if c.megabytes > 0 {
		text += fmt.Sprintf(", %.0f MB", c.megabytes)
	}
	return text
}

func timed(work func()) cost {
	start := time.Now()
	work()
	return cost{time: time.Since(start)}
}

// execute runs a program for a Spanish user. Linux counts this process's peak
// of memory as the least of its child's, so nothing large may be read before.
func execute(dir, program string, args ...string) cost { return expecting(0, dir, program, args...) }

func expecting(status int, dir, program string, args ...string) cost {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(context.Background(), program, args...)
	cmd.Dir = dir
	cmd.Stderr = &stderr
	cmd.Env = append(os.Environ(), "LC_ALL=C.UTF-8", "LANGUAGE=es")
	c := timed(func() {
		if err := cmd.Run(); cmd.ProcessState.ExitCode() != status {
			log.Fatalf("%s: %v\n%s", cmd, err, &stderr)
		}
	})
	c.cpu = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	if usage, ok := cmd.ProcessState.SysUsage().(*syscall.Rusage); ok {
		c.megabytes = float64(usage.Maxrss) * 1024 / 1e6
	}
	return c
}

func (b *bench) binary() string { return filepath.Join(b.work, "paramcat") }

func (b *bench) paramcat(dir string, args ...string) cost { return execute(dir, b.binary(), args...) }

func (b *bench) folder() string { return must(os.MkdirTemp(b.work, "")) }

func (b *bench) project(source string) string {
	dir := b.folder()
	b.paramcat(dir, "init", source)
	return dir
}

// alternate runs two sides in turns, and returns the median time and the
// greatest memory of each.
func alternate(rounds int, first, second func() cost) (a, b cost) {
	var samples [2][]cost
	for range rounds {
		syscall.Sync() // or the first side, which waits for the disk, would write what the second left
		samples[0] = append(samples[0], first())
		samples[1] = append(samples[1], second())
	}
	summary := func(costs []cost) cost {
		slices.SortFunc(costs, func(x, y cost) int { return cmp.Compare(x.time, y.time) })
		largest := slices.MaxFunc(costs, func(x, y cost) int { return cmp.Compare(x.megabytes, y.megabytes) })
		return cost{time: costs[len(costs)/2].time, megabytes: largest.megabytes}
	}
	return summary(samples[0]), summary(samples[1])
}

// compare prints a row of a table: both costs, and how many times as fast ours is.
func compare(rounds int, work string, ours, peer func() cost) {
	mine, theirs := alternate(rounds, ours, peer)
	ratio := theirs.time.Seconds() / mine.time.Seconds()
	decimals := min(max(2-int(math.Log10(ratio)), 0), 2)
	fmt.Printf("| %s | %v | %v | %.*f× |\n", work, mine, cost{time: theirs.time}, decimals, ratio)
}

const comparisonHeading = "\n| work | paramcat | peer | ratio |\n|---|---|---|---|\n"
