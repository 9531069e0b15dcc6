package project

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/textfile"
)

// The manifest lists the generated files. Without it, nothing would say where
// they are once their section has gone from paramcat.toml.

func (p *Project) manifestName() string {
	return strings.TrimSuffix(filepath.Base(p.Config.Path()), ".toml") + ".outputs"
}

func manifest(files gen.Files) string {
	return "# " + gen.Marker + "\n# These files are deleted when they are no longer wanted.\n" +
		strings.Join(slices.Sorted(maps.Keys(files)), "\n") + "\n"
}

// removals returns a change for each file that was generated and is no longer
// wanted. A file that has lost its marker has become the user's, and stays.
func (p *Project) removals(wanted gen.Files) ([]commit.Change, error) {
	listing, err := commit.Take(p.Config.Resolve(p.manifestName()))
	if err != nil || !gen.IsGenerated(listing.Content) {
		return nil, err
	}
	// Both sides of a merge conflict may list a file.
	names := append(strings.Split(textfile.Clean(listing.Content), "\n"), p.manifestName())
	slices.Sort(names)
	var changes []commit.Change
	for _, name := range slices.Compact(names) {
		if _, isWanted := wanted[name]; isWanted || !p.isLeftover(name, wanted) {
			continue
		}
		old, err := commit.Take(p.Config.Resolve(name))
		if err != nil {
			return nil, err
		}
		if gen.IsGenerated(old.Content) {
			changes = append(changes, commit.Change{Old: old, Remove: true, Folders: p.foldersAbove(name)})
		}
	}
	return changes, nil
}

// isLeftover reports whether a name is that of a file, and not just another
// way to reach a wanted one, as through a link or in another case.
func (p *Project) isLeftover(name string, wanted gen.Files) bool {
	info, err := os.Stat(p.Config.Resolve(name))
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	for other := range wanted {
		if otherInfo, err := os.Stat(p.Config.Resolve(other)); err == nil && os.SameFile(info, otherInfo) {
			return false
		}
	}
	return true
}

func (p *Project) foldersAbove(name string) []string {
	var folders []string
	for dir := path.Dir(name); dir != "." && filepath.IsLocal(dir); dir = path.Dir(dir) {
		folders = append(folders, p.Config.Resolve(dir))
	}
	return folders
}
