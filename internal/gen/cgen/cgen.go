// Package cgen generates a C header and source file that parse and document
// parameters, and behave to the byte as the generated Go does.
//
// The fixed half is the C in the folder runtime. Generating replaces each of
// its #include "..." lines by the file, or by generated text for an .inc.
package cgen

import (
	"embed"
	"regexp"
	"strings"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/tables"
	"github.com/paramcat/paramcat/internal/textfile"
)

//go:embed runtime
var runtime embed.FS

// Generate returns PREFIX.h and PREFIX.c. Every public name starts with the
// prefix. The catalog must pass [gen.RequireKnown].
func Generate(m *tables.Model, prefix string) (gen.Files, error) {
	n, err := resolveNames(m.Catalog, prefix)
	if err != nil {
		return nil, err
	}
	a := assembler{
		names:     n,
		generated: map[string]string{"fields.inc": fields(m, n), "tables.inc": tableData(&m.Table, n)},
		prefixed:  regexp.MustCompile(`\b(params|PARAMS)(\b|_)`),
	}
	files := gen.Files{}
	for _, extension := range []string{".h", ".c"} {
		var out strings.Builder
		out.WriteString("/* " + gen.Marker + " */\n\n")
		if err := a.write(&out, "params"+extension); err != nil {
			return nil, err
		}
		files[prefix+extension] = out.String()
	}
	return files, nil
}

type assembler struct {
	*names
	generated map[string]string
	prefixed  *regexp.Regexp
}

// write renames only the fixed text, so that help which says "params" is safe.
func (a assembler) write(out *strings.Builder, name string) error {
	if text, found := a.generated[name]; found {
		out.WriteString(text)
		return nil
	}
	content, err := runtime.ReadFile("runtime/" + name)
	if err != nil {
		return err
	}
	for line := range strings.Lines(textfile.Clean(string(content))) {
		included, isInclude := strings.CutPrefix(line, `#include "`)
		if included = strings.TrimSuffix(included, "\"\n"); !isInclude || included == "params.h" {
			out.WriteString(a.prefixed.ReplaceAllStringFunc(line, a.rename))
		} else if err := a.write(out, included); err != nil {
			return err
		}
	}
	return nil
}

func (a assembler) rename(word string) string {
	if rest, lower := strings.CutPrefix(word, "params"); lower {
		return a.prefix + rest
	}
	return a.macroPrefix + strings.TrimPrefix(word, "PARAMS")
}
