// Optimizer improves and runs programs in core Bril.
//
// Usage:
//
//	optimizer [-O0|-O1|-O2] [--param NAME=VALUE]... [--params-file FILE] [--profile FILE] [--time-report] [FILE]
//	optimizer run [--count] [--profile-out FILE] FILE [ARG...]
//
// Its help, usage errors and report are in the language of the environment, or
// of --lang. The exit status is 1 for a bad program or a trap, and 2 for wrong usage.
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/optimizer/input"
	"github.com/paramcat/paramcat/optimizer/params"
	"github.com/paramcat/paramcat/optimizer/params/paramscobra"
)

// release is set by the linker in a release archive.
var release = "devel"

func main() {
	lang := language(os.Args[1:])
	p := params.Defaults()
	root := optimizeCommand(&p, lang)
	root.Version = release
	root.SilenceErrors = true
	root.AddCommand(runCommand(&p, lang))
	paramscobra.AddPersistentOptions(root, &p, lang, "common")

	err := paramscobra.Execute(root, lang)
	if usage, isUsage := errors.AsType[*paramscobra.UsageError](err); isUsage {
		fmt.Fprintf(os.Stderr, "%s: %s\n%s\n", root.Name(), usage.Message, usage.Advice)
		os.Exit(2)
	}
	if err != nil {
		report(err)
		os.Exit(1)
	}
}

// language looks ahead for --lang, since an error may come before it is parsed.
func language(args []string) params.Language {
	lang := params.LanguageFromEnv(os.Getenv)
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		if list, joined := strings.CutPrefix(args[i], "--lang="); joined {
			lang = params.ParseLanguage(list)
		} else if args[i] == "--lang" && i+1 < len(args) {
			lang = params.ParseLanguage(args[i+1])
		}
	}
	return lang
}

func report(err error) {
	var problems diag.Diagnostics
	problems.Add(err)
	for _, d := range problems {
		if d.File == "" {
			d.File = "optimizer"
		}
		fmt.Fprintln(os.Stderr, input.Printable(d.Error()))
		if d.Hint != "" {
			fmt.Fprintln(os.Stderr, "    hint:", d.Hint)
		}
	}
}
