package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/runtime"
)

const runtimePath = "github.com/paramcat/paramcat/internal/runtime/"

// importMark comes before the name of a package, among the names that a piece uses.
const importMark = ":"

type goFile struct {
	*ast.File
	name, text string
	tokens     *token.File
	lines      lines
	imports    map[string]string // paths, by their last words
}

// cutGo joins a package and the neighbours that it imports. All becomes
// runtime.gen.go, but for the files that have a build constraint.
func cutGo(sources fs.FS, folder string) []runtime.Piece {
	var pieces []runtime.Piece
	var joined []*goFile
	var helpers []string
	for _, f := range readPackage(sources, folder, false) {
		for _, imported := range f.imports {
			if helper, isHelper := strings.CutPrefix(imported, runtimePath); isHelper {
				helpers = append(helpers, helper)
			}
		}
		if constraint := f.lines[0].Text; strings.HasPrefix(constraint, "//go:build") {
			pieces = append(pieces, join(strings.TrimSuffix(f.name, ".go")+".gen.go", constraint+"\n", f)...)
		} else {
			joined = append(joined, f)
		}
	}
	for _, helper := range distinct(helpers) {
		joined = append(joined, readPackage(sources, helper, true)...)
	}
	return append(pieces, join("runtime.gen.go", "", joined...)...)
}

// readPackage passes over open.go, which opens a package to paramcat itself. Each name that a helper
// exports gets the package's name before it, as in layoutText, which keeps it out of the user's API.
func readPackage(sources fs.FS, folder string, isHelper bool) []*goFile {
	var files []*goFile
	renamed := make(map[string]string)
	for _, name := range must(fs.Glob(sources, folder+"/*.go")) {
		if path.Base(name) == "open.go" || strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, ".gen.go") {
			continue
		}
		f := parseGo(name, readSource(sources, name))
		files = append(files, f)
		for _, decl := range f.Decls {
			receiver, names := namesOf(decl)
			for _, name := range names {
				if isHelper && receiver == "" && token.IsExported(name) {
					renamed[name] = folder + name
				}
			}
		}
	}
	for i, f := range files {
		files[i] = parseGo(f.name, f.renamed(renamed))
		files[i].mark(folder == "bridge")
	}
	return files
}

func parseGo(name, text string) *goFile {
	set := token.NewFileSet()
	tree := must(parser.ParseFile(set, name, text, parser.ParseComments|parser.SkipObjectResolution))
	f := &goFile{File: tree, name: path.Base(name), text: text, tokens: set.File(tree.Pos()), lines: linesOf(text), imports: make(map[string]string)}
	for _, spec := range tree.Imports {
		imported := must(strconv.Unquote(spec.Path.Value))
		f.imports[path.Base(imported)] = imported
	}
	return f
}

// renamed returns the source with new names for its own package's, and for those of the helpers that it imports.
func (f *goFile) renamed(own map[string]string) string {
	var edited strings.Builder
	done := 0 // how much of the source has been copied
	replace := func(start token.Pos, old, name string) {
		edited.WriteString(f.text[done:f.tokens.Offset(start)] + name)
		done = f.tokens.Offset(start) + len(old)
	}
	isMember := make(map[ast.Node]bool)
	for node := range ast.Preorder(f.File) {
		switch n := node.(type) {
		case *ast.SelectorExpr:
			isMember[n.Sel] = true
			if pkg, isName := n.X.(*ast.Ident); isName && strings.HasPrefix(f.imports[pkg.Name], runtimePath) {
				replace(pkg.End(), ".", "")
			}
		case *ast.Field:
			for _, name := range n.Names {
				isMember[name] = true
			}
		case *ast.KeyValueExpr:
			isMember[n.Key] = true
		case *ast.CommentGroup:
			if subject := strings.Fields(n.Text() + " .")[0]; own[subject] != "" {
				replace(n.Pos()+token.Pos(len("// ")), subject, own[subject])
			}
		case *ast.Ident:
			if own[n.Name] != "" && !isMember[n] {
				replace(n.Pos(), n.Name, own[n.Name])
			}
		}
	}
	return edited.String() + f.text[done:]
}

func namesOf(decl ast.Decl) (receiver string, names []string) {
	switch d := decl.(type) {
	case *ast.FuncDecl:
		if d.Recv != nil {
			receiver = strings.TrimPrefix(types.ExprString(d.Recv.List[0].Type), "*")
		}
		return receiver, []string{d.Name.Name}
	case *ast.GenDecl:
		for _, spec := range d.Specs {
			switch s := spec.(type) {
			case *ast.TypeSpec:
				names = append(names, s.Name.Name)
			case *ast.ValueSpec:
				names = append(names, textsOf(s.Names)...)
			}
		}
	}
	return "", names
}

