// Package gogen generates a Go package that parses and documents parameters.
package gogen

import (
	_ "embed"
	"errors"
	"fmt"
	goparser "go/parser"
	"go/token"
	"strings"
	"text/template"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/tables"
)

//go:embed params.go.tmpl
var apiTemplate string

// Generate returns the files of the package, as gofmt would lay them out. The
// catalog must pass [gen.RequireKnown].
func Generate(m *tables.Model, pkg string) (gen.Files, error) {
	fields, err := resolveNames(m)
	if err != nil {
		return nil, err
	}
	head := "// " + gen.Marker + "\n\n"
	clause := head + "package " + pkg + "\n\n"
	data := make(chan string, 1) // this takes as long as the other two
	go func() { data <- tablesFile(clause, &m.Table) }()
	api, apiErr := apiFile(head, pkg, fields)
	runtime, runtimeErr := runtimeFile(clause)
	return gen.Files{"params.gen.go": api, "tables.gen.go": <-data, "runtime.gen.go": runtime}, errors.Join(apiErr, runtimeErr)
}

func apiFile(head, pkg string, fields []field) (string, error) {
	t, err := template.New("").Parse(apiTemplate)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	out.WriteString(head)
	if err := t.Execute(&out, struct {
		Package string
		Fields  []field
	}{pkg, fields}); err != nil {
		return "", err
	}
	if _, err := goparser.ParseFile(token.NewFileSet(), "params.gen.go", out.String(), goparser.SkipObjectResolution); err != nil {
		return "", fmt.Errorf("a bug in paramcat: the generated code does not parse: %w", err)
	}
	return out.String(), nil
}
