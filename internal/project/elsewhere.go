package project

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/gen"
)

// GenerateInto is [Project.Generate] with another folder in place of the project's. That
// folder belongs to a build, so it gets no manifest, and nothing in it is removed.
func (p *Project) GenerateInto(dir string) ([]commit.Change, error) {
	files, err := p.Outputs()
	if err != nil {
		return nil, err
	}
	var changes []commit.Change
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !filepath.IsLocal(filepath.FromSlash(name)) {
			return nil, diag.Errorf(diag.In(p.Config.Path()), "%s is outside the project, so it has no place under %s", name, dir)
		}
		old, err := commit.Take(filepath.Join(dir, filepath.FromSlash(name)))
		switch {
		case err != nil:
			return nil, err
		case old.Content != "" && !gen.IsGenerated(old.Content):
			return nil, refusal(old.Path, "paramcat did not generate this file as an output")
		case old.Content != files[name]:
			changes = append(changes, commit.Change{Old: old, Content: files[name]})
		}
	}
	return changes, nil
}
