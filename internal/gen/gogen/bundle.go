package gogen

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/runtime/layout"
	"github.com/paramcat/paramcat/internal/runtime/measure"
	"github.com/paramcat/paramcat/internal/runtime/numeral"
	"github.com/paramcat/paramcat/internal/runtime/suggest"
	"github.com/paramcat/paramcat/internal/textfile"
)

// A helper is a package of one file that is copied along with the code that imports it.
type helper struct {
	name, source string
}

var (
	layoutHelper  = helper{"layout", layout.Source}
	measureHelper = helper{"measure", measure.Source}
	numeralHelper = helper{"numeral", numeral.Source}
	suggestHelper = helper{"suggest", suggest.Source}
)

// A joiner makes one file of several.
type joiner struct {
	imports []string
	body    strings.Builder
	renames []string // pairs, such as layout.Text and layoutText
}

// bundle copies a real package into a user's, as the file joinedName. A file
// with a build constraint stays apart.
func bundle(pkg, joinedName string, source fs.FS, helpers ...helper) (gen.Files, error) {
	names, err := fs.Glob(source, "*.go")
	if err != nil {
		return nil, err
	}
	files := gen.Files{}
	var j joiner
	for _, name := range names {
		content, err := fs.ReadFile(source, name)
		if err != nil {
			return nil, err
		}
		text := textfile.Clean(string(content)) // paramcat itself may have been checked out with CRLF
		if strings.HasPrefix(text, "//go:build") {
			files[strings.TrimSuffix(name, ".go")+".gen.go"] = head + packageClause.ReplaceAllLiteralString(text, "package "+pkg)
			continue
		}
		if err := j.add(text); err != nil {
			return nil, err
		}
	}
	for _, h := range helpers {
		if err := j.addHelper(h); err != nil {
			return nil, err
		}
	}
	files[joinedName] = head + "package " + pkg + "\n\n" + j.String()
	return files, nil
}

var packageClause = regexp.MustCompile(`(?m)^package \w+`)

func (j *joiner) add(source string) error {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.ImportsOnly)
	if err != nil {
		return err
	}
	for _, spec := range file.Imports {
		if !strings.Contains(spec.Path.Value, "/paramcat/internal/") {
			j.imports = append(j.imports, spec.Path.Value)
		}
	}
	j.body.WriteString(source[file.End()-file.FileStart+1:])
	return nil
}

// addHelper puts the package's name before each name that it exports, which
// keeps those out of the user's API.
func (j *joiner) addHelper(h helper) error {
	source := textfile.Clean(h.source)
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	names := exportedNames(file)
	for _, name := range names {
		j.renames = append(j.renames, h.name+"."+name, h.name+name)
	}
	return j.add(regexp.MustCompile(`\b(`+strings.Join(names, "|")+`)\b`).ReplaceAllString(source, h.name+"$1"))
}

func exportedNames(file *ast.File) []string {
	var names []string
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv == nil {
				names = append(names, node.Name.Name)
			}
			return false
		case *ast.TypeSpec:
			names = append(names, node.Name.Name)
		case *ast.ValueSpec:
			for _, name := range node.Names {
				names = append(names, name.Name)
			}
		}
		return true
	})
	return slices.DeleteFunc(names, func(name string) bool { return !token.IsExported(name) })
}

func (j *joiner) String() string {
	slices.Sort(j.imports)
	var standard, others string
	for _, path := range slices.Compact(j.imports) {
		if strings.Contains(path, ".") {
			others += "\t" + path + "\n"
		} else {
			standard += "\t" + path + "\n"
		}
	}
	if others != "" {
		others = "\n" + others
	}
	return "import (\n" + standard + others + ")\n" + strings.NewReplacer(j.renames...).Replace(j.body.String())
}
