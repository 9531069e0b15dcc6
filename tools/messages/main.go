// Messages brings the templates and .po files of the two gettext domains that
// are defined in Go up to date, by the same rules as 'paramcat update'. It is
// run by go generate, in the folder locales.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/translate"
	"github.com/paramcat/paramcat/optimizer/message"
)

func main() {
	log.SetFlags(0)
	if err := errors.Join(
		update(messages.ParserDomain, template(messages.Context, messages.All())),
		update(messages.OptimizerDomain, template("", message.Domain)),
	); err != nil {
		log.Fatal(err)
	}
}

func template(context string, all []messages.Message) *translate.Template {
	var texts []translate.Text
	for _, m := range all {
		texts = append(texts, translate.MessageText(context, m))
	}
	return translate.NewTemplate(texts, nil)
}

func update(domain messages.Domain, template *translate.Template) error {
	paths, err := filepath.Glob(filepath.Join("*", string(domain)+".po"))
	if err != nil {
		return err
	}
	for _, path := range append(paths, string(domain)+".pot") {
		f, err := po.Read(path)
		if err != nil {
			return err
		}
		if _, err := template.Update(f); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(f.Content()), 0o666); err != nil {
			return err
		}
	}
	return nil
}
