package gen_test

import (
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/testenv"
)

// These tests write a params.def for two real solvers, from the help that they print.

// runSolver returns all that a solver prints, and whether it took its arguments.
func runSolver(t *testing.T, name string, args ...string) (output string, accepted bool) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testenv.Tool(t, name), args...)
	cmd.Stdin = strings.NewReader("p cnf 0 0\n")
	out, _ := cmd.CombinedOutput() // its status is its answer to the formula
	const refused = 1
	return string(out), cmd.ProcessState.ExitCode() != refused
}

// A probe is an argument, and the value that it must store, or "" if it must be refused.
type probe struct{ argument, stored string }

type solverTable struct {
	def    strings.Builder
	count  int
	probes []probe
}

func (s *solverTable) define(macro, spelling, help string, rest ...string) {
	s.count++
	fmt.Fprintf(&s.def, "%s (OPT_%d, %q, %q, %s)\n", macro, s.count, spelling, help, strings.Join(rest, ", "))
}

func (s *solverTable) defineInteger(spelling, help, initial string, low, high int64) {
	s.define("DEFPARAM", spelling+"=N", help, initial, fmt.Sprint(low), fmt.Sprint(high))
	s.probes = append(s.probes,
		probe{fmt.Sprint(spelling, "=", low), fmt.Sprint(low)}, probe{fmt.Sprint(spelling, "=", high), fmt.Sprint(high)},
		probe{fmt.Sprint(spelling, "=", low-1), ""}, probe{fmt.Sprint(spelling, "=", high+1), ""})
}

func (s *solverTable) defineBool(dashes, name, help, initial string) {
	s.define("DEFPARAMBOOL", dashes+"[no-]"+name, help, initial)
	s.probes = append(s.probes, probe{dashes + name, "true"}, probe{dashes + "no-" + name, "false"})
}

func (s *solverTable) requireProbes(t *testing.T) {
	t.Helper()
	var requests []string
	for _, p := range s.probes {
		requests = append(requests, parseRequest("", p.argument))
	}
	b := generateFromTexts(t, `DEFPROGRAM ("solver", "FILE", "Solve.")`+"\n"+s.def.String(), nil)
	for i, answer := range b.answers(t, requests) {
		if want := s.probes[i].stored; isRefusal(answer) != (want == "") || want != "" && !strings.HasSuffix(answer, "="+want+"@4\n") {
			t.Errorf("%q: got %q", s.probes[i], answer)
		}
	}
}

func integer(t *testing.T, text string) int64 {
	t.Helper()
	x, err := strconv.ParseFloat(strings.NewReplacer("imin", "-2147483648", "imax", "2147483647").Replace(text), 64)
	testenv.Must(t, err)
	return int64(x)
}

func TestCaDiCaLKeepsItsOptions(t *testing.T) {
	t.Parallel()
	help, _ := runSolver(t, "cadical", "--help")
	var table solverTable
	for _, m := range regexp.MustCompile(`(?m)^  --(\w+)=(?:bool|(\S+)\.\.(\S+)) +(.*) \[(\S+)\]$`).FindAllStringSubmatch(help, -1) {
		if m[2] == "" {
			table.defineBool("--", m[1], m[4], m[5])
			table.probes = append(table.probes, probe{"--" + m[1] + "=0", "false"}, probe{"--" + m[1] + "=true", "true"})
			continue
		}
		table.defineInteger("--"+m[1], m[4], m[5], integer(t, m[2]), integer(t, m[3]))
		table.probes = append(table.probes, probe{"--" + m[1] + "=" + m[5], fmt.Sprint(integer(t, m[5]))})
	}
	if listed := len(regexp.MustCompile(`(?m)^  --\w+=(bool|\S+\.\.)`).FindAllString(help, -1)); table.count != listed || listed < 100 {
		t.Fatalf("%d of %d options were converted", table.count, listed)
	}
	t.Logf("%d options", table.count)
	table.requireProbes(t)
}

var (
	minisatBool   = regexp.MustCompile(`(?m)^  -(\S+), -no-\S+ +\(default: (on|off)\)\s+(.*)`)
	minisatNumber = regexp.MustCompile(`(?m)^  (-\S+) *= <(int32|double)> +([(\[]) *(\S+) \.\. +(\S+)([)\]]) \(default: (\S+)\)\s+(.*)`)
	minisatString = regexp.MustCompile(`(?m)^  (-\S+) *= <string>\s+(.*)`)
)

func TestMiniSatAcceptsTheSameValues(t *testing.T) {
	t.Parallel()
	help, _ := runSolver(t, "minisat", "--help-verb")
	var table solverTable
	for _, m := range minisatBool.FindAllStringSubmatch(help, -1) {
		table.defineBool("-", m[1], m[3], strconv.FormatBool(m[2] == "on"))
	}
	for _, m := range minisatString.FindAllStringSubmatch(help, -1) {
		table.define("DEFPARAMSTRING", m[1]+"=FILE", m[2], `""`)
	}
	for _, m := range minisatNumber.FindAllStringSubmatch(help, -1) {
		if m[2] == "int32" {
			table.defineInteger(m[1], m[8], m[7], integer(t, m[4]), integer(t, m[5]))
			continue
		}
		table.defineFloat(t, m)
	}
	if listed := len(regexp.MustCompile(`(?m)^  -\w`).FindAllString(help, -1)); table.count != listed || listed < 20 {
		t.Fatalf("%d of %d options were converted", table.count, listed)
	}
	t.Logf("%d options, %d values", table.count, len(table.probes))
	for _, p := range table.probes {
		if strings.HasSuffix(p.argument, "=2147483648") || strings.HasSuffix(p.argument, "=-2147483649") { // MiniSat lets these wrap around
			continue
		}
		if _, accepted := runSolver(t, "minisat", p.argument, "--help"); accepted != (p.stored != "") {
			t.Errorf("%q: MiniSat disagrees", p)
		}
	}
	table.requireProbes(t)
}

// defineFloat leaves the verdict on each value to MiniSat.
func (s *solverTable) defineFloat(t *testing.T, m []string) {
	t.Helper()
	low := m[4]
	high := m[5]
	if m[3] == "(" {
		low = "ABOVE (" + low + ")"
	}
	if high == "inf" {
		high = m[4]
	} else if m[6] == ")" {
		high = "BELOW (" + high + ")"
	}
	s.define("DEFPARAMFLOAT", m[1]+"=X", m[8], m[7], low, high)
	for _, x := range []float64{-1, 0, 1e-9, 0.5, 1, 1.5, 1e20} {
		next := probe{argument: fmt.Sprint(m[1], "=", x)}
		if _, accepted := runSolver(t, "minisat", next.argument, "--help"); accepted {
			next.stored = string(catalog.FloatValue(x))
		}
		s.probes = append(s.probes, next)
	}
}
