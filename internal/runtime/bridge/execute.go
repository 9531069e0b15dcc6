package bridge

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// execute prints errors itself, since cobra would print them in English.
func (s speaker) execute(root *cobra.Command) error {
	s.translateTree(root)
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { s.writeHelp(cmd.OutOrStdout(), cmd) })
	root.SetUsageFunc(func(cmd *cobra.Command) error {
		s.writeHelp(cmd.OutOrStderr(), cmd)
		return nil
	})
	silent := root.SilenceErrors
	root.SilenceErrors = true
	root.SilenceUsage = true
	cmd, err := root.ExecuteC()
	root.SilenceErrors = silent
	if err == nil {
		return nil
	}
	prefix := root.Name() + ": "
	message := strings.ReplaceAll(s.Explain(err), "\n", "\n"+prefix)
	if usage := s.asUsageError(cmd, err); usage != nil {
		err = usage
		message = usage.Message + "\n" + usage.Advice
	}
	if !silent && !cmd.SilenceErrors {
		root.PrintErrln(prefix + message)
	}
	return err
}

func (s speaker) translateTree(root *cobra.Command) {
	ownCommands := root.Commands()
	hasOwn := func(name string) bool {
		return slices.ContainsFunc(ownCommands, func(cmd *cobra.Command) bool { return cmd.Name() == name })
	}
	hasOwnHelp := hasOwn("help")
	hasOwnCompletion := hasOwn("completion")
	s.translateCommand(root, make(map[*pflag.Flag]bool))
	if !root.HasSubCommands() {
		// Cobra would add this too, but only if it is the one that is called.
		root.InitDefaultCompletionCmd(os.Args[1:]...)
	} else {
		root.InitDefaultHelpCmd()
		root.InitDefaultCompletionCmd()
	}
	for _, cmd := range root.Commands() {
		switch {
		case cmd.Name() == "help" && !hasOwnHelp:
			s.replaceHelpCommand(cmd)
		case cmd.Name() == "completion" && !hasOwnCompletion:
			s.replaceCompletionTexts(cmd)
		}
	}
}

// translateCommand notes the flags that are done, since commands share some.
func (s speaker) translateCommand(cmd *cobra.Command, done map[*pflag.Flag]bool) {
	cmd.Short = s.translate(cmd.Short)
	cmd.Long = s.translate(cmd.Long)
	if name, operands, found := strings.Cut(cmd.Use, " "); found {
		cmd.Use = name + " " + s.translateUsage(operands)
	}
	for _, group := range cmd.Groups() {
		group.Title = s.translate(group.Title)
	}
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		if !done[f] {
			done[f] = true
			s.translateFlag(f)
		}
	})
	if validate := cmd.Args; validate != nil {
		cmd.Args = func(cmd *cobra.Command, args []string) error { return asOperandError(validate(cmd, args)) }
	}
	s.translateVersion(cmd)
	s.translateDeprecation(cmd)
	s.addHelpFlag(cmd)
	for _, child := range cmd.Commands() {
		s.translateCommand(child, done)
	}
}

// translateVersion leaves a flag or a template of the program's own as it is.
func (s speaker) translateVersion(cmd *cobra.Command) {
	if cmd.Version == "" {
		return
	}
	if cmd.Flags().Lookup("version") == nil {
		cmd.InitDefaultVersionFlag()
		cmd.Flags().Lookup("version").Usage = s.say(sayShowVersion)
	}
	if cmd.VersionTemplate() == new(cobra.Command).VersionTemplate() {
		line := s.say(sayVersion, "{name}", cmd.DisplayName(), "{version}", cmd.Version)
		cmd.SetVersionTemplate("{{" + strconv.Quote(line) + "}}\n")
	}
}

func (s speaker) translate(english string) string {
	if english == "" {
		return ""
	}
	return s.Translate(english)
}

var placeholderPattern = regexp.MustCompile(`\b[A-Z][A-Z_]+\b`)

// translateUsage tries the words such as FILE one by one, if the whole has no translation.
func (s speaker) translateUsage(operands string) string {
	if whole := s.Translate(operands); whole != operands {
		return whole
	}
	return placeholderPattern.ReplaceAllStringFunc(operands, s.Translate)
}

// placeholderNote holds, among a flag's annotations, what help calls its value.
const placeholderNote = "paramcat_placeholder"

func (s speaker) translateFlag(f *pflag.Flag) {
	if f.Annotations == nil {
		f.Annotations = make(map[string][]string)
	}
	s.translateFlagDeprecation(f)
	switch f.Value.(type) {
	case *optionValue:
		return
	case *paramsValue:
		f.Usage = s.say(saySetParameter)
		return
	}
	placeholder, _ := pflag.UnquoteUsage(f)
	// Without backquotes, pflag gives the name of a Go type.
	if !strings.Contains(f.Usage, "`") && isPflags(f.Value) {
		placeholder = string(sayValue)
	}
	if f.NoOptDefVal == "" {
		f.Annotations[placeholderNote] = []string{placeholderPattern.ReplaceAllStringFunc(placeholder, s.Translate)}
	}
	f.Usage = strings.ReplaceAll(s.translate(f.Usage), "`", "")
}

func (s speaker) replaceHelpCommand(help *cobra.Command) {
	help.Use = "help [" + s.say(sayCommand) + "]"
	help.Short = s.say(sayHelpCommand)
	help.Long = ""
	help.Run = nil
	help.RunE = func(help *cobra.Command, args []string) error {
		subject, rest, err := help.Root().Find(args)
		if err != nil || len(rest) > 0 {
			return operandError{errors.New(s.unknownCommand(subject, rest[0]))}
		}
		return subject.Help()
	}
	s.addHelpFlag(help)
}

var loadingExamples = map[string]string{
	"bash":       "source <(%s)",
	"zsh":        "source <(%s)",
	"fish":       "%s | source",
	"powershell": "%s | Out-String | Invoke-Expression",
}

func (s speaker) replaceCompletionTexts(completion *cobra.Command) {
	completion.Short = s.say(sayCompletionCommand)
	completion.Long = ""
	// Cobra checks the arguments only of a command that runs, and would take a wrong shell for a call for help.
	completion.RunE = func(completion *cobra.Command, _ []string) error { return completion.Help() }
	s.addHelpFlag(completion)
	for _, shell := range completion.Commands() {
		shell.Short = s.say(sayCompletionShell, "{shell}", shell.Name())
		shell.Long = ""
		shell.Example = "  " + fmt.Sprintf(loadingExamples[shell.Name()], shell.CommandPath())
		if f := shell.Flags().Lookup("no-descriptions"); f != nil {
			f.Usage = s.say(sayNoDescriptions)
		}
		s.addHelpFlag(shell)
	}
}
