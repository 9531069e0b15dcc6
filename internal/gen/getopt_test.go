package gen_test

import (
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

// These leave out where the two differ on purpose: a value after a bool or a
// counter, a number in the form 1e5, and --help.
var getoptWords = append(strings.Fields(`-a -v -av -va -avo -avox -o -ox -o=x -o-v -I -Ia -vIb -j -j4 -vj-5 -j100 -jx -q -aq -a- - -- --- ---all
	--all --verbose --output --output= --output=a=b --include --include=c --jobs --jobs=7 --jobs= --jobs=-6 --rate --rate=2.5 --rate=101
	--elim --no-elim --no-elim=1 --no-all --nothing --=x file 3 -3 0.25 é
	-c -cv -cx --color --color=always --color= -t -tx -vt -vtv -t=x --tag --tag=y --level --level=4 --level= --no-level --no-level=1
	-d -dd --debug -s -ds -sd -vsa --silent --still --silent=1 -9 -a9 --best`), "", "a b")

var abbreviations = strings.Fields("--a --verb --o --out=x --i --j=3 --e --n --no- --no-e --no-l --no-l=1 --c --col=x --t=y --l --l=5 --s --si --st --s=1 --b --d --allx")

func randomCommandLines(words []string) (lines [][]string, requests []string) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 4 * *rounds {
		var args []string
		for range r.IntN(6) {
			args = append(args, pick(r, words))
		}
		lines = append(lines, args)
		requests = append(requests, parseRequest("", args...))
	}
	return lines, requests
}

func requireSameVerdicts(t *testing.T, requests, answers, wants []string) {
	t.Helper()
	accepted := 0
	for i, want := range wants {
		if isRefusal(answers[i]) != isRefusal(want) || !isRefusal(want) && answers[i] != want {
			t.Fatalf("%q:\n got %s\nwant %s", requests[i], answers[i], want)
		}
		if !isRefusal(want) {
			accepted++
		}
	}
	if accepted < len(requests)/4 {
		t.Errorf("only %d of %d command lines are good", accepted, len(requests))
	}
}

func TestCommandLinesAreReadAsByGetoptLong(t *testing.T) {
	t.Parallel()
	for syntax, c := range map[string]struct {
		mode  string
		words []string
	}{
		"":              {"", getoptWords},
		"abbreviations": {"", append(abbreviations, getoptWords...)},
		"options-first": {"+", getoptWords},
	} {
		t.Run(syntax, func(t *testing.T) {
			t.Parallel()
			b := generateLeast(t, t.TempDir(), testenv.Read(t, "testdata/getopt/params.def")+`DEFSYNTAX ("`+syntax+`")`)
			_, requests := randomCommandLines(c.words)
			answers := b.answers(t, append(requests, b.randomRequests()...))
			testenv.Write(t, b.dir, "c/reference.c", testenv.Read(t, "testdata/getopt/reference.c"))
			testenv.Run(t, b.dir, "gcc", "c/reference.c", "-o", "reference.exe")
			requireSameVerdicts(t, requests, answers, b.ask(t, "reference.exe", requests, "OPTION_MODE="+c.mode))
		})
	}
}

const goFlags = aProgram + `DEFSYNTAX ("go-flag")
	DEFPARAMBOOL (A, "-all", "", false)
	DEFPARAM64 (N, "-n N", "", 0, -9223372036854775807 - 1, 9223372036854775807)
	DEFPARAMSTRING (NAME, "-name=NAME", "", "")
	DEFPARAMDURATION (T, "--timeout=TIME", "", "1s")
	DEFPARAMBOOL (V, "-v", "", false)`

var goFlagWords = append(strings.Fields(`-all --all ---all -all=false --all=T -all=yes -all= -all=tRUE -v --v -v=0 -vv -vall -al -=x --=x - -- file -h -help
	-name --name -name= -name=a=b -namex -timeout -timeout=1m30s 2s -n --n -n5 -n=5 5 -5 +5 -n=010 -n=08 -n=0x1F -n=0b11 -n=-0o17 -n=0x -n=1e3
	-n=1_000 -n=_1 -n=1_ -n=1__0 -n=0_7 -n=0x_f -n=-9223372036854775808 -n=9223372036854775808 -n=99999999999999999999x -n=-0`), "")

func answerOfGosFlag(args []string) string {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Bool("all", false, "")
	flags.Int64("n", 0, "")
	flags.String("name", "", "")
	flags.Duration("timeout", 0, "")
	flags.Bool("v", false, "")
	if flags.Parse(args) != nil {
		return "error"
	}
	var answer strings.Builder
	for _, operand := range flags.Args() {
		fmt.Fprintf(&answer, "<%s>\n", operand)
	}
	flags.Visit(func(f *flag.Flag) { fmt.Fprintf(&answer, "%s=%s@4\n", f.Name, f.Value) })
	return answer.String()
}

func TestCommandLinesAreReadAsByGosFlag(t *testing.T) {
	t.Parallel()
	b := generateLeast(t, t.TempDir(), goFlags)
	lines, requests := randomCommandLines(goFlagWords)
	var wants []string
	for _, args := range lines {
		wants = append(wants, answerOfGosFlag(args))
	}
	requireSameVerdicts(t, requests, b.answers(t, append(requests, b.randomRequests()...)), wants)
}
