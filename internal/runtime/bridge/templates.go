package bridge

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// A template is translated in place, so its layout stays the program's.

const closingAdvice = `Use "{{.CommandPath}} [command] --help" for more information about a command.`

// Cobra's template functions are global, so these know no language. A template gives them their words.
func init() {
	cobra.AddTemplateFunc("paramcatFlags", flagUsages)
	cobra.AddTemplateFunc("paramcatReplace", strings.ReplaceAll)
}

// A setting is one of a command's texts that those under it inherit.
type setting struct {
	name string
	get  func(*cobra.Command) string
	set  func(*cobra.Command, string)
}

var (
	usageTemplate = setting{"usage template", (*cobra.Command).UsageTemplate, (*cobra.Command).SetUsageTemplate}
	helpTemplate  = setting{"help template", (*cobra.Command).HelpTemplate, (*cobra.Command).SetHelpTemplate}
	errorPrefix   = setting{"error prefix", (*cobra.Command).ErrPrefix, (*cobra.Command).SetErrPrefix}
)

func (g setting) isOwn(cmd *cobra.Command) bool {
	return !cmd.HasParent() || g.get(cmd) != g.get(cmd.Parent())
}

func (g setting) change(cmd *cobra.Command, change func(string) string) {
	if !g.isOwn(cmd) {
		return
	}
	if changed := change(g.get(cmd)); changed != g.get(cmd) {
		g.set(cmd, changed)
	}
}

func (s speaker) anyText(english string) string {
	if p, isCobras := helpWords[english]; isCobras && s.knows(p) {
		return s.say(p)
	}
	return s.Translate(english)
}

func (s speaker) translateTemplates(cmd *cobra.Command) {
	usageTemplate.change(cmd, s.translateTemplate)
	helpTemplate.change(cmd, s.translateTemplate)
	errorPrefix.change(cmd, s.anyText)
	if cmd.Version != "" && s.knows(sayVersion) && cmd.VersionTemplate() == new(cobra.Command).VersionTemplate() {
		cmd.SetVersionTemplate(asTemplate(s.say(sayVersion, "{name}", cmd.DisplayName(), "{version}", cmd.Version)) + "\n")
	}
}

func (s speaker) translateTemplate(template string) string {
	if s.knows(sayCommand) {
		advice := s.say(saySeeHelp, "{command}", "{command} "+s.anyCommand())
		template = strings.ReplaceAll(template, closingAdvice, fmt.Sprintf(`{{paramcatReplace %q "{command}" .CommandPath}}`, advice))
	}
	words := func(piece string) string { return strings.ReplaceAll(s.anyText(piece), anyCommand, s.anyCommand()) }
	return templateRewriter{words: words, field: s.translateField}.rewrite(template)
}

func (s speaker) anyCommand() string { return "[" + s.inPlaceOf("command", sayCommand) + "]" }

// translateField replaces the methods of cobra and pflag that have English of their own.
func (s speaker) translateField(field string) string {
	if flags, found := strings.CutSuffix(field, ".FlagUsages"); found {
		if flags == "" {
			flags = "."
		}
		return fmt.Sprintf("(paramcatFlags %s %q)", flags, s.inPlaceOf("(default {default})", sayDefault))
	}
	if strings.HasSuffix(field, ".UseLine") {
		return fmt.Sprintf(`(paramcatReplace %s "[flags]" %q)`, field, s.inPlaceOf("[flags]", sayAnyOptions))
	}
	return field
}

// addParamBlocks lists the names for --param after the flags, in a tree that has some.
func addParamBlocks(root *cobra.Command) {
	const block = `{{with .Flag "param"}}{{range index .Annotations "` + paramBlockNote + `"}}{{.}}{{end}}{{end}}`
	const afterFlags = "{{if .HasHelpSubCommands}}"
	hasParams := false
	walk(root, func(cmd *cobra.Command) {
		visitFlags(cmd, func(f *pflag.Flag) {
			if params, isOurs := f.Value.(*paramsValue); isOurs {
				annotate(f, paramBlockNote, params.block())
				hasParams = true
			}
		})
	})
	if !hasParams {
		return
	}
	walk(root, func(cmd *cobra.Command) {
		usageTemplate.change(cmd, func(template string) string {
			switch {
			case strings.Contains(template, block):
				return template
			case strings.Contains(template, afterFlags):
				return strings.Replace(template, afterFlags, block+afterFlags, 1)
			default:
				return strings.TrimSuffix(template, "\n") + block + "\n"
			}
		})
	})
}

// addSection ends the root's help with some prose, unless an earlier run has.
func (s speaker) addSection(root *cobra.Command, heading, text string) {
	text = s.Translate(text) + "\n"
	if heading != "" {
		text = s.Translate(heading) + "\n" + text
	}
	section := "{{if not .HasParent}}" + asTemplate("\n"+text) + "{{end}}"
	if !strings.Contains(root.HelpTemplate(), section) {
		root.SetHelpTemplate(root.HelpTemplate() + section)
	}
}
