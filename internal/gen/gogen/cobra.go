package gogen

import (
	"path"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/messages"
)

// GenerateBridge returns the files of the package NAMEcobra, in a folder of
// that name. importPath is that of the package that [Generate] writes.
func GenerateBridge(m *gen.Model, name, importPath string) (gen.Files, error) {
	pkg := name + "cobra"
	files := bundle("bridge", pkg, feature.Set{feature.Cobra: true, feature.Shapes: true})
	var err error
	files["cobra.gen.go"], err = execute("cobra.go.tmpl", struct {
		Name, Import string
		Program      *catalog.Program
		Phrases      []messages.Message
	}{pkg, importPath, m.Catalog.Program, messages.OfBridge()})
	inFolder := gen.Files{}
	for file, content := range files {
		inFolder[path.Join(pkg, file)] = content
	}
	return inFolder, err
}
