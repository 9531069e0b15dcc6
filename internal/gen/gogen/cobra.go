package gogen

import (
	"path"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/cobrabridge"
	"github.com/paramcat/paramcat/internal/gen"
)

// GenerateBridge returns the files of the package NAMEcobra, in a folder of
// that name. importPath is that of the package that [Generate] writes.
func GenerateBridge(m *gen.Model, name, importPath string) (gen.Files, error) {
	bridge := name + "cobra"
	files, err := bundle(bridge, "runtime.gen.go", cobrabridge.Source, layoutHelper, measureHelper, suggestHelper)
	if err != nil {
		return nil, err
	}
	files["cobra.gen.go"], err = render("cobra.go.tmpl", struct {
		Name, Import string
		Program      *catalog.Program
	}{bridge, importPath, m.Catalog.Program})
	inFolder := gen.Files{}
	for file, content := range files {
		inFolder[path.Join(bridge, file)] = content
	}
	return inFolder, err
}
