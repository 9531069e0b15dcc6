package optimizer_test

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/textfile"
	"github.com/paramcat/paramcat/optimizer"
	"github.com/paramcat/paramcat/optimizer/bril"
	"github.com/paramcat/paramcat/optimizer/interp"
	"github.com/paramcat/paramcat/optimizer/ir"
	"github.com/paramcat/paramcat/optimizer/params"
)

// A failer is a test or a property.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func load(text string) (*ir.Program, error) {
	source := &diag.Source{Name: "x.bril", Text: textfile.Clean(text)}
	syntax, err := bril.Parse(source)
	if err != nil {
		return nil, err
	}
	return ir.Build(source, syntax)
}

func mustLoad(t failer, text string) *ir.Program {
	t.Helper()
	p, err := load(text)
	if err != nil {
		t.Fatalf("%v in\n%.5000s", err, text)
	}
	return p
}

func with(t failer, settings ...string) params.Params {
	t.Helper()
	p := params.Defaults()
	for _, setting := range settings {
		if err := p.Set(setting); err != nil {
			t.Fatalf("%v", err)
		}
	}
	return p
}

func optimize(t failer, text string, p params.Params) (string, *optimizer.Report) {
	t.Helper()
	program := mustLoad(t, text)
	report := optimizer.Optimize(program, p)
	return program.Syntax().String(), report
}

// run returns the output, followed by the trap if there is one.
func run(t failer, text string, args ...string) (behaviour string, executed int64) {
	t.Helper()
	var out strings.Builder
	var m interp.Machine
	err := m.Run(mustLoad(t, text), args, &out)
	const keptTrap = "division by zero" // the one that optimizing is sure to keep
	if err != nil && strings.HasSuffix(err.Error(), keptTrap) {
		out.WriteString(keptTrap)
	} else if err != nil {
		t.Fatalf("%v in\n%.5000s", err, text)
	}
	return out.String(), m.Executed
}

// parameters leaves out the options, which steer no pass by themselves.
func parameters() []params.Info {
	return slices.DeleteFunc(params.Describe(params.Language{}), func(info params.Info) bool { return info.Group != "params" })
}
