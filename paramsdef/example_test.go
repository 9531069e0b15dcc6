package paramsdef_test

import (
	"fmt"

	"github.com/paramcat/paramcat/paramsdef"
)

func ExampleParse() {
	c, problems := paramsdef.Parse(paramsdef.Options{Defines: map[string]string{"KIB": "1024"}},
		paramsdef.Source{Name: "params.def", Text: `DEFPARAM (PARAM_HEAP, "heap", "The size of the heap.", 64 * KIB, 1, 0)`},
		paramsdef.Source{Name: "more.opt", Text: "-param=depth=\nJoined UInteger Var(depth) Init(8) IntegerRange(1, 64) Param\nHow deep to search.\n"},
	)
	if err := problems.Err(); err != nil {
		fmt.Println(err)
		return
	}
	for _, p := range c.Params {
		fmt.Println(p.Pos, p.Name, p.Default, p.Kind.Domain())
	}
	// Output:
	// params.def:1:1 heap 65536 1..
	// more.opt:1:1 depth 8 1..64
}

func ExampleParse_errors() {
	_, problems := paramsdef.Parse(paramsdef.Options{}, paramsdef.Source{Name: "params.def", Text: `
DEFPARAM (PARAM_A, "a", "Help.", 1, 0)
DEFPRAM (PARAM_B, "b", "Help.", 1, 0, 0)`})
	fmt.Println(problems)
	// Output:
	// params.def:2:1: error: DEFPARAM takes 6 arguments, not 5
	// params.def:3:1: error: unknown macro 'DEFPRAM'
}
