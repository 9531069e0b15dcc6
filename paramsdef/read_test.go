package paramsdef_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/paramsdef"
)

func parse(name, text string) (*catalog.Catalog, diag.Diagnostics) {
	return paramsdef.Parse(paramsdef.Options{Defines: map[string]string{"GIVEN": "7"}, Classes: paramsdef.Classes()}, paramsdef.Source{Name: name, Text: text})
}

func summary(c *catalog.Catalog) string {
	var lines []string
	for _, p := range c.Params {
		accepts := cmp.Or(strings.ReplaceAll(p.Kind.Domain().String(), ", ", "|"), string(p.Kind.Name()))
		if p.Unknown.Domain() {
			accepts = "?"
		}
		if p.Undocumented {
			accepts += " hidden"
		}
		lines = append(lines, fmt.Sprintf("%s=%s %s %q", p.Name, p.DefaultText(), accepts, p.Help))
	}
	return strings.Join(lines, "; ")
}

type example struct{ file, text, want string }

func withDefault(expression string) string { return `DEFPARAM(A, "a", "h", ` + expression + ")" }

const (
	optEnum    = "Enum\nName(e) Type(int)\n\nEnumValue\nEnum(e) String(one) Value(E_ONE)\n\nEnumValue\nEnum(e) String(two) Value(E_TWO)\n\n"
	twoNumbers = `DEFPARAM(A, "a", "h", 0, 0, 9) DEFPARAM(B, "b", "h", 0, 0, 9)` + "\n"
	gcc9       = "The --param option recognizes the following as parameters:\n"
	gcc10      = "The following options control parameters:\n"
)

var goodInputs = []example{
	{"p.def", `DEFPARAM(A, "a", "h", 1, 0, 5)`, `a=1 0..5 "h"`},
	{"p.def", `DEFPARAM(A, "a", "h", 1, 1, 1) DEFPARAM(B, "b", "h", -1, 2, 0)`, `a=1 1.. "h"; b=-1 2.. "h"`},
	{"p.def", withDefault("128 * 1024 * 1024"), `a=134217728 0.. "h"`},
	{"p.def", withDefault("INT_MAX"), `a=2147483647 0.. "h"`},
	{"p.def", withDefault("-INT_MAX - 1"), `a=-2147483648 0.. "h"`},
	{"p.def", withDefault("010 + 0x10 + GIVEN"), `a=31 0.. "h"`},
	{"p.def", "/* DEFPARAM( */ // \"\nDEFPARAM(A, \"a\", \"x \" /**/ \"y\\\nz\\t\\x41\\101 /* 9% */\", 0)", `a=0 0.. "x yz\tAA /* 9% */"`},
	{"p.def", "#ifdef NO\n#define N 1\n#elif GIVEN > 6 && !defined(NO)\n#define N 2\n#else\n#error no\n#endif\n" + withDefault("N") + "\n#undef N", `a=2 0.. "h"`},
	{"p.def", "#if 0\nit's not C\n#endif\n" + withDefault("1"), `a=1 0.. "h"`},
	{"p.def", `DEFPARAMENUM3(A, "a", "h", default, static, default, func)`, `a=default static|default|func "h"`},
	{"p.opt", "; note\n-param=a=\nCommon Joined UInteger Var(a) Init(3) IntegerRange(1, 4) Param\nOne\ntwo.\n\nO\nCommon\nOther.\n", `a=3 1..4 "One two."`},
	{"p.opt", "-param=a=\nUInteger Var(a) Param\n--param=a=N\tText.\n", `a=0 0.. "Text."`},
	{"p.opt", "-param=a=\nUInteger Var(a) Param Undocumented\n", `a=0 0.. hidden ""`},
	{"p.opt", "-param=a=\nVar(a) Enum(e) Init(E_TWO) Param\nh\n\n" + optEnum, `a=two one|two "h"`},
	{"p.opt", optEnum + "-param=a=\nVar(a) Enum(e) Param\nh\n", `a=one one|two "h"`},
	{"p.def", `DEFPARAM64(A, "--a=N", "h", 1e10, 1, 0)`, `a=10000000000 1.. "h"`},
	{"p.def", `DEFPARAM64(A, "--a=N", "h", 1, 1, 1)`, `a=1 1.. "h"`},
	{"p.def", `DEFPARAMENUM2(A, "a", "h", "utf-8", latin-1, "utf-8")`, `a=utf-8 latin-1|utf-8 "h"`},
	{"p.def", `DEFPARAMFLOAT(A, "--a", "h", 0.95, ABOVE(0), BELOW(1))`, `a=0.95 0 < x < 1 "h"`},
	{"p.def", `DEFPARAMFLOAT(A, "--a", "h", -1.5e-3, -2, 2) DEFPARAMFLOAT(B, "b", "h", 1, 1, 0)`, `a=-0.0015 -2..2 "h"; b=1 1.. "h"`},
	{"p.def", `DEFPARAMBOOL(A, "-a", "h", 1) DEFPARAMBOOL(B, "--[no-]b", "h", false)`, `a=true bool "h"; b=false bool "h"`},
	{"p.def", `DEFPARAMSTRING(A, "-a, --all=X", "h", "x" "y") DEFPARAMLIST(B, "-b", "h")`, `all=xy string "h"; b= list "h"`},
	{"p.opt", optEnum + "-param=a=\nVar(a) Enum(e) Init(E_SIX) Param\nh\n", `a= one|two "h"`},
	{"p.opt", optEnum + "-param=a=\nVar(a) Enum(e) Init(1) Param\nh\n", `a=two one|two "h"`},
	{"p.opt", "-param=a=\nVar(a) Param\nh\n", `a= string "h"`},
	{"p.opt", "-param=a\nJoined UInteger Var(a) Param\nh\n", `a=0 0.. "h"`},
	{"p.opt", "-param=a=\nUInteger Var(a) Param\nh\n\n-param=a=\nInit(4)\n", `a=4 0.. "h"`},
	{"p.txt", gcc9 + "  a     Words that are cross-\n        jumped and\n        wrapped.\n", `a= ? "Words that are cross-jumped and wrapped."`},
	{"p.txt", gcc9 + "  a     default 2 minimum 1 maximum 0\n", `a=2 1.. ""`},
	{"p.txt", gcc10 + "  --param=a=<1,9>  \t\t3\n  --param=b=[x|y]  \t\ty\n  --param=c=  \t\tsome\n", `a=3 1..9 ""; b=y x|y ""; c=some ? ""`},
	{"p.json", `{"params": [{"name": "a", "kind": "int", "help": "h", "default": 1, "min": 0, "max": null}]}`, `a=1 0.. "h"`},
}

