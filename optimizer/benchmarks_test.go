package optimizer_test

import (
	"flag"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/optimizer/params"
)

var benchmarkDir = flag.String("programs", "testdata", "a folder of NAME.bril with an '# ARGS:' line, and NAME.out")

// extremes returns each choice of each parameter, and each end of each range.
func extremes(t *testing.T) map[string]params.Params {
	t.Helper()
	all := make(map[string]params.Params)
	for _, info := range parameters() {
		values := info.Values
		if values == nil {
			values = []string{"0", "1"}
			for _, top := range []string{"2147483647", "100", "8"} {
				if trial := params.Defaults(); len(values) == 2 && trial.Set(info.Name+"="+top) == nil {
					values = append(values, top)
				}
			}
		}
		for _, value := range values {
			all[info.Name+"="+value] = with(t, info.Name+"="+value)
		}
	}
	return all
}

func TestPrograms(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(*benchmarkDir, "*.bril"))
	testenv.Must(t, err)
	settings := extremes(t)
	for _, level := range []string{"0", "1", "2"} {
		settings["-O"+level] = with(t, "optimize="+level)
	}
	var logSum, worst float64
	for _, path := range paths {
		text := testenv.Read(t, path)
		want := testenv.Read(t, strings.TrimSuffix(path, ".bril")+".out")
		_, rest, _ := strings.Cut(text, "ARGS:")
		line, _, _ := strings.Cut(rest, "\n")
		executed := make(map[string]int64)
		for name, p := range settings {
			var got string
			optimized, _ := optimize(t, text, p)
			got, executed[name] = run(t, optimized, strings.Fields(line)...)
			if got != strings.ReplaceAll(want, "\r", "") {
				t.Errorf("%s with %s prints %q, want %q", path, name, got, want)
			}
		}
		if _, plain := run(t, text, strings.Fields(line)...); plain != executed["-O0"] {
			t.Errorf("%s: -O0 changes the count from %d to %d", path, plain, executed["-O0"])
		}
		ratio := float64(executed["-O2"]) / float64(executed["-O0"])
		logSum += math.Log(ratio)
		worst = max(worst, ratio)
	}
	mean := math.Exp(logSum / float64(len(paths)))
	t.Logf("%d programs; executed instructions at -O2 over -O0: geometric mean %.3f, worst %.3f", len(paths), mean, worst)
	if len(paths) == 0 || mean > 0.75 || worst > 1.02 {
		t.Error("-O2 should save a quarter on the whole, and cost no program over 2%")
	}
}
