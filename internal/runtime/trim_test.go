package runtime_test

import (
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/runtime"
)

// Each line that starts with "-" goes. Ints are used, and floats are not.
var trimCases = map[string]string{
	"a file": "-//paramcat:only floats\n-\n-package p",
	"a field": `
type t struct {
	a int
-
-	// B is for floats.
-	//paramcat:only floats
-	B int
}`,
	"a function that stays": `
// f is for ints.
-//
-//paramcat:only ints
func f() {}`,
	"a switch": `
func f() {
-	//paramcat:only floats
-	switch { // a comment
-	case a:
-
-		b()
-	}
	c()
}`,
	"the last case": `
	switch {
	case a:
-	//paramcat:only floats
-	case b:
-		c()
	}`,
	"a function in C": `
int a;

-/* This is for
- * floats. */
-/* paramcat:only floats */
-static void f(void)
-{
-    g();
-}
-
int b;`,
	"an if in C, and a row": `
-    /* paramcat:only floats */
-    if (a)
-        b();
-    else
-        c();
-    /* paramcat:only floats */
-    {1, 2},
    {3, 4},`,
}

func TestTrim(t *testing.T) {
	for name, marked := range trimCases {
		var source, want []string
		for line := range strings.SplitSeq(strings.TrimPrefix(marked, "\n"), "\n") {
			text, goes := strings.CutPrefix(line, "-")
			source = append(source, text)
			if !goes {
				want = append(want, text)
			}
		}
		if got := runtime.Trim(strings.Join(source, "\n"), feature.Set{feature.Ints: true}); got != strings.Join(want, "\n") {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}
