// Package gogen generates a Go package that parses and documents a command
// line, and the package that bridges it to cobra.
package gogen

import (
	"embed"
	"fmt"
	"go/format"
	"strconv"
	"strings"
	"text/template"

	"golang.org/x/sync/errgroup"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/textfile"
)

//go:embed *.tmpl
var templates embed.FS

// Generate returns the files of the package. The catalog must pass [gen.RequireKnown].
func Generate(m *gen.Model, name string) (gen.Files, error) {
	p, err := resolve(m, name)
	if err != nil {
		return nil, err
	}
	var api, tables, texts string
	var files gen.Files
	var group errgroup.Group
	group.Go(func() (err error) {
		tables, err = render("tables.go.tmpl", p)
		return err
	})
	group.Go(func() (err error) {
		api, err = render("params.go.tmpl", p)
		return err
	})
	group.Go(func() (err error) {
		texts, err = execute("texts.go.tmpl", p) // it has only strings, and nothing to lay out
		return err
	})
	group.Go(func() (err error) {
		files, err = bundle(name, "runtime.gen.go", parser.Source, layoutHelper, numeralHelper, suggestHelper)
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	files["params.gen.go"] = api
	files["tables.gen.go"] = tables
	files["texts.gen.go"] = texts
	return files, nil
}

// render prints the code simply, and lets go/format lay it out.
func render[T any](name string, data T) (string, error) {
	code, err := execute(name, data)
	if err != nil {
		return "", err
	}
	formatted, err := format.Source([]byte(code))
	if err != nil {
		return "", fmt.Errorf("a bug in paramcat: the generated code does not parse: %w", err)
	}
	return string(formatted), nil
}

func execute[T any](name string, data T) (string, error) {
	functions := template.FuncMap{
		"quote": strconv.Quote, "raw": rawString, "option": optionLiteral, "spelling": spellingLiteral, "rule": ruleLiteral,
		"indexes": numberLines[int], "slots": numberLines[int32], "texts": numberLines[parser.TextID],
	}
	source, err := templates.ReadFile(name)
	if err != nil {
		return "", err
	}
	t, err := template.New(name).Funcs(functions).Parse(textfile.Clean(string(source)))
	if err != nil {
		return "", err
	}
	var out strings.Builder
	out.WriteString(head)
	err = t.Execute(&out, data)
	return out.String(), err
}

const head = "// " + gen.Marker + "\n\n"
