package main

import (
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/parser"
)

const configFlag = "config"

// standardStream stands for standard input or output, in place of a file.
const standardStream = "-"

// A format is a value of --format.
type format string

const (
	textFormat     format = "text"
	jsonFormat     format = "json"
	markdownFormat format = "markdown"
	schemaFormat   format = "jsonschema"
)

// tagFlag is one language of a project.
type tagFlag locale.Tag

func (f *tagFlag) String() string { return string(*f) }
func (f *tagFlag) Type() string   { return "LANG" }

func (f *tagFlag) Set(name string) error {
	tag, err := locale.Parse(name)
	*f = tagFlag(tag)
	return err
}

// tagsFlag is languages, separated by commas or in repeated flags.
type tagsFlag []locale.Tag

func (f *tagsFlag) String() string { return "" }
func (f *tagsFlag) Type() string   { return "LANG,..." }

func (f *tagsFlag) Set(list string) error {
	for name := range strings.SplitSeq(list, ",") {
		tag, err := locale.Parse(strings.TrimSpace(name))
		if err != nil {
			return err
		}
		*f = append(*f, tag)
	}
	return nil
}

// readerFlag is a user's languages in order of preference, as in "es_MX:de".
type readerFlag struct{ list string }

func (f *readerFlag) String() string { return f.list }
func (f *readerFlag) Type() string   { return "LANG" }

func (f *readerFlag) Set(list string) error {
	for _, name := range parser.ParseLanguage(list).Names() {
		if _, err := locale.Parse(name); err != nil {
			return err
		}
	}
	entries := strings.Split(list, ":")
	for i, entry := range entries {
		if tag, err := locale.Parse(entry); err == nil {
			entries[i] = string(tag)
		}
	}
	f.list = strings.Join(entries, ":")
	return nil
}

// orEnvironment returns the flag's languages, or else the environment's.
func (f *readerFlag) orEnvironment() parser.Language {
	if f.list == "" {
		return parser.LanguageFromEnv(os.Getenv)
	}
	return parser.ParseLanguage(f.list)
}

// definesFlag is macros for the preprocessor.
type definesFlag map[string]string

func addDefines(cmd *cobra.Command) definesFlag {
	defines := definesFlag{}
	cmd.Flags().Var(defines, "define", "set a macro for the sources; may be repeated")
	return defines
}

func (f definesFlag) String() string { return "" }
func (f definesFlag) Type() string   { return "NAME[=VALUE]" }

func (f definesFlag) Set(definition string) error {
	name, body, hasBody := strings.Cut(definition, "=")
	if name == "" || !catalog.ValidSymbol(name) {
		return errors.New("a macro's name must be a C identifier")
	}
	if !hasBody {
		body = "1"
	}
	f[name] = body
	return nil
}
