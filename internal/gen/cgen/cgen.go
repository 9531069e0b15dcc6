// Package cgen generates a C header and source file that parse and document a
// command line, and behave to the byte as the generated Go does.
//
// The fixed half is the C in internal/runtime/c. Generating replaces each of its
// #include "NAME.inc" lines by a template's text.
package cgen

import (
	_ "embed"
	"errors"
	"path"
	"regexp"
	"strings"
	"text/template"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/gen/shellgen"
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
	templates := template.Must(template.New("").Funcs(template.FuncMap{
		"join": strings.Join, "quote": quote, "joined": joined, "comment": comment, "wordings": gen.WordingsFor, "snake": prose.SnakeCase,
		"scripts":  shellgen.Scripts,
		"constant": func(words string) string { return strings.ToUpper(prose.SnakeCase(words)) },
	}).Parse(textfile.Clean(generatedHalf)))
	files := gen.Files{}
	for name, fixed := range runtime.Select(runtime.C, m.Features, u.fixedNamesUsed()) {
		var out strings.Builder
		out.WriteString("/* " + gen.Marker + " */\n\n")
		// Only the fixed text is renamed, so that help which says "params" is safe.
		for line := range strings.Lines(withPrefix(fixed, prefix)) {
			if part, isIncluded := strings.CutSuffix(strings.TrimPrefix(line, `#include "`), ".inc\"\n"); isIncluded {
				err = errors.Join(err, templates.ExecuteTemplate(&out, part, u))
			} else if line != "\n" || !strings.HasSuffix(out.String(), "\n\n") {
				out.WriteString(line)
			}
		}
		files[prefix+path.Ext(name)] = strings.TrimRight(out.String(), "\n") + "\n"
	}
	return files, err
}

// fixedNamesUsed returns what the generated half refers to. It is not read from that
// half, where a member with the name of a function would keep the function for nothing.
func (u *unit) fixedNamesUsed() map[string]bool {
	used := make(map[string]bool)
	for _, f := range u.Fields {
		used[prose.SnakeCase(f.KindName())] = true
	}
	for _, f := range u.Functions {
		used[f.Writer()] = true
	}
	return used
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
