package main

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

const configFlag = "config"

// standardStream stands for standard input or output, in place of a file.
const standardStream = "-"

const standardInputName = "<stdin>"

type checkedFlag struct {
	placeholder, initial string
	set                  func(string) error
}

func (f checkedFlag) String() string        { return f.initial }
func (f checkedFlag) Type() string          { return f.placeholder }
func (f checkedFlag) Set(text string) error { return f.set(text) }

func complete(cmd *cobra.Command, flag string, offer cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, offer); err != nil {
		panic(err) // the flag's name is misspelt
	}
}

func words[T ~string](choices []T) []string {
	return lists.Map(choices, func(choice T) string { return string(choice) })
}

func (a *app) checkChoice(word string, choices []string) error {
	if !slices.Contains(choices, word) {
		return a.complain(notAChoice, "choices", strings.Join(choices, ", "))
	}
	return nil
}

type format string

const (
	textFormat     format = "text"
	jsonFormat     format = "json"
	githubFormat   format = "github"
	markdownFormat format = "markdown"
	schemaFormat   format = "jsonschema"
	iraceFormat    format = "irace"
	spaceFormat    format = "configspace"
)

// addFormat takes the first choice for the default.
func (a *app) addFormat(cmd *cobra.Command, usage string, choices ...format) *format {
	f := new(choices[0])
	cmd.Flags().Var(checkedFlag{strings.Join(words(choices), "|"), string(*f), func(word string) error {
		*f = format(word)
		return a.checkChoice(word, words(choices))
	}}, "format", usage)
	complete(cmd, "format", cobra.FixedCompletions(words(choices), cobra.ShellCompDirectiveNoFileComp))
	return f
}

func (a *app) parseLanguage(name string) (locale.Tag, error) {
	tag, err := locale.Parse(strings.TrimSpace(name))
	if err != nil {
		return "", a.complain(notALanguage)
	}
	return tag, nil
}

func (a *app) addLanguage(cmd *cobra.Command, usage string) *locale.Tag {
	lang := new(locale.Tag)
	cmd.Flags().Var(checkedFlag{placeholder: "LANG", set: func(name string) (err error) {
		*lang, err = a.parseLanguage(name)
		return err
	}}, "lang", usage)
	complete(cmd, "lang", completeLanguages)
	return lang
}

// addLanguages adds a flag for several, with commas between them or repeated.
func (a *app) addLanguages(cmd *cobra.Command, name, usage string) *[]locale.Tag {
	langs := new([]locale.Tag)
	cmd.Flags().Var(checkedFlag{placeholder: "LANG,...", set: func(list string) error {
		for name := range strings.SplitSeq(list, ",") {
			tag, err := a.parseLanguage(name)
			if err != nil {
				return err
			}
			*langs = append(*langs, tag)
		}
		return nil
	}}, name, usage)
	return langs
}

func completeLanguages(cmd *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	p, err := project.Open(cmd.Context(), inputs(cmd))
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	describe := func(d *project.Document) string { return cobra.CompletionWithDesc(string(d.Lang), d.Lang.Name()) }
	return lists.Map(p.Languages, describe), cobra.ShellCompDirectiveNoFileComp
}

// A readerFlag is a user's languages in order of preference, as in "es_MX:de".
type readerFlag struct{ list string }

func (a *app) addReader(cmd *cobra.Command, usage string) *readerFlag {
	f := new(readerFlag)
	cmd.Flags().Var(checkedFlag{placeholder: "LANG", set: func(list string) error {
		f.list = list
		for _, name := range parser.ParseLanguage(list).Names() {
			if _, err := a.parseLanguage(name); err != nil {
				return err
			}
		}
		return nil
	}}, "lang", usage)
	complete(cmd, "lang", completeLanguages)
	return f
}

// orEnvironment returns the flag's languages, or else the environment's.
func (f *readerFlag) orEnvironment() parser.Language {
	if f.list == "" {
		return parser.LanguageFromEnv(os.Getenv)
	}
	return parser.ParseLanguage(f.list)
}

// warnIfUnserved explains why a language that was asked for shows as English.
func (f *readerFlag) warnIfUnserved(cmd *cobra.Command, p *project.Project) {
	names := parser.ParseLanguage(f.list).Names()
	if len(p.Languages) > 0 || len(names) == 0 || slices.Contains(names, "en") {
		return
	}
	warn(cmd, append(p.Strays, diag.Warningf(diag.Position{}, "", "there is no .po file for %s, so the help is in English", f.list).
		WithHint("add one with 'paramcat update --add LANG', or with 'paramcat import'"))...)
}