func TestGoodInput(t *testing.T) {
	for _, e := range goodInputs {
		for _, text := range []string{e.text, "\uFEFF" + strings.ReplaceAll(e.text, "\n", "\r\n"), strings.TrimSuffix(e.text, "\n")} {
			if c, problems := parse(e.file, text); c == nil {
				t.Errorf("%q: %v", text, problems)
			} else if got := summary(c); got != e.want {
				t.Errorf("%q:\n got %s\nwant %s", text, got, e.want)
			}
		}
	}
}

var badInputs = []example{
	{"gcc", "\x7fELF\x00", "gcc: error: the file is binary"},
	{"p.def", withDefault("1") + "\n<<<<<<< HEAD\n=======\n>>>>>>> other\n", "p.def:2:1: error: a merge conflict"},
	{"p.def", "", "no parameters are defined"},
	{"p.def", withDefault("1") + "\n" + `DEFPARAM(B, "a", "h", 1)`, `p.def:2:1: error: duplicate parameter "a"`},
	{"p.def", withDefault("1") + "\n" + `DEFPARAM(A, "b", "h", 1)`, "p.def:2:1: error: duplicate symbol A"},
	{"p.def", `DEFPARAM(A, "a-b", "h", 1) DEFPARAM(B, "a_b", "h", 1)`, "both would be AB in Go"},
	{"p.def", `DEFPARAM(A, "a b", "h", 1)`, "not a valid parameter name"},
	{"p.def", `DEFPARAM(A, "a", "\033[0m", 1)`, "control character U+001B"},
	{"p.def", "DEFPARAM(A, \"a\", \"caf\xe9\", 1)", "not valid UTF-8"},
	{"p.def", `DEFPARAM(A, "a", "h", 1`, "never closed"},
	{"p.def", `DEFPARAM(A, "a", help, 1)`, "p.def:1:18: error: the help must be a string"},
	{"p.def", `DEFPARAMENUM2(A, "a", "h", z, x, y)`, "not one of its choices"},
	{"p.def", `DEFPARAMENUM3(A, "a", "h", x, x, y)`, "takes 7 arguments, not 6"},
	{"p.def", withDefault("UNKNOWN"), "p.def:1:23: error:"},
	{"p.def", withDefault("INT_MAX + 1"), "32"},
	{"p.def", withDefault("1 / 0"), "zero"},
	{"p.def", "#include <x.h>\n" + withDefault("1"), "p.def:1:"},
	{"p.def", "#define F(x) x\n" + withDefault("1"), "p.def:1:"},
	{"p.def", "#if 1\n" + withDefault("1"), "never closed"},
	{"p.def", withDefault("1") + " /* open", "comment"},
	{"p.def", `DEFPARAM(A, "--a", "h", 1.5)`, "p.def:1:25: error:"},
	{"p.def", `DEFPARAMSIZE(A, "--a", "h", "64Q")`, `:1:29: error: "64Q" is not a size`},
	{"p.def", `DEFPARAMDURATION(A, "--a", "h", 30)`, `"30" is not a duration`},
	{"p.def", `DEFPARAMDURATION(A, "--a", "h", "1s", "1h", "1m")`, `the range of "a" is empty`},
	{"p.def", `DEFPARAM(A, "a", "h", 8, 64, 1)`, `the range of "a" is empty`},
	{"p.def", `DEFPARAM64(A, "a", "h", 8, -1, -5)`, `the range of "a" is empty`},
	{"p.def", `DEFPARAMFLOAT(A, "--a", "h", 4/2 + 1/2)`, `drops the remainder`},
	{"p.def", `DEFPARAMFLOAT(A, "--a", "h", 1, 1, 0.5)`, `the range of "a" is empty`},
	{"p.def", `DEFPARAMBOOL(A, "--check=quiet", "h", false)`, `shows a value that a bool would refuse`},
	{"p.def", `DEFPARAMFLOAT(A, "--a", "h", 1, ABOVE(1), BELOW(1))`, `the range of "a" is empty`},
	{"p.def", `DEFPARAMBOOL(A, "--a", "h", maybe)`, "neither true nor false"},
	{"p.def", `DEFPARAM(A, "--[no-]a", "h", 1)`, "only a bool can have"},
	{"p.def", `DEFPARAMLIST(A, "-x, --a", "h")` + "\n" + `DEFPARAMLIST(B, "-x, --b", "h")`, `p.def:2:1: error: "a" and "b" are both spelt -x`},
	{"p.def", `DEFPARAMBOOL(A, "--[no-]a", "h", 1) DEFPARAMBOOL(B, "--no-a", "h", 1)`, "both spelt --no-a"},
	{"p.def", `DEFPROGRAM("p", "", "") DEFPARAMBOOL(A, "--help", "h", 0)`, "has its own --help"},
	{"p.def", `DEFPROGRAM("p", "", "") DEFPROGRAM("q", "", "")`, "the program is defined already"},
	{"p.def", twoNumbers + `DEFPRESET("a=1", "b=10")`, `p.def:2:1: error: bad value for "b": "10" is not among 0..9`},
	{"p.def", twoNumbers + `DEFPRESET("c=1", "b=1")`, `there is no option named "c"`},
	{"p.def", twoNumbers + `DEFPRESET("a=1", "b=1") DEFPRESET("b=2", "a=2")`, "depend on its own value"},
	{"p.def", twoNumbers + `DEFPARAMLIST(C, "-c", "h") DEFPRESET("a=1", "c=x,b=1")`, `the setting of "b" is part of the value of "c"`},
	{"p.def", twoNumbers + `DEFPRESET("a=1", "b='1 2'")`, `"2'" is not a setting`},
	{"p.def", withDefault("1") + ";", "does not end with ';'"},
	{"p.def", `DEFPARAMSTRING(A, "-a", "h", NULL)`, "never NULL"},
	{"p.def", `DEFGROUP("g", "One") DEFGROUP("g", "Two")`, "has another heading"},
	{"p.def", `DEFMESSAGE(M, "cannot read {file")`, "p.def:1:1: error:"},
	{"p.opt", "-param=a=\nUInteger Separate Param\nh\n", "p.opt:2:10: error: the property Separate is not supported"},
	{"p.opt", "-param=a=\nIntegerRange(1, 2) Param\nh\n", "IntegerRange needs UInteger"},
	{"p.opt", "-param=a=\nAlias(-param=b=) Param\nh\n", "which is not an option"},
	{"p.opt", "-param=a=\nUInteger Init(1) Param\nh\n\n-param=a=\nInit(2)\n", "Init is given twice"},
	{"p.opt", "-param=a=\nVar(a) IntergerRange(0, 1) Param\nh\n", `p.opt:2:8: error: unknown property "IntergerRange"`},
	{"p.opt", "-param=a=\nVar(a) Enum(none) Param\nh\n", "has no EnumValue records"},
	{"p.opt", "-param=a=\nVar(a) Param\nh\n-param=b=\nVar(b) Param\nh\n", "p.opt:4:1: error: a record starts inside another"},
	{"p.txt", gcc10 + "  00\t\xfe0", "not a valid default"},
	{"p.json", `{"params": [{"name": "a", "kind": "int", "default": 1, "min": 0, "maximum": 5}]}`, `unknown key "maximum"`},
	{"p.txt", gcc10 + "stray\n", "p.txt:2:1: error: this line is not part"},
}

