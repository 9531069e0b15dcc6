package parser

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"github.com/paramcat/paramcat/internal/runtime/escape"
)

// Package gen tests most of the runtime, as generated code beside its twin in C.
// These tests are for what only Go has.

// newParams also puts their table in place.
func newParams() *Params {
	paramTable = *newTable()
	return &Params{
		fields:  []any{new(int64), new(float64), new(bool), new(string), new([]string)},
		origins: make([]OptionOrigin, 5), held: make([]bool, 1), lines: make([]int32, 5),
	}
}

const includeOption = 4

func newTable() *table {
	t := &table{Nodes: []node{{Program: "tool", MaxOperands: math.MaxInt32}}, HasParams: true, Lists: []Option{includeOption}, Locales: []locale{{}}}
	t.Options = []optionRow{
		{Name: "search.depth", Kind: &int64Kind, Max: value{Int: 1 << 62}},
		{Name: "decay", Kind: &floatKind, Max: value{Float: 1}},
		{Name: "verbose", Kind: &boolKind},
		{Name: "name", Kind: &stringKind},
		{Name: "include", Kind: &listKind},
	}
	flags := &t.Nodes[root].Flags
	for i, o := range t.Options {
		flags.Add(spelling{Text: o.Name, Form: paramForm, Option: Option(i)})
		flags.Add(spelling{Text: "--" + o.Name, Form: longForm, Option: Option(i)})
	}
	flags.Add(spelling{Text: "-v", Form: bareForm, Option: 2, Implies: "true"})
	flags.Add(spelling{Text: "-I", Form: shortForm, Option: includeOption})
	return t
}

func decoded(t *testing.T, text string) (settings map[string]any) {
	t.Helper()
	decode := toml.Unmarshal
	if text[0] == '{' {
		decode = json.Unmarshal
	}
	if err := decode([]byte(text), &settings); err != nil {
		t.Fatal(err)
	}
	return settings
}

func TestSettingsFromAnyDecoder(t *testing.T) {
	const want = "search.depth=10000000000,decay=0.5,verbose=true,name=7,include=a,b"
	for _, text := range []string{
		"decay = 0.5\nverbose = true\nname = 7\ninclude = ['a', 'b']\n[search]\ndepth = 10_000_000_000",
		`{"$schema": "s.json", "search.depth": 1e10, "decay": "0.5", "verbose": true, "name": "7", "include": ["a", "b"]}`,
	} {
		p := newParams()
		err := p.SetFromMap(decoded(t, text))
		if got := p.String(); err != nil || got != want {
			t.Errorf("%s: got %s and %v", text, got, err)
		}
	}
}

