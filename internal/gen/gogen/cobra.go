package gogen

import (
	"path"
	"slices"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/runtime"
)

// GenerateBridge returns the files of the package NAMEcobra, in a folder of
// that name. importPath is that of the package that [Generate] writes.
func GenerateBridge(m *gen.Model, name, importPath string) (gen.Files, error) {
	p, err := resolve(m, name)
	if err != nil {
		return nil, err
	}
	pkg := name + "cobra"
	lists := slices.DeleteFunc(p.Fields, func(f *field) bool { return !f.Kind.Domain().Repeated })
	tables, err := execute("cobra.go.tmpl", struct {
		Name, Import string
		Program      *catalog.Program
		Phrases      []messages.Message
		Lists        []*field
	}{pkg, importPath, m.Catalog.Program, messages.OfBridge(), lists})
	files := fixedHalf(runtime.Bridge, pkg, m.Features, tables)
	files["cobra.gen.go"] = tables
	inFolder := gen.Files{}
	for file, content := range files {
		inFolder[path.Join(pkg, file)] = content
	}
	return inFolder, err
}
