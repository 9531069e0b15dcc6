package gogen

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/runtime"
)

// runtimePath starts the import path of each package under internal/runtime.
const runtimePath = "github.com/paramcat/paramcat/internal/runtime/"

// A joiner makes one file of several.
type joiner struct {
	features feature.Set
	imports  map[string]bool
	body     strings.Builder
}

// bundle copies what some features need of a package under internal/runtime into
// a user's, with the neighbours that it imports. All becomes runtime.gen.go, but
// for the files that have a build constraint.
func bundle(folder, pkg string, features feature.Set) gen.Files {
	files := gen.Files{}
	j := &joiner{features: features, imports: make(map[string]bool)}
	for _, f := range runtime.Files(folder, features) {
		if !strings.HasPrefix(f.Text, "//go:build") {
			j.body.WriteString(j.takeImports(f.Text))
			continue
		}
		constraint, _, _ := strings.Cut(f.Text, "\n")
		apart := &joiner{imports: make(map[string]bool)}
		apart.body.WriteString(apart.takeImports(f.Text))
		files[strings.TrimSuffix(f.Name, ".go")+".gen.go"] = head + constraint + "\n\n" + apart.file(pkg)
	}
	j.addHelpers()
	files["runtime.gen.go"] = head + j.file(pkg)
	return files
}

var (
	preamble   = regexp.MustCompile(`(?m)^package \w+\n(?:\nimport (?:".*"|\([^)]*\))\n)?`)
	importPath = regexp.MustCompile(`"(.*)"`)
	exportedID = regexp.MustCompile(`(?m)^(?:func |type |\t)([A-Z]\w*)(?:\(| struct| += )`)
)

// takeImports notes a file's imports, and returns what follows them.
func (j *joiner) takeImports(source string) string {
	bounds := preamble.FindStringIndex(source)
	for _, match := range importPath.FindAllStringSubmatch(source[bounds[0]:bounds[1]], -1) {
		j.imports[match[1]] = true
	}
	return source[bounds[1]:]
}

// addHelpers copies the neighbours. Each name that one exports gets the package's
// name before it, as in layoutText, which keeps it out of the user's API.
func (j *joiner) addHelpers() {
	var renames []string
	for _, path := range slices.Sorted(maps.Keys(j.imports)) {
		name, isHelper := strings.CutPrefix(path, runtimePath)
		if !isHelper {
			continue
		}
		var source string
		for _, f := range runtime.Files(name, j.features) {
			source += j.takeImports(f.Text)
		}
		for _, match := range exportedID.FindAllStringSubmatch(source, -1) {
			source = replaceWord(source, match[1], name+match[1])
			renames = append(renames, name+"."+match[1], name+match[1])
		}
		j.body.WriteString(source)
	}
	joined := strings.NewReplacer(renames...).Replace(j.body.String())
	j.body.Reset()
	j.body.WriteString(joined)
}

// replaceWord leaves a longer word alone, and a name after a dot.
func replaceWord(source, word, replacement string) string {
	return regexp.MustCompile(`([^\w.])`+word+`\b`).ReplaceAllString(source, "${1}"+replacement)
}

// file imports only the packages that the code which is left still uses.
func (j *joiner) file(pkg string) string {
	var code strings.Builder
	for line := range strings.Lines(j.body.String()) {
		withoutComment, _, _ := strings.Cut(line, "// ")
		code.WriteString(withoutComment)
	}
	var standard, others []string
	for _, imported := range slices.Sorted(maps.Keys(j.imports)) {
		switch {
		case !uses(code.String(), path.Base(imported)):
		case strings.Contains(imported, "."):
			others = append(others, "\t\""+imported+"\"\n")
		default:
			standard = append(standard, "\t\""+imported+"\"\n")
		}
	}
	imports := strings.Join(standard, "")
	if others != nil {
		imports += "\n" + strings.Join(others, "")
	}
	if imports != "" {
		imports = "\nimport (\n" + imports + ")\n"
	}
	return "package " + pkg + "\n" + imports + j.body.String()
}

func uses(code, pkg string) bool {
	for _, before := range " \t([*!&-{" {
		if strings.Contains(code, string(before)+pkg+".") {
			return true
		}
	}
	return strings.Contains(code, "]"+pkg+".")
}
