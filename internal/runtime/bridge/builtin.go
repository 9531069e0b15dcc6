package bridge

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Cobra adds its own flags at the last moment, and adding them sooner would change how it
// finds a command. So they are translated just before they are shown, as are its commands.

// addBuiltInCommands lets the bridge watch them. A root with no commands gets one only if that is called.
func addBuiltInCommands(root *cobra.Command) {
	if root.HasSubCommands() {
		root.InitDefaultHelpCmd()
		root.InitDefaultCompletionCmd()
	}
}

// addHelpWithoutLetter comes before cobra's own, which would panic where an option has -h.
func addHelpWithoutLetter(cmd *cobra.Command) {
	for _, flags := range []*pflag.FlagSet{cmd.PersistentFlags(), cmd.Flags()} {
		if flags.ShorthandLookup("h") != nil && cmd.Flag("help") == nil {
			flags.Bool("help", false, "help for this command")
			annotate(flags.Lookup("help"), cobra.FlagSetByCobraAnnotation, "true")
		}
	}
}

// isBuiltIn reports whether a command gives help or a completion script, which need no options.
func isBuiltIn(cmd *cobra.Command) bool {
	if cmd.HasParent() && cmd.Parent().HasParent() {
		return isBuiltIn(cmd.Parent())
	}
	return cmd.HasParent() && (cmd.Name() == "help" || cmd.Name() == "completion")
}

func (s speaker) watchHelp(cmd *cobra.Command) {
	help := cmd.HelpFunc()
	cmd.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		walk(cmd.Root(), s.translateBuiltIns)
		help(cmd, args)
	})
	usage := cmd.UsageFunc()
	cmd.SetUsageFunc(func(cmd *cobra.Command) error {
		walk(cmd.Root(), s.translateBuiltIns)
		return usage(cmd)
	})
}

var builtInFlags = map[string]phrase{"help": sayShowHelp, "version": sayShowVersion}

var loadingExamples = map[string]string{
	"bash":       "source <(%s)",
	"zsh":        "source <(%s)",
	"fish":       "%s | source",
	"powershell": "%s | Out-String | Invoke-Expression",
}

// translateBuiltIns knows a command of cobra's by its name and its English, since only flags have an annotation.
func (s speaker) translateBuiltIns(cmd *cobra.Command) {
	visitFlags(cmd, func(f *pflag.Flag) {
		if p, found := builtInFlags[f.Name]; found && f.Annotations[cobra.FlagSetByCobraAnnotation] != nil {
			f.Usage = s.inPlaceOf(f.Usage, p)
		}
	})
	const script = "Generate the autocompletion script for "
	switch name := cmd.Name(); {
	case name == "help" && cmd.Short == "Help about any command":
		s.describe(cmd, sayHelpCommand)
		cmd.Use = strings.Replace(cmd.Use, anyCommand, s.anyCommand(), 1)
	case name == "completion" && cmd.Short == script+"the specified shell":
		s.describe(cmd, sayCompletionCommand)
	case loadingExamples[name] != "" && cmd.Short == script+name && s.knows(sayCompletionShell):
		s.describe(cmd, sayCompletionShell)
		cmd.Example = "  " + fmt.Sprintf(loadingExamples[name], cmd.CommandPath())
		if f := cmd.Flags().Lookup("no-descriptions"); f != nil {
			f.Usage = s.inPlaceOf(f.Usage, sayNoDescriptions)
		}
	}
}

func (s speaker) describe(cmd *cobra.Command, p phrase) {
	if s.knows(p) {
		cmd.Short = s.say(p, "{shell}", cmd.Name())
		cmd.Long = ""
	}
}

// beforeCompletion adds the flags that cobra is about to offer, if it was asked for completions.
func (s speaker) beforeCompletion(cmd *cobra.Command, args []string) {
	if cmd.Name() != cobra.ShellCompRequestCmd || !s.knows(sayShowHelp) {
		return
	}
	target, _, _ := cmd.Root().Find(args[:len(args)-1]) // cobra reports a failure
	if !target.DisableFlagParsing {
		target.InitDefaultHelpFlag()
		target.InitDefaultVersionFlag()
	}
	walk(cmd.Root(), s.translateBuiltIns)
}
