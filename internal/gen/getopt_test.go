package gen_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

// These leave out where the two differ on purpose: a prefix of a name, a value
// after a bool, and a number in the form 1e5.
var getoptWords = append(strings.Fields(`-a -v -av -va -avo -avox -o -ox -o=x -o-v -I -Ia -vIb -j -j4 -vj-5 -j100 -jx -q -aq -a- - -- --- ---all
	--all --verbose --output --output= --output=a=b --include --include=c --jobs --jobs=7 --jobs= --jobs=-6 --rate --rate=2.5 --rate=101
	--elim --no-elim --no-elim=1 --no-all --nothing --=x file 3 -3 0.25 é
	-c -cv -cx --color --color=always --color= -t -tx -vt -vtv -t=x --tag --tag=y --level --level=4 --level= --no-level --no-level=1
	-d -dd --debug -s -ds -sd -vsa --silent --still --silent=1 -9 -a9 --best`), "", "a b")

func TestCommandLinesAreReadAsByGetoptLong(t *testing.T) {
	t.Parallel()
	b := generate(t, "testdata/getopt/params.def")
	r := rand.New(rand.NewPCG(3, 4))
	var requests []string
	for range 4 * *rounds {
		var args []string
		for range r.IntN(6) {
			args = append(args, pick(r, getoptWords))
		}
		requests = append(requests, parseRequest("", args...))
	}
	answers := b.answers(t, requests)
	testenv.Write(t, b.dir, "c/reference.c", testenv.Read(t, "testdata/getopt/reference.c"))
	testenv.Run(t, b.dir, "gcc", "c/reference.c", "-o", "reference.exe")
	accepted := 0
	for i, want := range b.ask(t, "reference.exe", requests, "OPTION_MODE=") {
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
