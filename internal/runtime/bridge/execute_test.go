package bridge

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestOnInitializeMaySilenceCobra(t *testing.T) {
	initialize := func() {}
	cobra.OnInitialize(func() { initialize() })
	defer func() { initialize = func() {} }() // cobra cannot remove it
	for name, change := range map[string]func(*cobra.Command){
		"errors": func(root *cobra.Command) { initialize = func() { root.SilenceErrors = true } },
		"usage":  func(root *cobra.Command) { initialize = func() { root.SilenceUsage = true } },
		"neither": func(root *cobra.Command) {
			root.SilenceErrors = true
			initialize = func() { root.SilenceErrors = false }
		},
	} {
		for _, args := range []string{"fail", "get", "put", "fetch", "fetch --help", "completion bash x"} {
			got := output(args, changed(change, inEnglish))
			if want := output(args, changed(change, (*cobra.Command).Execute)); got != want {
				t.Errorf("%s, silencing %s: got\n%s\nwant\n%s", args, name, got, want)
			}
		}
	}
}

func TestATreeRunsAgain(t *testing.T) {
	execute := inSpanish(t)
	for _, args := range []string{"--help", "fetch", "get", "fail"} {
		first := func(root *cobra.Command) {
			var out strings.Builder
			again := root.OutOrStdout()
			root.SetOut(&out)
			root.SetErr(&out)
			_ = execute(root) // the second run is compared
			root.SetOut(again)
			root.SetErr(again)
		}
		if got, want := output(args, changed(first, execute)), output(args, execute); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", args, got, want)
		}
	}
}

func TestADeprecatedCommandStaysHidden(t *testing.T) {
	add := func(root *cobra.Command) {
		root.AddCommand(&cobra.Command{Use: "yank", Deprecated: "use get", Run: func(*cobra.Command, []string) {}})
	}
	for _, args := range []string{"--help", "__complete y", "yanc"} {
		if got := output(args, changed(add, inSpanish(t))); strings.Contains(got, "yank") {
			t.Errorf("%s: got\n%s", args, got)
		}
	}
	if got := output("yank", changed(add, inSpanish(t))); !strings.Contains(got, "«yank» está en desuso") {
		t.Errorf("got\n%s", got)
	}
}
