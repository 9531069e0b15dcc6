package main

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/lint"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/runtime/bridge"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/internal/translate"
)

func parserTexts() []translate.Text {
	var texts []translate.Text
	for _, m := range messages.All() {
		texts = append(texts, translate.ParserText(m))
	}
	return texts
}

// commandTexts returns paramcat's own, but for its examples, which are commands.
func commandTexts(t *testing.T) []translate.Text {
	t.Helper()
	var source strings.Builder
	testenv.Must(t, bridge.WriteTexts(&source, new(app).newRoot()))
	c, err := catalog.ParseJSON("texts.json", source.String())
	testenv.Must(t, err)
	for _, complaint := range complaints {
		c.Messages = append(c.Messages, catalog.Message{Text: string(complaint), Advice: "why a flag refuses its value"})
	}
	var texts []translate.Text
	for _, m := range c.Messages {
		if english := paragraphs(m.Text); !strings.HasSuffix(m.Advice, ": example") {
			texts = append(texts, translate.Text{Name: nameFor(english), Role: translate.Message, Key: po.In("", english), Note: "in paramcat's help", Advice: m.Advice})
		}
	}
	return texts
}

// nameFor lets a translation follow a rewording that keeps the first words.
func nameFor(english string) string {
	words := strings.FieldsFunc(english, func(c rune) bool { return !unicode.IsLetter(c) })
	return strings.Join(words[:min(len(words), 6)], "-")
}

func TestShippedTranslationsAreCurrent(t *testing.T) {
	root := filepath.Join(testenv.Root(), "locales")
	for domain, texts := range map[messages.Domain][]translate.Text{messages.ParserDomain: parserTexts(), messages.CommandDomain: commandTexts(t)} {
		template := translate.NewTemplate(texts, nil)
		paths := map[locale.Tag]string{"": filepath.Join(root, string(domain)+".pot")}
		started, err := filepath.Glob(filepath.Join(root, "*", string(domain)+".po"))
		testenv.Must(t, err)
		for _, path := range started {
			paths[locale.Tag(filepath.Base(filepath.Dir(path)))] = path
		}
		for lang, path := range paths {
			stored, err := commit.Take(path)
			testenv.Must(t, err)
			f, err := po.Parse(path, stored.Content)
			testenv.Must(t, err)
			_, err = template.Read(f).Update()
			testenv.Must(t, err)
			template.For(lang).Read(f).CompleteHeader(program)
			testenv.Golden(t, path, f.Content())
		}
	}
}

func TestEveryShippedLanguageHasEveryText(t *testing.T) {
	if got := messages.ShippedLanguages(); len(got) < 30 {
		t.Fatalf("only %v ship", got)
	}
	for domain, texts := range map[messages.Domain][]translate.Text{messages.ParserDomain: parserTexts(), messages.CommandDomain: commandTexts(t)} {
		for _, lang := range messages.ShippedLanguages() {
			shipped := domain.Shipped(lang)
			for _, text := range texts {
				if domain == messages.CommandDomain && len(shipped) == 0 { // it has fewer languages
					break
				}
				if shipped[text.Key.ID] == "" {
					t.Errorf("%s/%s.po has no usable translation of %q", lang, domain, text.Key.ID)
				}
			}
		}
	}
}

func TestShippedMessagesPassAStrictCheck(t *testing.T) {
	linter := lint.New(new(catalog.Catalog), nil)
	template := translate.NewTemplate(parserTexts(), nil)
	for _, lang := range messages.ShippedLanguages() {
		f, err := po.ReadText(filepath.Join(testenv.Root(), "locales", string(lang), string(messages.ParserDomain)+".po"))
		testenv.Must(t, err)
		for _, finding := range linter.Translations(lang, template.For(lang).Read(f)) {
			t.Error(finding.Error())
		}
	}
}

func TestTheOptimizersTranslationsAreCreditedToAModel(t *testing.T) {
	p, err := project.Open(t.Context(), project.Inputs{Config: filepath.Join(testenv.Root(), "paramcat.toml")})
	testenv.Must(t, err)
	for _, d := range p.Languages {
		for _, e := range d.Sheet.Entries() {
			if !strings.Contains(e.Credit(), "model-translated") {
				t.Errorf("%s: %s has the credit %q", d.Path, e.Name(), e.Credit())
			}
		}
	}
}

func TestAShippedLanguageHasOneApostrophe(t *testing.T) {
	for _, lang := range messages.ShippedLanguages() {
		all := strings.Join(slices.Collect(maps.Values(messages.ParserDomain.Shipped(lang))), " ")
		if regexp.MustCompile(`\pL’\pL`).MatchString(all) && regexp.MustCompile(`\pL'\pL`).MatchString(all) {
			t.Errorf("%s has both apostrophes", lang)
		}
	}
}
