package bridge

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
)

// A template is translated in place, so its layout stays the program's.

const closingAdvice = `Use "{{.CommandPath}} [command] --help" for more information about a command.`

var (
	// An action, or else a piece of a line.
	templatePiece = regexp.MustCompile(`(?s)\{\{.*?\}\}|[^\s{](?:[^\n{]*[^\s{])?`)
	flagUsages    = regexp.MustCompile(`(\$?\w*\.\w*Flags)\.FlagUsages\b`)
)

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
	if changed := change(g.get(cmd)); g.isOwn(cmd) && changed != g.get(cmd) {
		g.set(cmd, changed)
	}
}

// rewriteWords passes each piece of a template that has words through a function.
func rewriteWords(template string, rewrite func(string) string) string {
	return templatePiece.ReplaceAllStringFunc(template, func(piece string) string {
		if strings.HasPrefix(piece, "{{") || !strings.ContainsFunc(piece, unicode.IsLetter) {
			return piece
		}
		if text := rewrite(piece); text != piece {
			return asTemplate(text)
		}
		return piece
	})
}

func (s speaker) anyText(english string) string {
	if text := s.ofCobra(english); text != english {
		return text
	}
	return s.Translate(english)
}

func (s speaker) translateTemplates(cmd *cobra.Command) {
	cobra.AddTemplateFunc("paramcatFlags", s.flagUsages)
	cobra.AddTemplateFunc("paramcatUseLine", s.useLine)
	cobra.AddTemplateFunc("paramcatAdvice", s.closingAdvice)
	for _, g := range []setting{usageTemplate, helpTemplate} {
		if g.isOwn(cmd) {
			g.change(cmd, s.translateTemplate)
		}
	}
	errorPrefix.change(cmd, s.anyText)
	if cmd.Version != "" && s.knows(sayVersion) && cmd.VersionTemplate() == new(cobra.Command).VersionTemplate() {
		cmd.SetVersionTemplate(asTemplate(s.say(sayVersion, "{name}", cmd.DisplayName(), "{version}", cmd.Version)) + "\n")
	}
}

func (s speaker) translateTemplate(template string) string {
	template = flagUsages.ReplaceAllString(template, "(paramcatFlags $1)")
	if s.knows(sayCommand) {
		template = strings.NewReplacer(
			closingAdvice, "{{paramcatAdvice .}}", "{{.UseLine}}", "{{paramcatUseLine .}}", "[command]", asTemplate("["+s.say(sayCommand)+"]"),
		).Replace(template)
	}
	return rewriteWords(template, s.anyText)
}

func (s speaker) useLine(cmd *cobra.Command) string {
	return strings.Replace(cmd.UseLine(), "[flags]", s.say(sayAnyOptions), 1)
}

func (s speaker) closingAdvice(cmd *cobra.Command) string {
	return s.say(saySeeHelp, "{command}", cmd.CommandPath()+" ["+s.say(sayCommand)+"]")
}

// addParamBlocks lists the names for --param after the flags, in a tree that has some.
func (s speaker) addParamBlocks(root *cobra.Command) {
	const block = "{{paramcatParams .}}"
	const afterFlags = "{{if .HasHelpSubCommands}}"
	hasParams := false
	walk(root, func(cmd *cobra.Command) { hasParams = hasParams || paramsOf(cmd) != nil })
	if !hasParams {
		return
	}
	cobra.AddTemplateFunc("paramcatParams", s.paramBlock)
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
