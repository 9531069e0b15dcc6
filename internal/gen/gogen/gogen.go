// Package gogen generates a Go package that parses and documents a command
// line, and the package that bridges it to cobra.
//
// Nothing in the output depends on an option's position, and no list is laid out
// in columns. So one more option adds a few lines, and changes none.
package gogen

import (
	"embed"
	"errors"
	"fmt"
	"go/format"
	"go/scanner"
	"go/token"
	"strconv"
	"strings"
	"sync"
	"text/template"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/gen/shellgen"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/parallel"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime"
	"github.com/paramcat/paramcat/internal/textfile"
)

//go:embed *.tmpl
var templateFiles embed.FS

const head = "// " + gen.Marker + "\n\n"

// Generate returns the files of the package. The catalog must pass [gen.RequireKnown].
func Generate(m *gen.Model, name string) (gen.Files, error) {
	p, err := resolve(m, name)
	if err != nil {
		return nil, err
	}
	parts := []string{"texts", "tables", "params"}
	contents, err := parallel.Try(parts, func(part string) (string, error) { return execute(part+".go.tmpl", p) })
	if err != nil {
		return nil, err
	}
	files := fixedHalf(runtime.Parser, name, m.Features, contents...)
	for i, part := range parts {
		files[part+".gen.go"] = contents[i]
	}
	return files, nil
}

// fixedHalf returns what some generated code needs of a package under internal/runtime.
func fixedHalf(pieces []runtime.Piece, name string, features feature.Set, generated ...string) gen.Files {
	files := gen.Files{}
	for file, text := range runtime.Select(pieces, features, identifiersIn(generated)) {
		files[file] = head + strings.Replace(text, "package runtime\n", "package "+name+"\n", 1)
	}
	return files
}

func identifiersIn(sources []string) map[string]bool {
	names := make(map[string]bool)
	for _, source := range sources {
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
		for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
			if kind == token.IDENT {
				names[text] = true
			}
		}
	}
	return names
}

// OwnConstants returns the constants that paramcat's own copies of the parser and
// the bridge need, by their paths from internal/runtime.
func OwnConstants() (gen.Files, error) {
	wordings, errParser := execute("own-wordings", gen.WordingsFor(feature.All()))
	phrases, errBridge := execute("own-phrases", messages.OfBridge())
	return gen.Files{"parser/wordings.gen.go": wordings, "bridge/phrases.gen.go": phrases}, errors.Join(errParser, errBridge)
}

// The templates print code just as gofmt would, which is much faster than running it.
var templates = sync.OnceValue(func() *template.Template {
	t := template.New("").Funcs(template.FuncMap{
		"quote": strconv.Quote, "camel": prose.CamelCase, "wordings": gen.WordingsFor, "docComment": docComment, "pluralFunction": pluralFunction,
		"scripts": shellgen.Scripts, "translations": translationsField,
	})
	return template.Must(t.ParseFS(templateFiles, "*.tmpl"))
})

func execute[T any](name string, data T) (string, error) {
	var out strings.Builder
	out.WriteString(head)
	err := templates().ExecuteTemplate(&out, name, data)
	return textfile.Clean(out.String()), err // a template may have been saved with CRLF
}

// docComment asks gofmt, which has its own ideas of the quotes and lists in a doc comment.
func docComment(text string) (string, error) {
	const declaration = "func f()\n"
	const start = "package p\n\n"
	formatted, err := format.Source([]byte(start + "// " + strings.Join(gen.CommentLines(text), "\n// ") + "\n" + declaration))
	if err != nil {
		return "", fmt.Errorf("a bug in paramcat: a generated comment does not parse: %w", err)
	}
	return string(formatted[len(start) : len(formatted)-len("\n"+declaration)]), nil
}
