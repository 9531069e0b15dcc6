package bridge

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/paramsdef"
)

func newTree() *cobra.Command {
	run := func(*cobra.Command, []string) {}
	root := &cobra.Command{Use: "tool", Short: "A tool.", Long: "It has {braces},\nand lines:\n\n  one\n", Version: "1"}
	root.PersistentFlags().IntP("jobs", "j", 2, "Run `COUNT` at once,\nor more.")
	root.PersistentFlags().Duration("wait", 0, "Wait.")
	root.AddGroup(&cobra.Group{ID: "files", Title: "Files:"})
	get := &cobra.Command{Use: "get FILE", Aliases: []string{"g"}, SuggestFor: []string{"fetch"}, GroupID: "files", Short: "Get it.", Example: "  tool get x", Run: run}
	get.Args = cobra.ExactArgs(1)
	for _, name := range []string{"old", "new", "user", "key", "gone"} {
		get.Flags().Bool(name, false, "A switch.")
	}
	get.MarkFlagsMutuallyExclusive("old", "new")
	get.MarkFlagsRequiredTogether("user", "key")
	_ = get.Flags().MarkDeprecated("gone", "use --new") // the flag exists
	put := &cobra.Command{Use: "put", Short: "Put it.", Args: cobra.RangeArgs(0, 1), Run: run}
	put.Flags().String("to", "", "Where to.")
	put.Flags().String("as", "", "As what.")
	put.MarkFlagsOneRequired("as")
	_ = put.MarkFlagRequired("to") // the flag exists
	own := &cobra.Command{Use: "own", Short: "Be different.", Args: cobra.MaximumNArgs(0), Run: run}
	own.SetUsageTemplate("How to call it: {{.UseLine}}\n{{.LocalFlags.FlagUsages}}")
	own.SetErrPrefix("Oops:")
	own.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return fmt.Errorf("<%w>", err) })
	quiet := func(cmd *cobra.Command, _ []string) error {
		cmd.SilenceUsage = true
		return errors.New("disk full\nor nearly")
	}
	old := &cobra.Command{Use: "old", Deprecated: "use get"}
	old.AddCommand(&cobra.Command{Use: "one", Args: cobra.MinimumNArgs(1), Run: run})
	root.AddCommand(get, put, own, old, &cobra.Command{Use: "fail", RunE: quiet}, &cobra.Command{Use: "topic", Short: "A topic."},
		&cobra.Command{Use: "set", ValidArgs: []string{"on\tswitch it on"}, Args: cobra.OnlyValidArgs, Run: run})
	return root
}

func output(args string, execute func(*cobra.Command) error) string {
	var out strings.Builder
	root := newTree()
	root.SetArgs(append([]string{}, strings.Fields(args)...))
	root.SetOut(&out)
	root.SetErr(&out)
	err := execute(root)
	return fmt.Sprintf("%s(%v)", &out, err)
}

func inEnglish(root *cobra.Command) error {
	return Execute(root, func(english string) string { return english })
}

// inSpanish has the shipped messages, and wide letters for each of the tree's own texts.
func inSpanish(t *testing.T) func(*cobra.Command) error {
	t.Helper()
	var source strings.Builder
	testenv.Must(t, WriteTexts(&source, newTree()))
	c, problems := paramsdef.Parse(paramsdef.Options{}, paramsdef.Source{Name: "texts.json", Text: source.String()})
	testenv.Must(t, problems.Err())
	texts := make(map[string]string)
	for _, m := range c.Messages {
		texts[strings.NewReplacer("{{", "{", "}}", "}").Replace(m.Text)] = regexp.MustCompile(`[a-zA-Z]`).ReplaceAllString(m.Text, "語")
	}
	return func(root *cobra.Command) error {
		return Execute(root, func(english string) string {
			return cmp.Or(texts[english], messages.ParserDomain.Shipped("es")[english], english)
		})
	}
}

