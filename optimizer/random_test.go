package optimizer_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/optimizer"
	"github.com/paramcat/paramcat/optimizer/interp"
	"github.com/paramcat/paramcat/optimizer/ir"
	"github.com/paramcat/paramcat/optimizer/params"
	"github.com/paramcat/paramcat/optimizer/profile"
)

// An author writes programs with any control flow, irreducible too. They end
// because calls and backward branches use up fuel.
type author struct {
	*rand.Rand
	strings.Builder
	ints, bools []string // those that are certainly set here
	temps       int
}

func (a *author) writef(format string, args ...any) { fmt.Fprintf(&a.Builder, format, args...) }

func (a *author) pick(list ...string) string { return list[a.IntN(len(list))] }

func (a *author) dest(list *[]string) string {
	if a.IntN(2) == 0 {
		return a.pick(*list...)
	}
	a.temps++
	*list = append(*list, fmt.Sprint("t", a.temps))
	return (*list)[len(*list)-1]
}

func (a *author) instruction(funcs int) {
	x := a.pick(a.ints...)
	y := a.pick(a.ints...)
	p := a.pick(a.bools...)
	q := a.pick(a.bools...)
	switch a.IntN(20) {
	case 0, 1, 2:
		a.writef("%s: int = const %s;\n", a.dest(&a.ints), a.pick("0", "1", "1", "2", "-1", "7", "-9223372036854775808"))
	case 3, 4, 5, 6:
		a.writef("%s: int = id %s;\n", a.dest(&a.ints), x)
	case 7, 8, 9:
		a.writef("%s: bool = %s %s %s;\n", a.dest(&a.bools), a.pick("eq", "lt", "gt", "le", "ge"), x, y)
	case 10, 11:
		a.writef("%s: bool = %s;\n", a.dest(&a.bools), a.pick("not "+p, "and "+p+" "+q, "or "+p+" "+q, "const true", "const false"))
	case 12, 13:
		a.writef("print %s %s;\n", x, p)
	case 14:
		a.writef("less: int = div fuel three; %s: int = call @f%d less %s %s;\n", a.dest(&a.ints), a.IntN(funcs), x, p)
	default:
		a.writef("%s: int = %s %s %s;\n", a.dest(&a.ints), a.pick("add", "add", "add", "sub", "sub", "mul", "mul", "div"), x, y)
	}
}

func randomProgram(seed uint64) string {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 0))}
	funcs := 1 + a.IntN(3)
	a.WriteString("@main(x: int, p: bool) { fuel: int = const 12; x: int = call @f0 fuel x p; print x; }\n")
	for f := range funcs {
		a.writef("@f%d(fuel: int, x: int, p: bool): int {\none: int = const 1; three: int = const 3; y: int = const 5;\n"+
			"empty: bool = lt fuel one; br empty .out .in; .out: ret x; .in:\n", f)
		a.ints = []string{"x", "y"}
		a.bools = []string{"p"}
		blocks := 1 + a.IntN(7)
		// Nothing skips ahead past a fence, so what is set before one is set after it.
		fence := 0
		ints := len(a.ints)
		bools := len(a.bools)
		for b := range blocks {
			a.writef(".b%d:\n", b)
			a.ints = a.ints[:ints]
			a.bools = a.bools[:bools]
			for range a.IntN(7) {
				a.instruction(funcs)
			}
			if b == fence {
				fence = b + 1 + a.IntN(blocks-b)
				ints = len(a.ints)
				bools = len(a.bools)
			}
			a.ending(b, fence)
		}
		a.writef(".b%d: print y; ret x;\n}\n", blocks)
	}
	return a.String()
}

func (a *author) ending(b, fence int) {
	ahead := func() int { return b + 1 + a.IntN(fence-b) }
	switch back := a.IntN(b + 1); a.IntN(7) {
	case 0, 1:
		a.writef("br %s .b%d .b%d;\n", a.pick(a.bools...), ahead(), ahead())
	case 2:
		a.writef("fuel: int = sub fuel one; go: bool = gt fuel one; br go .b%d .b%d;\n", back, ahead())
	case 3:
		a.writef(".w%d: go: bool = gt fuel three; br go .d%[1]d .b%d; .d%[1]d: fuel: int = sub fuel three;\n", b, ahead())
		a.instruction(1)
		a.writef("jmp %s;\n", a.pick(fmt.Sprint(".w", b), fmt.Sprint(".b", back)))
	case 4:
		a.writef("jmp .b%d;\n", ahead())
	}
}

