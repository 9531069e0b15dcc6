package parser

import (
	"math"
	"slices"
	"strings"
	"testing"
)

var sample = table{
	Params: []param{
		{Name: "max-depth", Default: -1, Min: 1, Max: 64},
		{Name: "mode", Max: 1, Values: []string{"fast", "small"}},
		{Name: "offset", Min: math.MinInt32, Max: math.MaxInt32},
		{Name: "secret", Hidden: true},
	},
	ByName:  []int{0, 1, 2, 3},
	Retired: []retired{{"depth", "max-depth"}, {"max-dept", ""}},
	Locales: []locale{{Help: make([]text, 4), Messages: [messageCount]string(slices.Repeat([]string{"{name} {value}"}, int(messageCount)))}},
}

var (
	accepted = map[string]int{
		"max-depth=64": 64, "max-depth=-1": -1, "max-depth=010": 10, "max-depth=0X1f": 31, "mode=small": 1, "secret=0": 0,
		"offset=-2147483648": math.MinInt32, "offset=2147483647": math.MaxInt32,
	}
	refused = map[string]Error{
		"":                             {Kind: MissingArgument},
		"mode":                         {Kind: MissingValue},
		"mode=":                        {Kind: MissingValue},
		"MAX_DEPTH=1":                  {Kind: UnknownName, Suggestion: "max-depth"},
		"secrt=1":                      {Kind: UnknownName},
		"unrelated=1":                  {Kind: UnknownName},
		"depth=1":                      {Kind: Renamed, Suggestion: "max-depth"},
		"max-dept=1":                   {Kind: Removed},
		"mode=Fast":                    {Kind: UnknownValue, Suggestion: "fast"},
		"mode=0":                       {Kind: UnknownValue},
		"max-depth=0":                  {Kind: OutOfRange},
		"max-depth=4294967297":         {Kind: OutOfRange},
		"offset=2147483648":            {Kind: OutOfRange},
		"offset=-99999999999999999999": {Kind: OutOfRange},
		"offset=+1":                    {Kind: NotInteger},
		"offset=1_0":                   {Kind: NotInteger},
		"offset=1k":                    {Kind: NotInteger},
		"offset=0x":                    {Kind: NotInteger},
		"offset=-":                     {Kind: NotInteger},
		strings.Repeat("x", 1<<20):     {Kind: TooLong},
	}
)

func TestResolve(t *testing.T) {
	for setting, want := range accepted {
		if _, got, err := sample.resolve(setting); err != nil || got != want {
			t.Errorf("%s: got %d and %v, want %d", setting, got, err, want)
		}
	}
	for setting, want := range refused {
		if got := sample.Check(setting); got == nil || got.Kind != want.Kind || got.Suggestion != want.Suggestion {
			t.Errorf("%.40s: got %#.40v, want %#v", setting, got, want)
		}
	}
}

func TestParseTakesOnlyItsOwnArguments(t *testing.T) {
	var settings []string
	rest, err := sample.parse(strings.Fields("a --param x=1 --params --param=y=2 -- --param z"), func(s string) error {
		settings = append(settings, s)
		return nil
	})
	if got := strings.Join(append(settings, rest...), " "); err != nil || got != "x=1 y=2 a --params -- --param z" {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestDescribeLeavesOutHiddenParameters(t *testing.T) {
	if infos := sample.describe(Language{}); len(infos) != 3 || infos[1].Default != "fast" || len(infos[1].Values) != 2 {
		t.Errorf("got %+v", infos)
	}
}

// FuzzSet checks that what is accepted is in range, and that errors are safe to print.
func FuzzSet(f *testing.F) {
	for setting := range accepted {
		f.Add(setting)
	}
	f.Add("mod\x1b=\xff")
	f.Fuzz(func(t *testing.T, setting string) {
		index, value, err := sample.resolve(setting)
		if err != nil {
			if message := err.Error(); len(message) > 2500 || strings.ContainsFunc(strings.ToValidUTF8(message, "\x00"), func(c rune) bool { return c < ' ' }) {
				t.Fatalf("unsafe message %q", message)
			}
			return
		}
		p := &sample.Params[index]
		if _, again, err := sample.resolve(p.Name + "=" + p.format(value)); err != nil || again != value || value != p.Default && (value < p.Min || value > p.Max) {
			t.Fatalf("accepted %d", value)
		}
	})
}

func TestLanguageFromEnv(t *testing.T) {
	for environment, want := range map[string]string{
		"":                                       "",
		"LANG=es_MX.UTF-8":                       "es_MX es",
		"LANG=pt-BR":                             "pt_BR pt",
		"LANG=PT_br":                             "pt_BR pt",
		"LANG=sr_RS.utf8@latin":                  "sr_RS@latin sr@latin sr_RS sr",
		"LANG=de LC_MESSAGES=fr":                 "fr",
		"LANG=de LC_MESSAGES=fr LC_ALL=ja":       "ja",
		"LANG=de LANGUAGE=fr::ru":                "fr ru",
		"LANG=de LANGUAGE=fr:en:ru":              "fr en",
		"LANG=C LANGUAGE=fr":                     "",
		"LANG=ru_RU.KOI8-R":                      "",
		"LANG=ru_RU.UTF-8 LC_CTYPE=ru_RU.KOI8-R": "",
	} {
		lang := LanguageFromEnv(func(variable string) string {
			_, rest, _ := strings.Cut(" "+environment, " "+variable+"=")
			value, _, _ := strings.Cut(rest, " ")
			return value
		})
		if got := strings.Join(lang.Names(), " "); got != want {
			t.Errorf("%s: got %q, want %q", environment, got, want)
		}
	}
}

func TestColumns(t *testing.T) {
	rows := []Row{
		{"depth", text{Chars: "Stays below max-inline-insns, whatever the size of the unit."}},
		{"a-name-too-long-for-the-first-column", text{Chars: "Under it."}},
	}
	for width, want := range map[int]string{
		68: `
  depth                         Stays below max-inline-insns,
                                whatever the size of the unit.
  a-name-too-long-for-the-first-column
                                Under it.
`,
		30: `
  depth
      Stays below
      max-inline-insns,
      whatever the size of the
      unit.
  a-name-too-long-for-the-firs
  t-column
      Under it.
`,
	} {
		if got := "\n" + Columns(rows, width); got != want {
			t.Errorf("at %d:%s\nwant%s", width, got, want)
		}
	}
}
