// Optimizer improves and runs programs in core Bril.
//
// Usage:
//
//	optimizer [-O0|-O1|-O2] [--param NAME=VALUE]... [--params-file FILE] [--profile FILE] [--time-report] [FILE]
//	optimizer run [--count] [--profile-out FILE] FILE [ARG...]
//	optimizer completion SHELL
//
// Its help, usage errors and report are in the language of the environment, or
// of --lang. The exit status is 1 for a bad program or a trap, and 2 for wrong usage.
package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/optimizer/input"
	"github.com/paramcat/paramcat/optimizer/params"
)

func main() {
	lang := language(os.Args[1:])
	p, operands := params.ParseOrExit(params.InLanguage(lang))
	if err := execute(&p, operands, lang); err != nil {
		report(err)
		os.Exit(1)
	}
}

func execute(p *params.Params, operands []string, lang params.Language) error {
	switch {
	case p.Command == params.CommandRun:
		return run(p.Run)
	case p.Command != params.NoCommand:
		return params.WriteCompletionScript(os.Stdout, strings.TrimPrefix(p.Command.String(), "completion "))
	case p.PrintParams:
		p.PrintParams = false // or a replay would only print them again
		p.ParamsFile = ""
		return p.WriteAllSettings(os.Stdout)
	default:
		return optimize(append(operands, "-")[0], p, lang)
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
