// Messages brings the templates and .po files of the two gettext domains that
// are defined in Go up to date, by the same rules as 'paramcat update'. It is
// run by go generate, in the folder locales.
package main

import (
	"cmp"
	"errors"
	"log"
	"path/filepath"

	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/translate"
	"github.com/paramcat/paramcat/optimizer/message"
)

func main() {
	log.SetFlags(0)
	if err := errors.Join(
		update(messages.ParserDomain, translate.MessageTemplate(messages.Context, messages.All())),
		update(messages.OptimizerDomain, translate.MessageTemplate("", message.Domain)),
	); err != nil {
		log.Fatal(err)
	}
}

func update(domain messages.Domain, template *translate.Template) error {
	documents := []*project.Document{{Path: string(domain) + ".pot"}}
	started, err := filepath.Glob(filepath.Join("*", "*.po"))
	if err != nil {
		return err
	}
	for _, path := range started {
		if lang := locale.Tag(filepath.Dir(path)); lang != documents[len(documents)-1].Lang {
			documents = append(documents, &project.Document{Lang: lang, Path: filepath.Join(string(lang), string(domain)+".po")})
		}
	}
	for _, d := range documents {
		if err := cmp.Or(d.Read(), d.Update(template, string(domain))); err != nil {
			return err
		}
	}
	return commit.Apply(project.Changes(documents))
}
