package bridge

import (
	"cmp"
	"io"
	"strings"
	"sync"
	"testing"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
)

// changed runs a tree after a change to it.
func changed(change func(root *cobra.Command), execute func(*cobra.Command) error) func(*cobra.Command) error {
	return func(root *cobra.Command) error {
		change(root)
		return execute(root)
	}
}

func TestAnyTemplateIsTranslated(t *testing.T) {
	const flags = "(predeterminado: 2)"
	for template, want := range map[string]string{
		`{{.Root.PersistentFlags.FlagUsages}}`:                                      flags,
		`{{$.Root.PersistentFlags.FlagUsages | trim}}`:                              flags,
		`{{$f := .InheritedFlags}}{{$f.FlagUsages}}`:                                flags,
		`{{with .InheritedFlags}}{{.FlagUsages}}{{end}}`:                            flags,
		`{{trim (.Root.PersistentFlags).FlagUsages}}`:                               flags,
		`{{if false}}{{else if true}}{{(print .Flags.FlagUsages)}}{{end}}`:          flags,
		`{{define "f"}}Flags:{{.}}{{end}}{{template "f" .Flags.FlagUsages}}`:        "Opciones:  -h",
		`{{block "f" .}}Usage:{{end}}{{template "f"}}`:                              "Uso:Uso:",
		`{{range .Aliases}}Usage: {{1}} [command]{{break}}{{end}}`:                  "Uso: 1 [ORDEN]",
		`{{printf "%s [command] .Flags.FlagUsages }} Usage:" .Name}}`:               "get [command] .Flags.FlagUsages }} Usage:",
		"{ {{- .Name -}} }{{/* }} Usage: */}}\n  Usage:  \n{{- `.` }} {{.UseLine}}": "{get}\n  Uso:. tool get 語語語語 [OPCIÓN...]",
	} {
		got := output("get -h", changed(func(root *cobra.Command) { root.SetUsageTemplate(template) }, inSpanish(t)))
		if !strings.Contains(got, want) {
			t.Errorf("%s: got\n%s\nwant %s", template, got, want)
		}
	}
}

func TestEachTreeKeepsItsLanguage(t *testing.T) {
	var group sync.WaitGroup
	var roots []*cobra.Command
	languages := []locale.Tag{"es", "de", "es", "de"}
	for _, lang := range languages {
		root := newTree()
		root.SetArgs([]string{"--help"})
		root.SetOut(io.Discard)
		roots = append(roots, root)
		shipped := messages.ParserDomain.Shipped(lang)
		group.Go(func() {
			if err := Execute(root, func(english string) string { return cmp.Or(shipped[english], english) }); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	for i, lang := range languages {
		for _, p := range []phrase{sayShowHelp, sayDefault, saySeeHelp} {
			want, _, _ := strings.Cut(messages.ParserDomain.Shipped(lang)[string(p)], "{")
			if got := roots[i].UsageString(); !strings.Contains(got, want) {
				t.Errorf("%s: got\n%s\nwant %s", lang, got, want)
			}
		}
	}
}
