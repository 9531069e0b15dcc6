package catalog_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
)

func integer(initial, low, high int32) catalog.Param {
	return catalog.Param{Name: "n", Kind: catalog.Int{Min: low, Max: high, Bounded: true}, Default: catalog.IntValue(initial)}
}

func enum(choices ...string) catalog.Param {
	return catalog.Param{Name: "n", Kind: catalog.Enum{Choices: choices}, Default: catalog.Value(choices[0])}
}

func ofKind(kind catalog.Kind, initial catalog.Value) catalog.Param {
	return catalog.Param{Name: "n", Kind: kind, Default: initial}
}

func spelt(written string, p catalog.Param) catalog.Param {
	spellings, err := catalog.ParseSpellings(written)
	if err != nil {
		panic(err)
	}
	p.Spellings = spellings
	p.Name = catalog.NameOf(spellings)
	return p
}

func of(params ...catalog.Param) *catalog.Catalog { return &catalog.Catalog{Params: params} }

func TestDiffSaysWhatBreaks(t *testing.T) {
	for name, c := range map[string]struct {
		before, after catalog.Param
		breaking      bool
	}{
		"new default":                {integer(1, 0, 9), integer(2, 0, 9), false},
		"wider range":                {integer(1, 0, 9), integer(1, -1, 10), false},
		"narrower range":             {integer(1, 0, 9), integer(1, 0, 8), true},
		"default fills the gap":      {integer(0, 0, 9), integer(0, 1, 9), false},
		"out-of-range default goes":  {integer(-1, 0, 9), integer(0, 0, 9), true},
		"range takes in old default": {integer(-1, 0, 9), integer(0, -1, 9), false},
		"choice added":               {enum("a"), enum("a", "b"), false},
		"choice removed":             {enum("a", "b"), enum("a"), true},
		"kind changed":               {integer(0, 0, 1), enum("a"), true},
		"int grows to int64":         {integer(0, 0, 1), ofKind(catalog.Int64{}, "0"), false},
		"int64 shrinks to int":       {ofKind(catalog.Int64{}, "0"), ofKind(catalog.Int{}, "0"), true},
		"bound excluded":             {ofKind(catalog.Float{Max: 2}, "1"), ofKind(catalog.Float{Max: 2, MaxExcluded: true}, "1"), true},
		"bound included":             {ofKind(catalog.Float{Max: 2, MinExcluded: true}, "1"), ofKind(catalog.Float{Max: 2}, "1"), false},
		"smaller size":               {ofKind(catalog.Size{}, "1K"), ofKind(catalog.Size{Max: 2048, Bounded: true}, "1K"), true},
		"inf goes":                   {ofKind(catalog.Float{Max: math.Inf(1), Infinite: true}, "1"), ofKind(catalog.Float{Max: math.Inf(1)}, "1"), true},
		"enum becomes a string":      {enum("a"), ofKind(catalog.String{}, "a"), false},
		"bool becomes a string":      {ofKind(catalog.Bool{}, "true"), ofKind(catalog.String{}, "true"), true},
		"spelling added":             {spelt("--name", enum("a")), spelt("-n, --name", enum("a")), false},
		"spelling removed":           {spelt("-n, --name", enum("a")), spelt("--name", enum("a")), true},
	} {
		if changes := catalog.Diff(of(c.before), of(c.after)); len(changes) != 1 || changes[0].Breaking != c.breaking {
			t.Errorf("%s: got %+v, want one change with Breaking %t", name, changes, c.breaking)
		}
	}
}

func TestDiffIgnoresUnknownFactsAndSpacing(t *testing.T) {
	known := integer(5, 1, 9)
	known.Help = "One.  Two."
	unknown := catalog.Param{Name: "n", Kind: catalog.Int{}, Help: "One. Two.", Unknown: catalog.Unknown{Default: true, Range: true}}
	if changes := catalog.Diff(of(known), of(unknown)); changes != nil {
		t.Errorf("got %+v, want none", changes)
	}
}

