package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/cli"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/optimizer/message"
	"github.com/paramcat/paramcat/optimizer/params"
)

// completionCommand replaces cobra's, whose help is English.
func (a *app) completionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "completion bash|zsh|fish|powershell", Short: a.Text(message.AboutCompletion),
		ValidArgs: []string{"bash", "zsh", "fish", "powershell"}, Args: a.arguments(1, 1),
		RunE: cli.Run(cli.Failed, func(cmd *cobra.Command, args []string) error {
			switch root, out := cmd.Root(), cmd.OutOrStdout(); args[0] {
			case "bash":
				return root.GenBashCompletionV2(out, true)
			case "zsh":
				return root.GenZshCompletion(out)
			case "fish":
				return root.GenFishCompletion(out, true)
			default:
				return root.GenPowerShellCompletionWithDesc(out)
			}
		}),
	}
}

// completeParam offers the names, and after "name=" an enum's values.
func (a *app) completeParam(_ *cobra.Command, _ []string, typed string) (offers []cobra.Completion, directive cobra.ShellCompDirective) {
	hasName := strings.Contains(typed, "=")
	for _, info := range params.Describe(a.lang) {
		values := []string{""}
		if hasName {
			values = info.Values
		}
		for _, value := range values {
			if setting := info.Name + "=" + value; strings.HasPrefix(setting, typed) {
				offers = append(offers, cobra.CompletionWithDesc(setting, info.Help))
			}
		}
	}
	if !hasName {
		directive = cobra.ShellCompDirectiveNoSpace
	}
	return offers, directive | cobra.ShellCompDirectiveNoFileComp
}

func completeLanguages(*cobra.Command, []string, string) (offers []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, lang := range append(messages.ShippedLanguages(), "en") {
		offers = append(offers, cobra.CompletionWithDesc(string(lang), lang.Name()))
	}
	return offers, cobra.ShellCompDirectiveNoFileComp
}
