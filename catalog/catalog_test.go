package catalog_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
)

func integer(def, low, high int32) catalog.Param {
	return catalog.Param{Name: "n", Kind: catalog.Int, Default: def, Range: catalog.Range{Min: low, Max: high, Bounded: true}}
}

func enum(values ...string) catalog.Param {
	return catalog.Param{Name: "n", Kind: catalog.Enum, DefaultValue: values[0], Values: values}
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
	} {
		if changes := catalog.Diff(of(c.before), of(c.after)); len(changes) != 1 || changes[0].Breaking != c.breaking {
			t.Errorf("%s: got %+v, want one change with Breaking %t", name, changes, c.breaking)
		}
	}
}

func TestDiffIgnoresUnknownFactsAndSpacing(t *testing.T) {
	known := integer(5, 1, 9)
	known.Help = "One.  Two."
	unknown := catalog.Param{Name: "n", Kind: catalog.Int, Help: "One. Two.", Unknown: catalog.Unknown{Default: true, Range: true}}
	if changes := catalog.Diff(of(known), of(unknown)); changes != nil {
		t.Errorf("got %+v, want none", changes)
	}
}

func TestJSONRoundTrip(t *testing.T) {
	want := of(integer(-1, -5, 5), enum("a", "b"),
		catalog.Param{Name: "u", Symbol: "U", Kind: catalog.Enum, Help: `<"é">`, Undocumented: true, Unknown: catalog.Unknown{Default: true, Values: true}},
		catalog.Param{Name: "r", Kind: catalog.Int, Unknown: catalog.Unknown{Default: true, Range: true}})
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
		`{"params": [{"name": "n", "default": 4294967297}]}`: `"default" must be a 32-bit integer`,
	} {
		if _, err := catalog.ParseJSON("c.json", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
