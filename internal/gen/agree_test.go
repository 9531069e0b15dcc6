package gen_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/testenv"
)

var rounds = flag.Int("rounds", 1500, "how many random requests of each sort to make")

func (b build) languages() (names []string) {
	for _, l := range b.model.Table.Locales {
		names = append(names, l.Name)
	}
	return names
}

// requireAgreement checks the generated Go against preview, and the generated
// C against Go, on help, on the requests given and on random ones. It returns
// the answers to the requests given.
func (b build) requireAgreement(t *testing.T, given []string, widths ...int) []string {
	t.Helper()
	requests := slices.Concat(given, []string{request("list", "")}, b.randomRequests())
	var helps []string
	for _, list := range append(b.languages(), "JA-jp.utf8@x:ru", "::xx:de_AT", "en:ja", "ja.EUC-JP") {
		for _, width := range widths {
			requests = append(requests, request("help", list, strconv.Itoa(width)))
			helps = append(helps, b.preview(t, list, width))
		}
	}
	answers := b.answers(t, requests)
	if !slices.Equal(answers[len(answers)-len(helps):], helps) {
		t.Error("the generated help differs from preview")
	}
	return answers[:len(given)]
}

// preview returns the help, having checked that it fits and is whole.
func (b build) preview(t *testing.T, list string, width int) string {
	t.Helper()
	var out strings.Builder
	lang := parser.ParseLanguage(list)
	testenv.Must(t, b.model.Table.In(parser.Root).WriteHelp(&out, "", lang, width))
	for line := range strings.SplitSeq(out.String(), "\n") {
		isOneWord := !strings.Contains(line, " ") // a name is never cut
		isKept := slices.ContainsFunc(b.model.Root().Row.Outro, func(s parser.Passage) bool { return strings.Contains(s.Text, line) && strings.HasPrefix(line, " ") })
		if uniseg.StringWidth(line) > width && !isOneWord && !isKept || strings.HasSuffix(line, " ") {
			t.Errorf("%s at %d: the line %q does not fit", list, width, line)
		}
	}
	squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
	reader := b.model.Reader(lang)
	var rows strings.Builder
	for _, s := range b.model.Root().Row.Sections {
		rows.WriteString(reader.Text(s.Heading).Chars)
		for _, first := range s.Rows {
			row := reader.Row(first)
			rows.WriteString(row.Usage.Chars + row.Help.Chars + row.Details.Chars)
		}
	}
	if !strings.Contains(squeeze(out.String()), squeeze(rows.String())) {
		t.Errorf("%s at %d: text is lost", list, width)
	}
	return out.String()
}

// A typist writes settings and arguments that are nearly right.
type typist struct {
	*rand.Rand
	build
}

func pick[T any](r *rand.Rand, items []T) T { return items[r.IntN(len(items))] }

var (
	slips = []string{
		"", "", "-", "_", "=", "0", "0x", "F", "e", ".", ",", "9999999999", " ",
		"\x1b", "\xff", "\xc2\x9b", "\xed\xa0\x80", "é", "{name}", "%n", strings.Repeat("語", 50),
	}
	anyValues = strings.Fields(`0 1 -1 2 true false 0.5 .5e-7 1e5 1.5e1 1e-1 1e308 1e309 4.9e-324 0.1234567890123456789 -0 nan inf 0x10 4KiB 9EB
		2147483648 9223372036854775807 -9223372036854775808 9223372036854775808 64K 3MB 1kiB 8E 1000 1h30m 1.5s .25ms 1.000000001h 999us -2m 0s 1s1 2562048h 0.1234567890123456789012m
		+1 +-1 ++1 +1e2 +0x1 1_0 0o7 0b1 0b2 Yes OFF -INF +infinity QUICK all,proof none,all`)
)

func (ty typist) slip(text string) string {
	for range max(ty.IntN(5)-2, 0) {
		at := len(text) - ty.IntN(1+ty.IntN(len(text)+1))
		text = text[:at] + pick(ty.Rand, slips) + text[min(at+ty.IntN(2), len(text)):]
	}
	return text
}

func (ty typist) value(o *parser.OptionRow) string {
	likely := append([]string{ty.model.Option(o.Name).DefaultText()}, o.Choices...)
	return pick(ty.Rand, pick(ty.Rand, [][]string{likely, anyValues}))
}

func (ty typist) setting() string {
	o := pick(ty.Rand, ty.model.Options).Row
	return ty.slip(o.Name + "=" + ty.value(o))
}

func (ty typist) arguments() []string {
	s := pick(ty.Rand, slices.Concat(ty.model.Root().Row.Flags.Spellings, pick(ty.Rand, ty.model.Nodes).Row.Flags.Spellings))
	value := "search"
	if s.Option >= 0 {
		value = ty.value(&ty.model.Table.Options[s.Option])
	}
	return pick(ty.Rand, [][]string{
		{ty.slip(s.Text)}, {ty.slip(s.Text + value)}, {ty.slip(s.Text + "=" + value)}, {s.Text, value},
		{"--param", ty.setting()}, {"--param=" + ty.setting()}, {pick(ty.Rand, []string{"--", "-", "file", "", "--param", "--old", "-vvo", "-12v3", "help"})}, {value},
		strings.Fields(ty.slip(string(pick(ty.Rand, ty.model.Nodes).Path))),
	})
}

func (ty typist) line() string {
	o := pick(ty.Rand, ty.model.Options).Row
	section, key, _ := strings.Cut(o.Name, ".")
	value := ty.value(o)
	return ty.slip(pick(ty.Rand, []string{
		o.Name + " = " + value, " " + o.Name + "=" + value + " # why\r", o.Name + ` = "` + value + `"`, o.Name + ` = '\` + value + "' #",
		o.Name + ` = "a\n\"\\` + value + `"`, o.Name + ` = "\`, "[ " + section + " ]|" + key + "=" + value, "[]", "# note", "",
		o.Name + ` = ["` + value + `", # why|` + value + " ,]", o.Name + " = []", o.Name + "=" + value + " ; why", `"` + o.Name + `" = "\u001b` + value + `"`,
	}))
}

func (ty typist) command() []string {
	return strings.Fields(string(pick(ty.Rand, ty.model.Nodes).Path))
}

func (b build) randomRequests() []string {
	ty := typist{rand.New(rand.NewPCG(1, 2)), b}
	var requests []string
	for _, setting := range []string{"", "=", "old=1", strings.Repeat("x", 4094) + "=1", strings.Repeat("x", 4095) + "=1"} {
		requests = append(requests, request("run", "", "set:"+setting))
	}
	// C reads a long command line twice, and a short one once.
	for _, count := range []int{31, 32, 33, 100} {
		for range 20 {
			args := slices.Concat(ty.command(), slices.Repeat(ty.arguments(), count), ty.arguments())
			requests = append(requests, parseRequest("", args[:min(len(args), count)]...))
		}
	}
	for range *rounds {
		lang := pick(ty.Rand, b.languages())
		requests = append(requests,
			request("run", lang, "set:"+ty.setting(), "set:"+ty.setting()),
			request("run", lang, "text:"+ty.line()+"|"+ty.line(), "write:", "all:"),
			parseRequest(lang, slices.Concat(ty.command(), ty.arguments(), ty.arguments())...),
			parseRequest(lang, slices.Concat([]string{"--__complete"}, ty.command(), ty.arguments(), ty.arguments())...))
	}
	return requests
}
