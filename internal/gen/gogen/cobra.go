package gogen

import (
	"path"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/runtime/bridge"
)

// GenerateBridge returns the files of the package NAMEcobra, in a folder of
// that name. importPath is that of the package that [Generate] writes.
func GenerateBridge(m *gen.Model, name, importPath string) (gen.Files, error) {
	pkg := name + "cobra"
	files, err := bundle(pkg, "runtime.gen.go", bridge.Source, layoutHelper, measureHelper, suggestHelper)
	if err != nil {
		return nil, err
	}
	files["cobra.gen.go"], err = render("cobra.go.tmpl", struct {
		Name, Import string
		Program      *catalog.Program
	}{pkg, importPath, m.Catalog.Program})
	inFolder := gen.Files{}
	for file, content := range files {
		inFolder[path.Join(pkg, file)] = content
	}
	return inFolder, err
}
