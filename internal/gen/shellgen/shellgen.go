// Package shellgen generates completion scripts for bash, zsh, fish and PowerShell.
//
// A script knows nothing of the options. It passes the words up to the cursor to
// the program, and shows the answer; see internal/runtime/parser/complete.go.
package shellgen

import (
	"embed"
	"strings"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/textfile"
)

//go:embed *.tmpl
var templateFiles embed.FS

// A Script is the one for a shell.
type Script struct {
	Shell, File, Text string
}

// Scripts returns one for each shell. A program's name has nothing that would need quoting.
func Scripts(program string) []Script {
	scripts := []Script{
		{Shell: "bash", File: program + ".bash"},
		{Shell: "zsh", File: "_" + program},
		{Shell: "fish", File: program + ".fish"},
		{Shell: "powershell", File: program + ".ps1"},
	}
	filler := strings.NewReplacer("{{marker}}", gen.Marker, "{{program}}", program, "{{function}}", "_"+prose.SnakeCase(program))
	for i := range scripts {
		source, _ := templateFiles.ReadFile(scripts[i].Shell + ".tmpl") // every shell has one
		scripts[i].Text = filler.Replace(textfile.Clean(string(source)))
	}
	return scripts
}

// Generate returns the scripts as files. The catalog must have a program.
func Generate(m *gen.Model) (gen.Files, error) {
	files := gen.Files{}
	for _, script := range Scripts(m.Catalog.Program.Name) {
		files[script.File] = script.Text
	}
	return files, nil
}
