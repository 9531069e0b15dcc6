package bridge

import (
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// A rewriter is given one of a program's texts and where it is used, and returns the text to use.
type rewriter func(english, place string) string

func rewriteTree(root *cobra.Command, rewrite rewriter) {
	isDone := make(map[*pflag.Flag]bool) // commands may share a flag
	walk(root, func(cmd *cobra.Command) {
		at := func(text *string, place string) {
			if strings.TrimSpace(*text) != "" {
				*text = rewrite(*text, cmd.CommandPath()+": "+place)
			}
		}
		at(&cmd.Short, "short description")
		at(&cmd.Long, "long description")
		at(&cmd.Example, "example")
		at(&cmd.Deprecated, "deprecation")
		if name, operands, found := strings.Cut(cmd.Use, " "); found {
			at(&operands, "usage")
			cmd.Use = name + " " + operands
		}
		for _, group := range cmd.Groups() {
			at(&group.Title, "group "+group.ID)
		}
		visitFlags(cmd, func(f *pflag.Flag) {
			if _, isGenerated := f.Value.(generatedValue); !isGenerated && !isDone[f] {
				isDone[f] = true
				at(&f.Usage, "flag --"+f.Name)
				at(&f.Deprecated, "deprecation of --"+f.Name)
			}
		})
	})
}

// usagePlace ends the place of a text that is made of words such as FILE.
const usagePlace = ": usage"

var capitals = regexp.MustCompile(`\b[A-Z][A-Z_]+\b`)

// ownText tries the words such as FILE one by one, if a usage has no translation as a whole.
func (s speaker) ownText(english, place string) string {
	text := s.Translate(english)
	if text == english && strings.HasSuffix(place, usagePlace) {
		return capitals.ReplaceAllStringFunc(english, s.Translate)
	}
	return text
}

func (s speaker) translateTree(root *cobra.Command) {
	isTranslated := s.knows(sayUsageHeading)
	walk(root, s.noteValueWords)
	rewriteTree(root, func(english, place string) string {
		text := s.ownText(english, place)
		isTranslated = isTranslated || text != english
		return text
	})
	addBuiltInCommands(root)
	addParamBlocks(root)
	if isTranslated {
		walk(root, s.watchHelp)
		walk(root, s.translateTemplates)
	}
}

// valueWordNote holds the word for a flag's value among its annotations, in English and then
// translated. The translation of the help may drop the backquotes, or keep the English word.
const valueWordNote = "paramcat_value_word"

func (s speaker) noteValueWords(cmd *cobra.Command) {
	visitFlags(cmd, func(f *pflag.Flag) {
		if word, _ := pflag.UnquoteUsage(f); word != "" && f.Annotations[valueWordNote] == nil {
			annotate(f, valueWordNote, word, s.ownText(word, usagePlace))
		}
	})
}

func annotate(f *pflag.Flag, key string, texts ...string) {
	if f.Annotations == nil {
		f.Annotations = make(map[string][]string)
	}
	f.Annotations[key] = texts
}