func TestEveryExactValueIsTaken(t *testing.T) {
	for want, settings := range map[string]map[string]any{
		"":                              {"search": map[string]any{}},
		"search.depth=7":                {"search.depth": int32(7)},
		"search.depth=1000000":          {"search.depth": json.Number("1e6")},
		"search.depth=2":                {"search.depth": json.Number("2.0")},
		"search.depth=9007199254740993": {"search.depth": json.Number("9007199254740993")},
		"decay=0.1":                     {"decay": float32(0.1)},
		"name=3.10":                     {"name": json.Number("3.10")},
	} {
		p := newParams()
		err := p.SetFromMap(settings)
		if got := p.String(); err != nil || got != want {
			t.Errorf("%v: got %s and %v", settings, got, err)
		}
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	for text, want := range map[string]ErrorKind{
		`{"search.depth": 1.5}`:              NotInteger,
		`{"search.depth": 9007199254740993}`: NotExact, // a float64 has lost its last digit
		`name = 3.10`:                        NotExact,
		`include = [3.0]`:                    NotExact,
		`name = 2024-01-15`:                  NotExact,
		`{"name": {}}`:                       NotText,
		`{"decay": [0.5]}`:                   NotNumber,
		`{"decay": 2}`:                       OutOfRange,
		`{"name": null}`:                     NotText,
		`{"include": [["a"]]}`:               NotText,
		`{"search": {"dept": 1}}`:            UnknownName,
	} {
		p := newParams()
		var got *Error
		if err := p.SetFromMap(decoded(t, text)); !errors.As(err, &got) || got.Kind != want {
			t.Errorf("%s: got %+v, want the kind %d", text, got, want)
		}
	}
}

func TestCopiesDoNotShareAList(t *testing.T) {
	first := newParams()
	_, _ = newTable().parse(first, []string{"-Ia", "-Ib", "-Ic"}, nil)
	second := newParams()
	*second.items(includeOption) = *first.items(includeOption)
	second.origins[includeOption] = SetByCommandLine
	_, _ = newTable().parse(first, []string{"-Id"}, nil)
	_, _ = newTable().parse(second, []string{"-Ie"}, nil)
	if !slices.Equal(*first.items(includeOption), []string{"a", "b", "c", "d"}) {
		t.Errorf("got %q", *first.items(includeOption))
	}
}

func TestAPresetIsNotTheUsersChoice(t *testing.T) {
	p := newParams()
	paramTable.Presets = []rule{{Then: assignment{includeOption, value{Text: "/opt"}}}}
	paramTable.settle(p)
	if len(*p.items(includeOption)) != 1 || p.IsSet("include") {
		t.Errorf("after the preset: %+v", p)
	}
	err := p.SetFromMap(decoded(t, "include = []"))
	if err != nil || len(*p.items(includeOption)) != 0 || !p.IsSet("include") {
		t.Errorf("after an empty list in a file: %+v, %v", p, err)
	}
}

func TestWhatTheProgramHasWrittenIsNoComment(t *testing.T) {
	p := newParams()
	*p.items(includeOption) = []string{"/opt"}
	var out strings.Builder
	if err := p.WriteSettings(&out); err != nil || !strings.Contains(out.String(), "\ninclude = [\"/opt\"]\n") {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestIsSetPanicsForANameThatNoOptionHas(t *testing.T) {
	defer func() {
		if got := recover(); got != "there is no option named depth" {
			t.Errorf("got %v", got)
		}
	}()
	newParams().IsSet("depth")
}

func TestTheScannerAllocatesNothing(t *testing.T) {
	table := newTable()
	args := []string{"-vIx", "--decay", ".5", "--param=search.depth=0x10", "file", "--", "-v"}
	steps := 0
	allocations := testing.AllocsPerRun(10, func() {
		s := Scanner{in: table.In(root), args: args}
		for steps = 0; s.Next(); {
			steps++
		}
	})
	if allocations > 0 || steps != 6 {
		t.Errorf("%v allocations in %d steps", allocations, steps)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("-vIx\n--decay\n.5\n--param=search.depth=0x10\n--\n-v")
	table := newTable()
	f.Fuzz(func(t *testing.T, lines string) {
		p := newParams()
		_, err := table.parse(p, strings.Split(lines, "\n"), nil)
		if err != nil && escape.Controls(err.Error()) != err.Error() {
			t.Fatalf("%q is not safe for a terminal", err)
		}
		if p.load(0).Int < 0 || p.load(1).Float < 0 || p.load(1).Float > 1 {
			t.Fatalf("%+v is out of range", p)
		}
	})
}

func FuzzSettingsReadBack(f *testing.F) {
	f.Add("name=\x00")
	f.Add("# a note\n[search]\ndepth = 0x10\n[]\nname = \"a \\\"b\\\"\\n\"\ninclude = 'x'\ninclude = y # why\r\ndecay=.5")
	written := func(t *testing.T, p *Params) string {
		t.Helper()
		var out strings.Builder
		if err := p.WriteSettings(&out); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	f.Fuzz(func(t *testing.T, text string) {
		first, second := newParams(), newParams()
		if first.SetFromText(text) != nil {
			return
		}
		if err := second.SetFromText(written(t, first)); err != nil || written(t, first) != written(t, second) {
			t.Fatalf("%q reads back as %q: %v", written(t, first), written(t, second), err)
		}
		if !slices.Equal(*first.items(includeOption), *second.items(includeOption)) {
			t.Fatalf("the list %q reads back as %q", *first.items(includeOption), *second.items(includeOption))
		}
	})
}

func FuzzComplete(f *testing.F) {
	f.Add("-vIx\n--param\nsearch.d")
	table := newTable()
	table.Locales[0].Rows = make([]string, len(table.Options))
	f.Fuzz(func(t *testing.T, lines string) {
		for line := range strings.Lines(table.complete(strings.Split(lines, "\n"), usualHost(Language{}))) {
			if word, _, hasTab := strings.Cut(line, "\t"); !hasTab || escape.Controls(word) != word {
				t.Fatalf("a script cannot read %q", line)
			}
		}
	})
}
