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
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/cli"
	"github.com/paramcat/paramcat/optimizer/message"
	"github.com/paramcat/paramcat/optimizer/params"
)

// An app is the command in one user's language.
type app struct {
	*message.Printer
	lang params.Language
	help helpFlag
}

func main() {
	lang := language(os.Args[1:])
	a := &app{Printer: message.NewPrinter(lang.Names()), lang: lang}
	os.Exit(int(cli.Execute(a.newRoot(), a.explainUsage)))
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

func (a *app) newRoot() *cobra.Command {
	root := a.optimizeCommand()
	root.Version, root.SilenceErrors, root.SilenceUsage = cli.Version(), true, true
	root.Flags().Bool("version", false, a.Text(message.VersionFlag))
	root.PersistentFlags().String("lang", "", a.Text(message.LangFlag))
	root.PersistentFlags().VarPF(&a.help, "help", "h", a.Text(message.HelpFlag)).NoOptDefVal = allHelp
	cli.Complete(root, "lang", completeLanguages)
	root.SetHelpFunc(a.writeHelp)
	root.SetHelpCommand(a.helpCommand())
	root.AddCommand(a.runCommand(), a.completionCommand())
	return root
}