func textsOf(idents []*ast.Ident) []string { return lists.Map(idents, (*ast.Ident).String) }

func (f *goFile) lineOf(pos token.Pos) int { return f.tokens.Line(pos) - 1 }

// linesOf returns those of a node, with the comments above it and any blank line above those.
func (f *goFile) linesOf(node ast.Node) lines {
	start := f.lineOf(node.Pos())
	for strings.HasPrefix(strings.TrimSpace(f.lines[start-1].Text), "//") {
		start--
	}
	return f.lines[f.lines.withBlank(start) : f.lineOf(node.End())+1]
}

// mark says of each line what it needs, declares and uses. What users can call is always wanted.
func (f *goFile) mark(keepsMethods bool) {
	for _, decl := range f.Decls {
		receiver, names := namesOf(decl)
		_, isFunction := decl.(*ast.FuncDecl)
		if isFunction && (names[0] == "init" || token.IsExported(names[0])) && (receiver == "" || token.IsExported(receiver) || keepsMethods) {
			names = nil
		}
		f.linesOf(decl).declare(receiver, names...)
	}
	if c, found := guardIn(f.lines[0].Text); found {
		f.body().need(c)
	}
	isGuarded := make(map[int]bool) // by line, since the outermost node takes the guard
	for node := range ast.Preorder(f.File) {
		line := f.lineOf(node.Pos())
		switch n := node.(type) {
		case *ast.Ident:
			f.lines[line].Uses += " " + n.Name
		case *ast.SelectorExpr:
			if pkg, isName := n.X.(*ast.Ident); isName {
				f.lines[line].Uses += " " + importMark + pkg.Name
			}
		case *ast.TypeSpec:
			f.markFields(n)
		case ast.Decl, ast.Stmt, *ast.Field:
			if c, found := guardIn(f.lines[line-1].Text); found && !isGuarded[line] {
				isGuarded[line] = true
				f.linesOf(n).need(c)
			}
		}
	}
}

// markFields lets a private struct do without a field that stands in a paragraph of its own.
func (f *goFile) markFields(spec *ast.TypeSpec) {
	s, isStruct := spec.Type.(*ast.StructType)
	if !isStruct || spec.Name.IsExported() {
		return
	}
	for _, field := range s.Fields.List {
		own := f.linesOf(field)
		next := f.lines[f.lineOf(field.End())+1].Text
		if own[0].Text == "\n" && (next == "\n" || next == "}\n") {
			own.declare(spec.Name.Name, textsOf(field.Names)...)
		}
	}
}

func (f *goFile) body() lines {
	end := f.Name.End()
	if len(f.Imports) > 0 {
		end = f.Decls[0].End()
	}
	return f.lines[f.lineOf(end)+1:]
}

// join makes one file of several. It is wanted only if some of its body is.
func join(name, head string, files ...*goFile) []runtime.Piece {
	var body lines
	imports := make(map[string]string)
	for _, f := range files {
		body = append(body, f.body()...)
		maps.Copy(imports, f.imports)
	}
	for i := range body {
		body[i].Uses = strings.ReplaceAll(body[i].Uses, importMark, name+importMark) // each file has imports of its own
	}
	top := lines{{Text: head + "package runtime\n"}}
	if head != "" {
		top.declare("", body.declared()...)
	}
	return slices.Concat(top, importLines(name, imports), body).joined(name)
}

func importLines(file string, imports map[string]string) lines {
	var standard, others lines
	for _, imported := range slices.Sorted(maps.Values(imports)) {
		line := runtime.Piece{Text: "\t" + strconv.Quote(imported) + "\n", Declares: file + importMark + path.Base(imported)}
		switch {
		case strings.HasPrefix(imported, runtimePath):
		case strings.Contains(imported, "."):
			others = append(others, line)
		default:
			standard = append(standard, line)
		}
	}
	if others != nil {
		others = slices.Insert(others, 0, runtime.Piece{Text: "\n", Declares: strings.Join(others.declared(), " ")})
	}
	all := slices.Concat(standard, others)
	if all == nil {
		return nil
	}
	anyOfThem := strings.Join(all.declared(), " ")
	return slices.Concat(lines{{Text: "\nimport (\n", Declares: anyOfThem}}, all, lines{{Text: ")\n", Declares: anyOfThem}})
}
