// Package cgen generates a C header and source file that parse and document a
// command line, and behave to the byte as the generated Go does.
//
// The fixed half is the C in internal/runtime/c. Generating replaces each of its
// #include "..." lines by what is needed of the file, or for an .inc by a template's text.
package cgen

import (
	_ "embed"
	"regexp"
	"strings"
	"text/template"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime"
	"github.com/paramcat/paramcat/internal/textfile"
)

//go:embed generated.tmpl
var generatedHalf string

// Generate returns PREFIX.h and PREFIX.c. Every public name starts with the
// prefix, which must pass [CheckPrefix]. The catalog must pass [gen.RequireKnown].
func Generate(m *gen.Model, prefix string) (gen.Files, error) {
	u, err := resolve(m, prefix)
	if err != nil {
		return nil, err
	}
	templates, err := template.New("").Funcs(template.FuncMap{
		"join": strings.Join, "quote": quote, "nullable": nullable, "comment": comment, "wordings": gen.WordingsFor, "snake": prose.SnakeCase,
		"constant": func(words string) string { return strings.ToUpper(prose.SnakeCase(words)) },
	}).Parse(textfile.Clean(generatedHalf))
	if err != nil {
		return nil, err
	}
	sources := make(map[string]string)
	for _, f := range runtime.Files("c", m.Features) {
		sources[f.Name] = f.Text
	}
	files := gen.Files{}
	for _, extension := range []string{".h", ".c"} {
		a := assembler{unit: u, templates: templates, sources: sources}
		a.out.WriteString("/* " + gen.Marker + " */\n\n")
		if err := a.write("params" + extension); err != nil {
			return nil, err
		}
		files[prefix+extension] = strings.TrimRight(a.out.String(), "\n") + "\n"
	}
	return files, nil
}

type assembler struct {
	*unit
	templates *template.Template
	sources   map[string]string // by name; a file that is not needed is absent
	out       strings.Builder
}

// write renames only the fixed text, so that help which says "params" is safe.
func (a *assembler) write(name string) error {
	if strings.HasSuffix(name, ".inc") {
		return a.templates.ExecuteTemplate(&a.out, name, a.unit)
	}
	for line := range strings.Lines(withPrefix(a.sources[name], a.Prefix)) {
		included, isInclude := strings.CutPrefix(line, `#include "`)
		if !isInclude || strings.HasSuffix(included, ".h\"\n") {
			a.writeLine(line)
			continue
		}
		a.endParagraph()
		if err := a.write(strings.TrimSuffix(included, "\"\n")); err != nil {
			return err
		}
	}
	return nil
}

func (a *assembler) endParagraph() { a.writeLine("\n") }

// writeLine never writes two blank lines in a row.
func (a *assembler) writeLine(line string) {
	if line != "\n" || !strings.HasSuffix(a.out.String(), "\n\n") {
		a.out.WriteString(line)
	}
}

var prefixed = regexp.MustCompile(`\b(params|PARAMS)(\b|_)`)

func withPrefix(text, prefix string) string {
	if prefix == "params" {
		return text
	}
	return prefixed.ReplaceAllStringFunc(text, func(word string) string {
		if rest, lower := strings.CutPrefix(word, "params"); lower {
			return prefix + rest
		}
		return strings.ToUpper(prefix) + strings.TrimPrefix(word, "PARAMS")
	})
}
