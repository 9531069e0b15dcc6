// Package cgen generates a C header and source file that parse and document a
// command line, and behave to the byte as the generated Go does.
//
// The fixed half is the C in the folder runtime. Generating replaces each of
// its #include "..." lines by the file, or for an .inc by a template's text.
package cgen

import (
	_ "embed"
	"regexp"
	"strings"
	"text/template"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/runtime"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/textfile"
)

var (
	//go:embed generated.tmpl
	generatedHalf string
)

// Generate returns PREFIX.h and PREFIX.c. Every public name starts with the
// prefix, which must pass [CheckPrefix]. The catalog must pass [gen.RequireKnown].
func Generate(m *gen.Model, prefix string) (gen.Files, error) {
	u, err := resolve(m, prefix)
	if err != nil {
		return nil, err
	}
	templates, err := template.New("").Funcs(template.FuncMap{
		"join": strings.Join, "quote": quote, "nullable": nullable, "comment": comment, "lines": textLines,
		"option": optionRow, "spelling": spellingRow, "assignment": assignmentRow,
		"indexes": numberLines[int], "slots": numberLines[int32], "texts": numberLines[parser.TextID],
	}).Parse(textfile.Clean(generatedHalf))
	if err != nil {
		return nil, err
	}
	files := gen.Files{}
	for _, extension := range []string{".h", ".c"} {
		a := assembler{unit: u, templates: templates}
		a.out.WriteString("/* " + gen.Marker + " */\n\n")
		if err := a.write("params" + extension); err != nil {
			return nil, err
		}
		files[prefix+extension] = a.out.String()
	}
	return files, nil
}

type assembler struct {
	*unit
	templates *template.Template
	out       strings.Builder
}

// write renames only the fixed text, so that help which says "params" is safe.
func (a *assembler) write(name string) error {
	if strings.HasSuffix(name, ".inc") {
		return a.templates.ExecuteTemplate(&a.out, name, a.unit)
	}
	content, err := runtime.C.ReadFile("c/" + name)
	if err != nil {
		return err
	}
	for line := range strings.Lines(textfile.Clean(string(content))) {
		included, isInclude := strings.CutPrefix(line, `#include "`)
		if !isInclude || strings.HasPrefix(included, "params.h") {
			a.out.WriteString(withPrefix(line, a.Prefix))
			continue
		}
		if err := a.write(strings.TrimSuffix(included, "\"\n")); err != nil {
			return err
		}
	}
	return nil
}

var prefixed = regexp.MustCompile(`\b(params|PARAMS)(\b|_)`)

func withPrefix(text, prefix string) string {
	return prefixed.ReplaceAllStringFunc(text, func(word string) string {
		if rest, lower := strings.CutPrefix(word, "params"); lower {
			return prefix + rest
		}
		return strings.ToUpper(prefix) + strings.TrimPrefix(word, "PARAMS")
	})
}
