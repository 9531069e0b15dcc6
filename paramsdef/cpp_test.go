package paramsdef_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/paramsdef"
)

func randomExpression(r *rand.Rand, depth int) string {
	pick := func(words string) string { list := strings.Fields(words); return list[r.IntN(len(list))] }
	if depth == 0 {
		return pick("0 1 2 3 7 010 0x1F 100 SUM NESTED INT_MAX")
	}
	operand := func() string { return randomExpression(r, r.IntN(depth)) }
	switch r.IntN(6) {
	case 0:
		return pick("- + ~ !") + " " + operand()
	case 1:
		return "(" + operand() + ")"
	case 2:
		return operand() + " ? " + operand() + " : " + operand()
	default:
		return operand() + " " + pick("+ - * / % << >> < <= > >= == != & ^ | && ||") + " " + operand()
	}
}

// Whatever the reader accepts must mean what it means to a C compiler.
func TestAgainstTheCCompiler(t *testing.T) {
	const macros = "#define SUM 1 + 2\n#define NESTED (SUM * SUM)\n"
	r := rand.New(rand.NewPCG(1, 2))
	var def strings.Builder
	for i := range 3000 {
		text := fmt.Sprintf("#if %s\nDEFPARAM(P%d, \"p%[2]d\", \"a\\x20\" \"\\142\", %s)\n#else\nDEFPARAM(P%[2]d, \"p%[2]d\", \"c\\\nd\", %[4]s)\n#endif\n",
			randomExpression(r, 3), i, randomExpression(r, 4), randomExpression(r, 4))
		if c, _ := parse("p.def", macros+text); c != nil {
			def.WriteString(text)
		}
	}
	var want strings.Builder
	c := mustParse(t, paramsdef.Source{Name: "p.def", Text: macros + def.String()})
	for _, p := range c.Params {
		fmt.Fprintln(&want, p.Name, p.Help, p.Default)
	}
	if len(c.Params) < 2000 {
		t.Fatalf("only %d of 3000 definitions were accepted", len(c.Params))
	}

	dir := t.TempDir()
	testenv.Write(t, dir, "main.c", "#include <limits.h>\n#include <stdio.h>\n"+
		`#define DEFPARAM(symbol, name, help, value) printf("%s %s %d\n", name, help, value);`+
		"\nint main(void) {\n"+macros+def.String()+"}\n")
	testenv.Run(t, dir, "gcc", "-w", "main.c", "-o", "main")
	got := strings.Split(testenv.Run(t, dir, dir+"/main"), "\n")
	for i, line := range strings.Split(want.String(), "\n") {
		if got[i] != line {
			t.Errorf("gcc gives %q, and the reader %q", got[i], line)
		}
	}
}