func drawProgram(t *rapid.T) (text string, args []string) {
	return randomProgram(rapid.Uint64().Draw(t, "seed")), []string{fmt.Sprint(rapid.IntRange(-3, 9).Draw(t, "x")), fmt.Sprint(rapid.Bool().Draw(t, "p"))}
}

// profiled returns the program with the counts of a run, or nil if that traps.
func profiled(t *rapid.T, text string, args []string) *ir.Program {
	var m interp.Machine
	training := mustLoad(t, text)
	program := mustLoad(t, text)
	recorded := profile.Record(training)
	if m.Run(training, args, new(strings.Builder)) != nil {
		return nil
	}
	if err := profile.Apply(&diag.Source{Text: string(recorded())}, program); err != nil {
		t.Fatal(err)
	}
	return program
}

func TestOutputAndTrapsAreUnchanged(t *testing.T) {
	testenv.Seed(t)
	settings := rapid.SampledFrom([]string{
		"hoist-from=all", "hoist-from=iteration", "max-join-blocks=0", "max-join-blocks=2", "max-iterations=0", "max-iterations=1",
		"max-inline-insns=0", "max-inline-recursion=2", "max-duplicate-insns=0", "max-duplicate-insns=99", "max-rotate-insns=0", "block-order=source",
	})
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			text, args := drawProgram(t)
			program := profiled(t, text, []string{"1", "true"})
			if program == nil || rapid.Bool().Draw(t, "without a profile") {
				program = mustLoad(t, text)
			}
			optimizer.Optimize(program, with(t, rapid.SliceOfN(settings, 0, 3).Draw(t, "settings")...))
			syntax := program.Syntax()
			syntax.JSON = rapid.Bool().Draw(t, "as JSON")
			want, _ := run(t, text, args...)
			if got, _ := run(t, syntax.String(), args...); got != want {
				t.Fatalf("got\n%s\nwant\n%s\nfrom\n%s\nas\n%s", got, want, text, syntax)
			}
		}
	})
}

func TestEdgeCountsFollowFromBlockCounts(t *testing.T) {
	testenv.Seed(t)
	rapid.Check(t, func(t *rapid.T) {
		text, args := drawProgram(t)
		program := profiled(t, text, args)
		if program == nil {
			t.Skip("a trap leaves no profile")
		}
		// Each edge gets a block, whose count a run must bring back to zero.
		var counters []*ir.Block
		for _, f := range program.Funcs {
			for _, b := range f.Blocks {
				for i, edge := range b.Succs {
					counter := &ir.Block{Label: b.Label, Count: -edge.Count}
					counter.EndWithJump(edge.To)
					b.Succs[i].To = counter
					counters = append(counters, counter)
				}
			}
		}
		if err := new(interp.Machine).Run(program, args, new(strings.Builder)); err != nil {
			t.Fatal(err)
		}
		for _, counter := range counters {
			if counter.Count != 0 {
				t.Fatalf("the edge from .%s to .%s is off by %g in\n%s", counter.Label, counter.JumpTarget().Label, counter.Count, text)
			}
		}
	})
}

// FuzzBril checks that whatever is read can be optimized, and read again.
func FuzzBril(f *testing.F) {
	f.Add(randomProgram(1))
	f.Add(`@f(a: bool): int { .l: jmp .l; x = id a; br a .l .m; .m: } @main { nop; y = const 1; call @main; }`)
	f.Add(`{"functions": [{"name": "main", "instrs": [{"label": "l"}, {"op": "const", "dest": "x", "type": "int", "value": 1}]}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		if program, err := load(text); err == nil {
			optimizer.Optimize(program, params.Defaults())
			syntax := program.Syntax()
			syntax.JSON = strings.HasPrefix(strings.TrimSpace(strings.TrimPrefix(text, "\uFEFF")), "{")
			mustLoad(t, syntax.String())
		}
	})
}
