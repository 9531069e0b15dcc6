package optimizer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/optimizer"
	"github.com/paramcat/paramcat/optimizer/bril"
	"github.com/paramcat/paramcat/optimizer/params"
)

// doubling is a chain of functions that each call the next twice.
func doubling(length int) string {
	var text strings.Builder
	text.WriteString("@main(x: int) { x: int = call @f0 x; print x; }\n")
	for i := range length {
		fmt.Fprintf(&text, "@f%d(x: int): int { x: int = call @f%d x; x: int = call @f%[2]d x; ret x; }\n", i, i+1)
	}
	fmt.Fprintf(&text, "@f%d(x: int): int { x: int = mul x x; ret x; }\n", length)
	return text.String()
}

func TestEveryParameterSteersAPass(t *testing.T) {
	primes := testenv.Read(t, "testdata/primes.bril")
	stairs := testenv.Read(t, "testdata/stairs.bril")
	tariff := testenv.Read(t, "testdata/tariff.bril")
	const cascade = `@main { x: int = const 1; c: bool = const true; br c .a .b; .b: x: int = const 2; .a: x: int = add x x; print x; }`
	const diamond = `@main(c: bool) { x: int = const 1; print x; x: int = const 2; br c .a .b; .a: print c; jmp .j; .b: print x;
		.j: x: int = add x x; jmp .k; .k: print x; }`
	cases := map[string]struct {
		program, value string
		others         []string
		reported       bool
	}{
		"max-iterations":       {cascade, "1", []string{"max-inline-insns=0", "max-loop-blocks=0", "max-duplicate-insns=0"}, true},
		"max-join-blocks":      {diamond, "1", []string{"max-duplicate-insns=0"}, true},
		"max-inline-insns":     {primes, "5", nil, true},
		"max-inline-depth":     {primes, "1", nil, true},
		"max-inline-recursion": {stairs, "2", nil, true},
		"max-inline-growth":    {primes, "1", []string{"small-program-insns=0"}, true},
		"small-program-insns":  {doubling(4), "0", nil, false},
		"max-loop-blocks":      {tariff, "2", nil, true},
		"hoist-from":           {tariff, "all", nil, false},
		"max-rotate-insns":     {tariff, "1", nil, true},
		"max-duplicate-insns":  {tariff, "1", nil, true},
		"block-order":          {primes, "source", nil, false},
	}
	for _, info := range parameters() {
		c, covered := cases[info.Name]
		if !covered {
			t.Fatalf("no case shows what %s does", info.Name)
		}
		before, _ := optimize(t, c.program, with(t, c.others...))
		after, report := optimize(t, c.program, with(t, append(c.others, info.Name+"="+c.value)...))
		if before == after {
			t.Errorf("%s=%s changes nothing in\n%s", info.Name, c.value, after)
		}
		if slices.ContainsFunc(report.Limits, func(l optimizer.Limit) bool { return l.Param == info.Name }) != c.reported {
			t.Errorf("%s=%s: the report has %v", info.Name, c.value, report.Limits)
		}
	}
}

// sprawling returns functions of about size instructions, in shapes that are
// hard on a careless pass.
func sprawling(size int) map[string]string {
	repeat := func(per int, format, end string) string {
		var text strings.Builder
		text.WriteString("@id(x: int): int { ret x; }\n@main(x: int, c: bool) {\nv0: int = id x;\n")
		for i := range size / per {
			text.WriteString(strings.NewReplacer("$", fmt.Sprint(i), "^", fmt.Sprint(i+1), "~", fmt.Sprint(size/per-1-i)).Replace(format))
		}
		return text.String() + strings.ReplaceAll(end, "^", fmt.Sprint(size/per)) + "}\n"
	}
	return map[string]string{
		"straight": repeat(1, "v^: int = add v$ x;\n", "print v^;"),
		"reused":   repeat(2, "t: int = mul x x; x: int = id t;\n", "print x;"),
		"calls":    repeat(1, "x: int = call @id x;\n", "print x;"),
		"exits":    repeat(2, "x: int = add x x; br c .n$ .end; .n$:\n", ".end: print x;"),
		"diamonds": repeat(4, "br c .a$ .b$; .a$: x: int = add x x; jmp .j$; .b$: print x; .j$: print c;\n", ""),
		"loops":    repeat(4, ".h$: br c .b$ .e$; .b$: v^: int = const $; print v^; jmp .h$; .e$:\n", ""),
		"latches":  repeat(2, ".n$: print x; br c .n^ .n0;\n", ".n^: print x;"),
		"nest":     repeat(3, ".h$: print x; jmp .h^; .t$: br c .h~ .t^;\n", ".h^: jmp .t0; .t^: print x;"),
		"cascade":  repeat(3, "k$: bool = const true; br k$ .j$ .d$; .d$: x: int = add x x; .j$:\n", "print x;"),
		"doubling": doubling(size / 3),
	}
}

func TestGrowthIsBounded(t *testing.T) {
	for name, text := range sprawling(3000) {
		optimized, _ := optimize(t, text, params.Defaults())
		before := mustLoad(t, text).Size()
		if after := mustLoad(t, optimized).Size(); after > 3*before {
			t.Errorf("%s grows from %d instructions to %d", name, before, after)
		}
	}
}

func TestAWidePrintIsNotCopied(t *testing.T) {
	var text strings.Builder
	text.WriteString("@main(x: int, c: bool) {\n")
	for i := range 200 {
		fmt.Fprintf(&text, "br c .a%d .n%[1]d; .a%[1]d: print c; jmp .end; .n%[1]d:\n", i)
	}
	text.WriteString(".end: print" + strings.Repeat(" x", 2000) + "; }\n")
	if optimized, _ := optimize(t, text.String(), params.Defaults()); len(optimized) > 2*text.Len() {
		t.Errorf("%d bytes have become %d", text.Len(), len(optimized))
	}
}

// Inlining makes frames larger, which must not make a program run out of stack.
func TestOptimizingKeepsTheDepthOfRecursion(t *testing.T) {
	const text = `@main(n: int) { r: int = call @down n; print r; }
		@down(n: int): int { z: int = const 0; c: bool = eq n z; br c .end .more; .end: ret z;
			.more: o: int = const 1; m: int = sub n o; r: int = call @down m; r: int = call @work r; ret r; }
		@work(r: int): int { a: int = add r r; b: int = mul a r; c: int = sub b a; d: int = add c b; e: int = sub d c; ret e; }`
	optimized, _ := optimize(t, text, params.Defaults())
	if got, _ := run(t, optimized, "500000"); got != "0\n" {
		t.Errorf("got %q", got)
	}
}

func TestProgramsOfTheCorpus(t *testing.T) {
	for file, args := range map[string][]string{"deep-recursion.bril": {"300000"}, "empty-list.json": nil} {
		text := testenv.Read(t, testenv.Corpus(t, "cases/bril/"+file))
		optimized, _ := optimize(t, text, params.Defaults())
		want, _ := run(t, text, args...)
		if got, _ := run(t, optimized, args...); got != want {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
	}
}

func TestTooLargeAProgramIsRefused(t *testing.T) {
	if _, err := load("@main {" + strings.Repeat("nop;", bril.MaxSize+1) + "}"); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkHundredThousandInstructions(b *testing.B) {
	for name, text := range sprawling(100_000) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				optimize(b, text, params.Defaults())
			}
		})
	}
}