// mistakes provokes each of errorSayings.
var mistakes = map[string]string{
	"fetch":             "orden desconocida «fetch» para «tool»\n\n¿Quiso decir esto?\n\tget\n",
	"fetch --help":      "orden desconocida «fetch»",
	"get --wait=3 x":    `«3» no es válido para «--wait»: time: missing unit in duration "3"`,
	"set of":            "«of» no es válido para «tool set»\n",
	"old one":           "faltan argumentos: hay 0 y el mínimo es 1",
	"own x":             "語語語語: sobran argumentos: hay 1 y el máximo es 0",
	"put a b":           "es 2 y debe estar entre 0 y 1",
	"get a b c":         "es 3 y debe ser 1",
	"put":               "obligatorias: --to",
	"get x --user":      "juntas: --user, --key; faltan: --key",
	"put --to x":        "es obligatoria: --as",
	"get x --old --new": "opciones: --old, --new; indicadas: --new, --old",
	"own --odl":         "<opción desconocida «--odl»>",
	"get -р":            "opción desconocida «-р»",
	"get ---x":          "opción desconocida «---x»",
	"get -j":            "la opción «-j» necesita un valor",
	"get --jobs":        "la opción «--jobs» necesita un valor",
	"get x --gone":      "«--gone» está en desuso: 語語語 --語語語",
	"old":               `Command "old" is deprecated, 語語語 語語語`,
	"fail":              "Error: disk full\nor nearly\n(disk full",
}

var helps = []string{"", "--help", "help get", "get -h", "put -h", "own -h", "help", "help help", "topic", "completion", "completion zsh -h", "--version"}

func TestEnglishIsWhatCobraPrints(t *testing.T) {
	for _, args := range slices.AppendSeq(helps, maps.Keys(mistakes)) {
		got := output(args, inEnglish)
		if want := output(args, (*cobra.Command).Execute); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", args, got, want)
		}
	}
}

func TestAnErrorKeepsEveryFact(t *testing.T) {
	unprovoked := slices.Clone(errorSayings)
	for args, want := range mistakes {
		if got := output(args, inSpanish(t)); !strings.Contains(got, want) {
			t.Errorf("%s: got\n%s\nwant %s", args, got, want)
		}
		output(args, func(root *cobra.Command) error {
			english := strings.Trim(fmt.Sprint(root.Execute()), "<>")
			unprovoked = slices.DeleteFunc(unprovoked, func(y saying) bool {
				_, matches := y.match(english)
				return matches
			})
			return nil
		})
	}
	if len(unprovoked) > 0 {
		t.Errorf("nothing makes cobra say %v", unprovoked)
	}
}

func TestHelpKeepsItsLayoutInAnotherLanguage(t *testing.T) {
	var all strings.Builder
	for _, args := range helps {
		all.WriteString("$ tool " + args + "\n" + output(args, inSpanish(t)) + "\n")
	}
	testenv.Golden(t, filepath.Join("testdata", "help.es.txt.golden"), all.String())
	columns := make(map[int]bool)
	for _, match := range regexp.MustCompile(`(?m)^( +-.*   )\S`).FindAllStringSubmatch(strings.Split(output("--help", inSpanish(t)), "Opciones:")[1], -1) {
		columns[uniseg.StringWidth(match[1])] = true
	}
	if len(columns) != 1 {
		t.Errorf("the flags' help starts in the columns %v", columns)
	}
}

func TestCheckTextsNoticesARewording(t *testing.T) {
	var source strings.Builder
	testenv.Must(t, WriteTexts(&source, newTree()))
	path := testenv.Write(t, t.TempDir(), "texts.json", strings.ReplaceAll(source.String(), "\n", "\r\n"))
	testenv.Must(t, CheckTexts(path, newTree()))
	reworded := newTree()
	reworded.Short = "The tool."
	if err := CheckTexts(path, reworded); err == nil || !strings.Contains(err.Error(), "The tool.") {
		t.Errorf("got %v", err)
	}
}
