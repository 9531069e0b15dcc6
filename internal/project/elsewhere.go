package project

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/config"
	"github.com/paramcat/paramcat/internal/gen"
)

// GenerateInto is [Project.Generate] with another folder in place of the project's. The folder
// serves one project. Only its manifest names that, so that the outputs are the same in any folder.
func (p *Project) GenerateInto(dir string) ([]commit.Change, error) {
	if sameFile(dir, p.Config.Dir()) {
		return p.Generate()
	}
	files, err := p.Outputs()
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !filepath.IsLocal(filepath.FromSlash(name)) {
			return nil, diag.Errorf(diag.In(p.Config.Path()), "%s is outside the project, so it has no place under %s", name, dir)
		}
	}
	// The folder is written as that of a project whose configuration is only in memory.
	build, err := config.Parse(filepath.Join(dir, config.FileName), `sources = ["params.def"]`)
	if err != nil {
		return nil, err
	}
	listing, _ := commit.Take(build.Resolve(manifestName(build))) // store reports any failure
	owner := cmp.Or(notedOwner(listing.Path, gen.OwnerOf(listing.Content)), build.Path())
	if p.neighbourAt(owner) != nil && !sameFile(owner, p.Config.Path()) {
		return nil, diag.Errorf(diag.In(dir), "%s generates into this folder", owner).WithHint("give each project a folder of its own")
	}
	return newProject(build).store(files, p.wayFrom(listing.Path))
}
