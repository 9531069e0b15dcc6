package bridge

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/messages"
)

func TestAProgramsTextsAreNotTakenForCobras(t *testing.T) {
	texts := []string{
		"version for the chart to install", "help for the lost", "disable completion descriptions",
		"Generate the autocompletion script for an editor", "Help about any command", "help for experts:",
	}
	got := output("--help", changed(func(root *cobra.Command) {
		root.Flags().String("version", "", texts[0])
		root.Flags().Bool("guide", false, texts[1])
		root.Flags().Bool("terse", false, texts[2])
		root.AddCommand(&cobra.Command{Use: "editor", Short: texts[3], Run: func(*cobra.Command, []string) {}})
		root.AddCommand(&cobra.Command{Use: "about", Short: texts[4], Run: func(*cobra.Command, []string) {}})
		root.SetUsageTemplate(root.UsageTemplate() + texts[5])
	}, inSpanish(t)))
	for _, want := range append(texts, "Muestra esta ayuda.") {
		if !strings.Contains(got, want) {
			t.Errorf("got\n%s\nwant %s", got, want)
		}
	}
}

func TestCompletionsAreTranslated(t *testing.T) {
	trees := map[string]func(*cobra.Command){
		"no hook": func(*cobra.Command) {},
		"a hook": func(root *cobra.Command) {
			root.PersistentPreRunE = func(*cobra.Command, []string) error { return nil }
		},
	}
	for args, want := range map[string]string{
		"__complete --h":                 "--help\tMuestra esta ayuda.",
		"__complete --v":                 "--version\tMuestra la versión.",
		"__complete get --h":             "--help\tMuestra esta ayuda.",
		"__complete he":                  "help\tMuestra la ayuda de una orden.",
		"__complete completion zsh --no": "--no-descriptions\t" + messages.ParserDomain.Shipped("es")[string(sayNoDescriptions)],
	} {
		for name, change := range trees {
			if got := output(args, changed(change, inSpanish(t))); !strings.Contains(got, want) {
				t.Errorf("%s, with %s: got\n%s\nwant %s", args, name, got, want)
			}
		}
	}
}

func TestCobrasCommandsFailAsWithoutTheBridge(t *testing.T) {
	trees := map[string]func(*cobra.Command){"commands": func(*cobra.Command) {}, "no commands": (*cobra.Command).ResetCommands}
	for name, change := range trees {
		for _, args := range []string{"completion bash x", "completion bash --x", "help --x", "__complete"} {
			got := output(args, changed(change, inEnglish))
			if want := output(args, changed(change, (*cobra.Command).Execute)); got != want {
				t.Errorf("%s, with %s: got\n%s\nwant\n%s", args, name, got, want)
			}
		}
		if got := output("completion bash x", changed(change, inSpanish(t))); !strings.HasPrefix(got, "Error: orden desconocida «x»") {
			t.Errorf("with %s: got\n%s", name, got)
		}
	}
}
