package bridge

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/testenv"
)

func newTree() *cobra.Command {
	run := func(*cobra.Command, []string) {}
	root := &cobra.Command{Use: "tool", Short: "A tool.", Version: "1"}
	root.PersistentFlags().IntP("jobs", "j", 2, "Run `N` at once.")
	get := &cobra.Command{Use: "get FILE", Aliases: []string{"g"}, Short: "Get a file.", Example: "  tool get x", Args: cobra.ExactArgs(1), Run: run}
	get.Flags().Bool("old", false, "Old.")
	get.Flags().Bool("new", false, "New.")
	get.MarkFlagsMutuallyExclusive("old", "new")
	put := &cobra.Command{Use: "put", Short: "Put a file.", Args: cobra.NoArgs, Run: run}
	put.Flags().String("to", "", "Where to.")
	_ = put.MarkFlagRequired("to") // the flag exists
	fail := &cobra.Command{Use: "fail", Hidden: true, RunE: func(*cobra.Command, []string) error { return errors.New("disk full") }}
	root.AddCommand(get, put, fail)
	return root
}

// speak runs a tree with the shipped messages, and one long word for every other text.
func speak(root *cobra.Command, lang locale.Tag, args string) (string, error) {
	shipped := messages.ParserDomain.Shipped(lang)
	var out strings.Builder
	root.SetArgs(append([]string{}, strings.Fields(args)...))
	root.SetOut(&out)
	root.SetErr(&out)
	err := Execute(root, func(english string) string {
		if text, found := shipped[english]; found {
			return text
		}
		if strings.HasPrefix(english, "  ") { // an example
			return english
		}
		return strings.Repeat("語", 2*len(english))
	})
	return out.String(), err
}

func TestErrorsAreTranslated(t *testing.T) {
	for args, want := range map[string]string{
		"gte":               "orden desconocida «gte» (¿quiso decir «get»?)",
		"help gte":          "orden desconocida «gte» (¿quiso decir «get»?)",
		"completion bsh":    "orden desconocida «bsh» (¿quiso decir «bash»?)",
		"get --odl":         "opción desconocida «--odl» (¿quiso decir «--old»?)",
		"get -x":            "opción desconocida «-x»",
		"get ---x":          "opción desconocida «---x»",
		"get -j":            "la opción «-j» necesita un valor",
		"get -jx":           "«x» no es válido para «--jobs»",
		"get":               "«get» necesita un argumento",
		"get a b":           "argumento inesperado «b»",
		"put \x1b --to=a":   `argumento inesperado «\x1b»`,
		"put":               "estas opciones son obligatorias: --to",
		"get a --old --new": "solo se puede indicar una de estas opciones: --old, --new",
	} {
		out, err := speak(newTree(), "es", args)
		usage, isUsage := errors.AsType[*UsageError](err)
		if !isUsage || usage.Message != want || !strings.HasPrefix(out, "tool: "+want+"\nEjecute «tool") {
			t.Errorf("%s: got %v, and the output %q", args, err, out)
		}
	}
}

func TestOtherErrorsAreNotAboutUsage(t *testing.T) {
	out, err := speak(newTree(), "es", "fail")
	if _, isUsage := errors.AsType[*UsageError](err); isUsage || out != "tool: disk full\n" {
		t.Errorf("got %v, and the output %q", err, out)
	}
}

func TestWarningsAndTheVersionAreTranslated(t *testing.T) {
	for args, want := range map[string]string{
		"--version":       "tool, versión 1\n",
		"get a --old":     "tool: «--old» está en desuso: 語語\nbefore\n",
		"get a":           "before\n",
		"put --to=nobody": "tool: «put» está en desuso: 語語\n",
	} {
		root := newTree()
		get, _, _ := root.Find([]string{"get"})
		get.PreRun = func(cmd *cobra.Command, _ []string) { cmd.Println("before") }
		testenv.Must(t, get.Flags().MarkDeprecated("old", "x"))
		put, _, _ := root.Find([]string{"put"})
		put.Deprecated = "y"
		if out, err := speak(root, "es", args); err != nil || out != want {
			t.Errorf("%s: got %q and %v", args, out, err)
		}
	}
}

func TestHelpShowsWhatPflagTakes(t *testing.T) {
	for want, flags := range map[string][]flagInfo{
		"as it is":            {{Text: "-o", NeedsValue: true}, {Text: "--output", NeedsValue: true}},
		"--fgcse, --fno-gcse": {{Text: "-fgcse"}, {Text: "-fno-gcse"}},
		"-r, --rfirst=N":      {{Text: "-r", NeedsValue: true}, {Text: "-rfirst=", NeedsValue: true}},
		"--debug[=N]":         {{Text: "-debug", MayLackValue: true}},
	} {
		if got := (optionInfo{Flags: flags, Placeholder: "N", Usage: "as it is"}).term(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestASubcommandMaySilenceItsErrors(t *testing.T) {
	root := newTree()
	fail, _, _ := root.Find([]string{"fail"})
	fail.SilenceErrors = true
	if out, err := speak(root, "es", "fail"); err == nil || out != "" {
		t.Errorf("got %v, and the output %q", err, out)
	}
}

func TestHelpHasNoEnglishAndFits(t *testing.T) {
	t.Setenv("COLUMNS", "50")
	typed := regexp.MustCompile(`--?[a-z-]+|tool|get|put|help|completion|bash|zsh|fish|powershell|source`)
	for _, args := range []string{"", "-h", "get --help", "help put", "help -h", "completion -h", "completion zsh -h"} {
		out, err := speak(newTree(), "ja", args)
		testenv.Must(t, err)
		if english := regexp.MustCompile(`[A-Za-z]{2,}`).FindString(typed.ReplaceAllString(out, "")); english != "" || !strings.Contains(out, "使い方:") {
			t.Errorf("%q: the help has %q:\n%s", args, english, out)
		}
		for line := range strings.SplitSeq(out, "\n") {
			if uniseg.StringWidth(line) > 50 {
				t.Errorf("%q: %q does not fit", args, line)
			}
		}
	}
}
