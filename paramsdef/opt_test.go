package paramsdef_test

import (
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/paramsdef"
)

// optRecords has, for each record, what its exported JSON must hold.
var optRecords = []example{
	{"p.opt", "fa\nVar(a) Init(1) Optimization\nh\n", `"kind":"bool","help":"h","default":true,"spelling":"-f[no-]a","group":"optimizers"`},
	{"p.opt", "fa\nVar(a) RejectNegative Optimization\nh\n", `"default":false,"spelling":"-fa"`},
	{"p.opt", "fa\nVar(a) Init(-1) Optimization\nh\n", `"default":null,"unset":true`},
	{"p.opt", "fa=\nJoined RejectNegative Host_Wide_Int ByteSize Var(a) Optimization\nh\n", `"kind":"int64","help":"h","default":0,"min":0,"max":null,"byte_size":true`},
	{"p.opt", "fa\nVar(a) Optimization\nh\n\nfa=\nJoined RejectNegative Var(b) Optimization\nh\n", `"name":"fa-value"`},
	{"p.opt", "fa\nVar(a) Optimization\nh\n\nfb\nAlias(fa) NegativeAlias\n", `"aliases":[{"spelling":"-fb","implies":"false"},{"spelling":"-fno-b","implies":"true"}]`},
	{"p.opt", "fa-b\nVar(a) Optimization\nh\n\nfc\nAlias(fa_b)\n", `"aliases":[{"spelling":"-fc","implies":"true"},{"spelling":"-fno-c","implies":"false"}]`},
	{"p.opt", optEnum + "fa=\nJoined RejectNegative Enum(e) Var(a) Optimization\nh\n\nfb\nAlias(fa=, two, one)\n", `{"spelling":"-fb","implies":"two"},{"spelling":"-fno-b","implies":"one"}`},
	{"p.opt", optEnum + "fa=\nJoined Enum(e) ToLower Var(a) Optimization\nh\n\nEnumValue\nEnum(e) String(uno) Value(E_ONE) Canonical\n", `"values":["uno","two"],"synonyms":{"one":"uno"},"ignore_case":true`},
	{"p.opt", optEnum + "fa=\nJoined Enum(e) EnumBitSet Var(a) Init(E_ONE | E_TWO) Optimization\nh\n", `"kind":"set","help":"h","default":"one,two","values":["one","two"],"rivalry":[1,2]`},
	{"p.opt", "fa\nVar(v, 1) Optimization\nh\n\nfb\nVar(v, 2) Optimization\ni\n", `"links":[{"when":"true","set":"fb=false"},{"when":"false","set":"fb=false"}]`},
	{"p.opt", "fa\nVar(a) Negative(fb) Optimization\nh\n\nfb\nVar(b) Negative(fa) Optimization\ni\n", `"links":[{"when":"true","set":"fb=false"}]`},
	{"p.opt", "fa\nVar(a) Optimization\nh\n\nfb\nVar(b) EnabledBy(fa) Optimization\ni\n", `{"when":"fa=1","set":"fb=1"}`},
	{"p.opt", "fa=\nJoined RejectNegative UInteger ByteSize Var(a) Optimization\nh\n", `"kind":"int64"`},
	{"p.opt", optEnum + "fa=\nJoined RejectNegative Enum(e) Var(a) Optimization\nh\n\nfb\nAlias(fa=, two)\n", `"aliases":[{"spelling":"-fb","implies":"two"}]`},
	{"p.opt", "fa\nVar(a) Optimization\nh\n\nfb\nVar(b) EnabledBy(fa && fother) Optimization\ni\n", `"-f[no-]b","group":"optimizers"}` + "\n],\n" + `"groups": [` + "\n" + `  {"name":"optimizers","heading":"The following options control optimizations"}` + "\n]}"},
	{"p.opt", "fa\nWarnRemoved Optimization\nh\n", `"warning":"this option is no longer supported","undocumented":true`},
	{"p.opt", "; TRANSLATORS: a is short for all.\nfa\nVar(a) Optimization\nh\n", `"translators":"a is short for all."`},
	{"p.opt", "fa\nVar(a) Optimization\nh\n\nfb\nVar(b) Warning\ni\n", `"others": [` + "\n" + `  "-fb"`},
	{"p.opt", "fa\nVar(a) Optimization Condition(GIVEN < 7)\nh\n\nfb\nOptimization\n", `"params": [` + "\n" + `  {"name":"fb"`},
}

func TestPropertiesAreHonoured(t *testing.T) {
	for _, e := range optRecords {
		c, problems := parse(e.file, e.text)
		testenv.Must(t, problems.Err())
		var exported strings.Builder
		testenv.Must(t, c.WriteJSON(&exported))
		if !strings.Contains(exported.String(), e.want) {
			t.Errorf("%q:\n got %s\nwant %s", e.text, &exported, e.want)
		}
	}
}

func TestSlipsThatGCCShippedAreWarnings(t *testing.T) {
	for record, want := range map[string]catalog.KindName{
		"-param=vect-induction-float=\nJoined UInteger IntegerRage(0, 1) Param\n": "int",
		"-param=riscv-two-source-permutes\nUinteger Var(a) Init(0)\n":             "bool",
		"-param=a\nUInteger Var(a)\n":                                             "int",
	} {
		c, problems := parse("p.opt", record+"h\n")
		testenv.Must(t, problems.Err())
		if got := c.Params[0].Kind.Name(); got != want || len(problems) == 0 {
			t.Errorf("%q: got %s with %v, want %s and a warning", record, got, problems, want)
		}
	}
}

func TestClassesChooseTheRecords(t *testing.T) {
	source := paramsdef.Source{Name: "p.opt", Text: "fa\nOptimization\nh\n\n-param=b=\nUInteger Param Optimization\nh\n"}
	for want, classes := range map[string][]paramsdef.Class{"b": nil, "fa": {paramsdef.Optimizers}, "b fa": paramsdef.Classes()} {
		c, problems := paramsdef.Parse(paramsdef.Options{Classes: classes}, source)
		testenv.Must(t, problems.Err())
		if got := strings.Join(names(c), " "); got != want {
			t.Errorf("%v: got %s, want %s", classes, got, want)
		}
	}
}

func TestCompletionsFillInAListing(t *testing.T) {
	c := mustParse(t,
		paramsdef.Source{Name: "cc", Text: gcc10 + "  --param=a=  \t\tx\n"},
		paramsdef.Source{Name: "cc", Text: "--param=a=\n--param=a=x\n--param=a=y\n"})
	const want = `a=x x|y ""`
	if got := summary(c); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
