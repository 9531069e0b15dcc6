package parser

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/BurntSushi/toml"
)

// Package gen tests most of the runtime, as generated code beside its twin in C.
// These tests are for what only Go has.

type params struct {
	depth   int64
	decay   float64
	verbose bool
	name    string
	include []string
	origins [5]OptionOrigin
	held    [1]bool
}

func (p *params) fields() fields { return fields{unsafe.Pointer(p), p.origins[:], p.held[:]} }

func newTable() *table {
	var p params
	t := &table{Program: "tool", HasParams: true, Lists: []int{4}, Locales: []locale{{Lines: strings.Repeat("{name}\n", int(messageCount))}}}
	t.Options = []option{
		{Name: "search.depth", Kind: Int64Option, Offset: unsafe.Offsetof(p.depth), Max: value{Int: 1 << 62}},
		{Name: "decay", Kind: FloatOption, Offset: unsafe.Offsetof(p.decay), Max: value{Float: 1}},
		{Name: "verbose", Kind: BoolOption, Offset: unsafe.Offsetof(p.verbose)},
		{Name: "name", Kind: StringOption, Offset: unsafe.Offsetof(p.name)},
		{Name: "include", Kind: ListOption, Offset: unsafe.Offsetof(p.include)},
	}
	for i, o := range t.Options {
		t.Spellings = append(t.Spellings, spelling{Text: o.Name, Form: formParam, Option: i}, spelling{Text: "--" + o.Name, Form: formLong, Option: i})
	}
	t.Spellings = append(t.Spellings, spelling{Text: "-v", Form: formBare, Option: 2, Implies: "true"}, spelling{Text: "-I", Form: formShort, Option: 4})
	t.Index()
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
		var p params
		err := newTable().setFromMap(p.fields(), decoded(t, text))
		if got := newTable().summary(p.fields()); err != nil || got != want {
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
		var p params
		err := newTable().setFromMap(p.fields(), settings)
		if got := newTable().summary(p.fields()); err != nil || got != want {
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
		var p params
		var got *Error
		if err := newTable().setFromMap(p.fields(), decoded(t, text)); !errors.As(err, &got) || got.Kind != want {
			t.Errorf("%s: got %+v, want the kind %d", text, got, want)
		}
	}
}

func TestCopiesDoNotShareAList(t *testing.T) {
	var first params
	_, _ = newTable().parse(first.fields(), []string{"-Ia", "-Ib", "-Ic"})
	second := first
	_, _ = newTable().parse(first.fields(), []string{"-Id"})
	_, _ = newTable().parse(second.fields(), []string{"-Ie"})
	if !slices.Equal(first.include, []string{"a", "b", "c", "d"}) {
		t.Errorf("got %q", first.include)
	}
}

func TestAPresetIsNotTheUsersChoice(t *testing.T) {
	table := newTable()
	table.Presets = []rule{{Then: assignment{4, value{Text: "/opt"}}}}
	var p params
	table.settle(p.fields())
	if len(p.include) != 1 || table.isSet(p.fields(), "include") {
		t.Errorf("after the preset: %+v", p)
	}
	err := table.setFromMap(p.fields(), decoded(t, "include = []"))
	if err != nil || len(p.include) != 0 || !table.isSet(p.fields(), "include") {
		t.Errorf("after an empty list in a file: %+v, %v", p, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("-vIx\n--decay\n.5\n--param=search.depth=0x10\n--\n-v")
	table := newTable()
	f.Fuzz(func(t *testing.T, lines string) {
		var p params
		_, err := table.parse(p.fields(), strings.Split(lines, "\n"))
		if err != nil && printable(err.Error()) != err.Error() {
			t.Fatalf("%q is not safe for a terminal", err)
		}
		if p.depth < 0 || p.decay < 0 || p.decay > 1 {
			t.Fatalf("%+v is out of range", p)
		}
	})
}