func TestJSONRoundTrip(t *testing.T) {
	want := of(integer(-1, -5, 5), enum("a", "b"),
		catalog.Param{Name: "u", Symbol: "U", Kind: catalog.Enum{}, Help: `<"é">`, Undocumented: true, Unknown: catalog.Unknown{Default: true, Values: true}},
		catalog.Param{Name: "r", Kind: catalog.Int{}, Unknown: catalog.Unknown{Default: true, Range: true}},
		ofKind(catalog.Int64{Min: -1 << 63, ByteSize: true}, "9007199254740993"),
		ofKind(catalog.Float{Min: 0, Max: math.Inf(1), MinExcluded: true}, "0.5"),
		spelt("-e, --[no-]elim", ofKind(catalog.Bool{}, catalog.Unset)),
		spelt("-o, --output=FILE", ofKind(catalog.String{}, "")),
		ofKind(catalog.List{}, catalog.Unset),
		ofKind(catalog.Float{Max: math.Inf(1), Infinite: true}, "inf"),
		spelt("-v", ofKind(catalog.Count{}, "0")),
		ofKind(catalog.Size{Min: 1000, Max: 1 << 30, Bounded: true}, "64K"),
		ofKind(catalog.Duration{}, "1m30s"),
		ofKind(catalog.Set{Enum: catalog.Enum{Choices: []string{"a", "b"}, Synonyms: map[string]string{"c": "a"}}, Rivalry: []int{1, 2}}, "a,b"))
	for _, kind := range catalog.Kinds() {
		if !slices.ContainsFunc(want.Params, func(p catalog.Param) bool { return p.Kind.Name() == kind.Name() }) {
			t.Errorf("this test has no %s", kind.Name())
		}
	}
	var text strings.Builder
	if err := want.WriteJSON(&text); err != nil {
		t.Fatal(err)
	}
	got, err := catalog.ParseJSON("c.json", text.String())
	if err != nil {
		t.Fatal(err)
	}
	for i := range got.Params {
		if got.Params[i].Pos.Line != i+2 {
			t.Errorf("parameter %d is at %s", i, got.Params[i].Pos)
		}
		got.Params[i].Pos = diag.Position{}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestParseJSONErrors(t *testing.T) {
	for text, want := range map[string]string{
		"{\n\"params\": [,]}": "c.json:2:12: error: invalid JSON",
		`[]`:                  "not a catalog",
		`{"params": [3]}`:     "must be a JSON object",
		`{"params": [{"name": "n", "kind": "int", "default": 4294967297}]}`: "not a 32-bit integer",
		`{"params": [{"name": "n", "kind": "int", "default": "1"}]}`:        "wrong type",
		`{"params": [{"name": "n", "kind": "text"}]}`:                       `unknown kind "text"`,
		`{"params": [{"name": "n", "kind": "string", "max": "z"}]}`:         `"max" has no meaning for this string`,
		`{"params": [{"Name": "n", "kind": "int"}]}`:                        `unknown key "Name"`,
	} {
		if _, err := catalog.ParseJSON("c.json", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestSpellingsGiveANameAndFlags(t *testing.T) {
	on := ofKind(catalog.Bool{}, catalog.True)
	text := ofKind(catalog.String{}, "")
	for _, c := range []struct {
		written string
		param   catalog.Param
		want    string
	}{
		{"max-depth", text, "max-depth: max-depth"},
		{"-o, --output=FILE", text, "output: -o --output"},
		{"-o FILE", text, "o: -o"},
		{"--[no-]elim", on, "elim: --elim --no-elim"},
		{"-f[no-]gcse", on, "fgcse: -fgcse -fno-gcse"},
		{"-[no-]luby", on, "luby: -luby -no-luby"},
		{"-rfirst=N", text, "rfirst: -rfirst="},
	} {
		p := spelt(c.written, c.param)
		got := p.Name + ":"
		for _, f := range p.Flags() {
			got += " " + f.Text
		}
		if got != c.want || p.Usage() != c.written {
			t.Errorf("%s: got %q and the usage %q, want %q", c.written, got, p.Usage(), c.want)
		}
	}
}

func TestDiffOfPresetsAndTheProgram(t *testing.T) {
	preset := func(sets string) []catalog.Preset {
		return []catalog.Preset{{When: catalog.Settings{{Name: "a", Text: "1"}}, Sets: catalog.Settings{{Name: "b", Text: sets}}}}
	}
	got := catalog.Diff(&catalog.Catalog{Presets: preset("1")}, &catalog.Catalog{Presets: preset("2"), Program: &catalog.Program{Name: "p"}})
	want := []catalog.Change{
		{Kind: catalog.Added, Name: "program p", Breaking: true},
		{Kind: catalog.Changed, Name: "preset a=1", Fields: []catalog.FieldChange{{Field: catalog.SettingsField, Option: "b", Old: "1", New: "2"}}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAnOptionThatIsStillAcceptedDoesNotBreak(t *testing.T) {
	gone := spelt("-f[no-]old", ofKind(catalog.Bool{}, "true"))
	heir := spelt("-f[no-]new", ofKind(catalog.Bool{}, "true"))
	withAlias := heir
	withAlias.Aliases = []catalog.Alias{{Spelling: gone.Spellings[0]}}
	for name, c := range map[string]struct {
		after    *catalog.Catalog
		breaking bool
	}{
		"gone":             {of(heir), true},
		"an alias":         {of(withAlias), false},
		"in another class": {&catalog.Catalog{Params: []catalog.Param{heir}, Others: []string{"-fold"}}, false},
	} {
		if got := catalog.Diff(of(gone, heir), c.after)[0]; got.Kind != catalog.Removed || got.Breaking != c.breaking {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestAFloatsDomainEndsAtTheLargestFloat(t *testing.T) {
	d := catalog.Float{}.Domain()
	if d.Least != catalog.FloatValue(-math.MaxFloat64) || d.Most != catalog.FloatValue(math.MaxFloat64) {
		t.Errorf("it is from %s to %s", d.Least, d.Most)
	}
}

func TestAnOldNameBelongsToTheDeepestCommandThatItStartsWith(t *testing.T) {
	var c catalog.Catalog
	for _, path := range []catalog.Path{"remote", "remote add", "remote.add"} {
		c.Commands = append(c.Commands, catalog.Command{Place: catalog.Place{Command: path}})
	}
	for _, name := range []string{"remote", "remotes.x", "remote.adder", "remote.add.x"} {
		c.Retirements = append(c.Retirements, catalog.Retirement{Name: name})
	}
	if got, want := c.Owners(), []catalog.Path{"", "", "remote", "remote add"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
