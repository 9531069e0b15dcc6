package gogen

import (
	"go/ast"
	goparser "go/parser"
	"go/token"
	gotypes "go/types"
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/testenv"
)

func modelOf(params ...catalog.Param) *gen.Model {
	return gen.Build(gen.Input{Catalog: &catalog.Catalog{Params: params}})
}

func TestEveryExportedNameIsReserved(t *testing.T) {
	files, err := Generate(modelOf(catalog.Param{Name: "a", Kind: catalog.Int{}, Default: "0"}), "params")
	testenv.Must(t, err)
	packageNames := append(slices.Clone(packageNames), "OptA")
	for _, kind := range messages.Errors {
		packageNames = append(packageNames, prose.CamelCase(kind.Name))
	}
	for name, source := range files {
		file, err := goparser.ParseFile(token.NewFileSet(), name, source, goparser.SkipObjectResolution)
		testenv.Must(t, err)
		require := func(reserved []string, names ...*ast.Ident) {
			for _, id := range names {
				if id.IsExported() && !slices.Contains(reserved, id.Name) {
					t.Errorf("%s declares %s, which a parameter could clash with", name, id.Name)
				}
			}
		}
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.TypeSpec:
				require(packageNames, node.Name)
			case *ast.ValueSpec:
				require(packageNames, node.Names...)
			case *ast.FuncDecl:
				if node.Recv == nil {
					require(packageNames, node.Name)
				} else if name == "params.gen.go" || gotypes.ExprString(node.Recv.List[0].Type) == "*Params" {
					require(methodNames, node.Name)
				}
			}
			return true
		})
	}
}

func TestCollidingConstantsAreAnError(t *testing.T) {
	_, err := Generate(modelOf(
		catalog.Param{Name: "a", Kind: catalog.Enum{Choices: []string{"b-c"}}, Default: "b-c"},
		catalog.Param{Name: "a-b", Kind: catalog.Enum{Choices: []string{"c"}}, Default: "c"},
	), "params")
	if err == nil || !strings.Contains(err.Error(), "both need the name ABC in Go") {
		t.Errorf("got %v", err)
	}
}