func TestBadInput(t *testing.T) {
	for _, e := range badInputs {
		if c, problems := parse(e.file, e.text); c != nil || !strings.Contains(problems.Error(), e.want) {
			t.Errorf("%q:\n got %v\nwant %s", e.text, problems, e.want)
		}
	}
}

func TestLimits(t *testing.T) {
	var doubling, chain, many strings.Builder
	for i := range 100 {
		fmt.Fprintf(&doubling, "#define M%d (M%d + M%[2]d)\n", i+1, i)
	}
	for i := range 60_000 {
		fmt.Fprintf(&chain, "#define M%d M%d\n", i+1, i)
		fmt.Fprintf(&many, "DEFPARAM(P%d, \"p%[1]d\", \"h\", 0)\n", i)
	}
	for name, text := range map[string]string{
		"parentheses": withDefault(strings.Repeat("(", 40_000) + "1" + strings.Repeat(")", 40_000)),
		"signs":       withDefault(strings.Repeat("- ", 40_000) + "1"),
		"conditions":  strings.Repeat("#if 1\n", 100_000),
		"expansion":   "#define M0 1\n" + doubling.String() + withDefault("M100"),
		"macro chain": "#define M0 1\n" + chain.String() + withDefault("M60000"),
		"arguments":   withDefault(strings.Repeat("1+", 500_000) + "1"),
		"parameters":  many.String(),
	} {
		if _, problems := parse("p.def", text); len(problems) == 0 || !strings.Contains(problems[0].Message, "limit") {
			t.Errorf("%s: got %.300v, want a refusal that names the limit", name, problems)
		}
	}
}

func FuzzDef(f *testing.F)     { fuzz(f, "p.def") }
func FuzzOpt(f *testing.F)     { fuzz(f, "p.opt") }
func FuzzListing(f *testing.F) { fuzz(f, "p.txt") }

// fuzz checks that any text gives either errors or a catalog that survives export.
func fuzz(f *testing.F, file string) {
	f.Helper()
	for _, e := range slices.Concat(goodInputs, badInputs, optRecords) {
		if e.file == file {
			f.Add(e.text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, problems := parse(file, text)
		if (c == nil) != (problems.Err() != nil) {
			t.Fatalf("catalog %v with problems %v", c, problems)
		}
		for _, d := range problems {
			if d.File != file {
				t.Fatalf("no position in %v", d)
			}
		}
		if c == nil {
			return
		}
		var exported strings.Builder
		if err := c.WriteJSON(&exported); err != nil {
			t.Fatal(err)
		}
		if again, problems := parse("p.json", exported.String()); again == nil || summary(again) != summary(c) {
			t.Fatalf("the export does not read back: %v\n%s", problems, &exported)
		}
	})
}
