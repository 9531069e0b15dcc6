// Package shellgen generates completion scripts for bash, zsh, fish and PowerShell.
//
// Each script holds the same table of offers, and a walk over the words that have
// been typed. None of them runs the program.
package shellgen

import (
	"embed"
	"strings"
	"text/template"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/textfile"
)

//go:embed *.tmpl
var templateFiles embed.FS

// A shell is how one of them names a script, and quotes a string.
type shell struct {
	name, before, after string
	escaper             *strings.Replacer // for the inside of single quotes
}

var shells = []shell{
	{"bash", "", ".bash", strings.NewReplacer(`'`, `'\''`)},
	{"zsh", "_", "", strings.NewReplacer(`'`, `'\''`)},
	{"fish", "", ".fish", strings.NewReplacer(`'`, `\'`, `\`, `\\`)},
	{"powershell", "", ".ps1", strings.NewReplacer(`'`, `''`, "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛")},
}

// A script is what a template is given.
type script struct {
	Marker, Program string
	Function        string // starts the names of its functions
	*table
}

// Generate returns a script for each shell. The catalog must have a program.
func Generate(m *gen.Model) (gen.Files, error) {
	s := script{gen.Marker, m.Catalog.Program.Name, "_" + prose.SnakeCase(m.Catalog.Program.Name), tableOf(m)}
	files := gen.Files{}
	for _, sh := range shells {
		text, err := sh.write(s)
		if err != nil {
			return nil, err
		}
		files[sh.before+s.Program+sh.after] = text
	}
	return files, nil
}

func (sh shell) write(s script) (string, error) {
	source, _ := templateFiles.ReadFile(sh.name + ".tmpl") // every shell has one
	quote := func(text string) string { return "'" + sh.escaper.Replace(text) + "'" }
	t, err := template.New(sh.name).Funcs(template.FuncMap{"quote": quote}).Parse(textfile.Clean(string(source)))
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = t.Execute(&out, s)
	return out.String(), err
}
