package messages

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/locales"
)

// A Domain is a family of files in package locales.
type Domain string

// The embedded domains.
const (
	ParserDomain  Domain = "paramcat"
	CommandDomain Domain = "command"
)

// shippedFiles has a function for each embedded file, which reads it only once.
var shippedFiles = sync.OnceValue(func() map[string]func() map[string]string {
	files := make(map[string]func() map[string]string)
	names, _ := fs.Glob(locales.Files, "*/*.po") // the pattern is valid
	for _, name := range names {
		files[name] = sync.OnceValue(func() map[string]string { return readShipped(name) })
	}
	return files
})

func readShipped(name string) map[string]string {
	texts := make(map[string]string)
	content, _ := locales.Files.ReadFile(name) // it was just listed
	file, err := po.Parse(name, string(content))
	if err != nil {
		return texts // a test reads every embedded file
	}
	for _, e := range file.Entries {
		if e.ID != "" && e.Live() && prose.CheckPlaceholders(e.ID, e.Forms[0]) == nil {
			texts[e.ID] = e.Forms[0]
		}
	}
	return texts
}

// Shipped returns a domain's live translations, by their English. The first of the languages that has a text wins.
func (d Domain) Shipped(langs ...locale.Tag) map[string]string {
	texts := make(map[string]string)
	for _, lang := range slices.Backward(langs) {
		if read := shippedFiles()[path.Join(string(lang), string(d)+".po")]; read != nil {
			maps.Copy(texts, read())
		}
	}
	return texts
}

// ShippedLanguages returns the languages that package locales has.
func ShippedLanguages() []locale.Tag {
	folders, _ := fs.ReadDir(locales.Files, ".") // the root of an embed.FS always exists
	return lists.Map(folders, func(folder fs.DirEntry) locale.Tag { return locale.Tag(folder.Name()) })
}
