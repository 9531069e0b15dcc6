package gogen

import (
	goparser "go/parser"
	"go/token"
	"io/fs"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/parser"
	"github.com/paramcat/paramcat/internal/textfile"
)

// runtimeFile joins the files of package parser into one.
func runtimeFile(head string) (string, error) {
	names, err := fs.Glob(parser.Source, "*.go")
	if err != nil {
		return "", err
	}
	var imports []string
	var body strings.Builder
	for _, name := range names {
		content, err := parser.Source.ReadFile(name)
		if err != nil {
			return "", err
		}
		// paramcat itself may have been checked out with CRLF line ends.
		source := textfile.Clean(string(content))
		file, err := goparser.ParseFile(token.NewFileSet(), name, source, goparser.ImportsOnly)
		if err != nil {
			return "", err
		}
		for _, spec := range file.Imports {
			imports = append(imports, spec.Path.Value)
		}
		body.WriteString(source[file.End()-file.FileStart+1:])
	}
	slices.Sort(imports)
	return head + "import (\n\t" + strings.Join(slices.Compact(imports), "\n\t") + "\n)\n" + body.String(), nil
}
