package project

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/config"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/textfile"
)

// The manifest lists the generated files. Without it, nothing would say where
// the files are once their section has gone from paramcat.toml.

func manifestName(c *config.Config) string {
	return strings.TrimSuffix(filepath.Base(c.Path()), ".toml") + ".outputs"
}

func manifest(files gen.Files) string {
	return "# " + gen.Marker + "\n# These files are deleted when they are no longer wanted.\n" +
		strings.Join(slices.Sorted(maps.Keys(files)), "\n") + "\n"
}

// readManifest returns the files that a project generated last, with the manifest itself.
func readManifest(c *config.Config) ([]string, error) {
	listing, err := commit.Take(c.Resolve(manifestName(c)))
	if err != nil || !gen.IsGenerated(listing.Content) {
		return nil, err
	}
	names := append(strings.Split(textfile.Clean(listing.Content), "\n"), manifestName(c))
	slices.Sort(names)
	return slices.Compact(names), nil // both sides of a merge conflict may list a file
}

// removals returns a change for each file that was generated and is no longer
// wanted. A file that has lost its marker has become the user's, and stays.
func (p *Project) removals(wanted gen.Files) ([]commit.Change, error) {
	names, err := readManifest(p.Config)
	if err != nil {
		return nil, err
	}
	var changes []commit.Change
	for _, name := range names {
		if _, isWanted := wanted[name]; isWanted || !p.isLeftover(name, wanted) {
			continue
		}
		old, err := commit.Take(p.Config.Resolve(name))
		if err != nil {
			return nil, err
		}
		if p.isSurelyOurs(old) {
			changes = append(changes, commit.Change{Old: old, Remove: true, Folders: p.foldersAbove(name)})
		}
	}
	return changes, nil
}

// isSurelyOurs does not trust the manifest, which may have been copied from
// another project along with its folder.
func (p *Project) isSurelyOurs(file commit.Snapshot) bool {
	note := gen.OwnerOf(file.Content)
	return gen.IsGenerated(file.Content) && note == p.ownerNote(file.Path) && p.otherGenerator(file.Path, note) == nil
}

// isLeftover reports whether a name is that of a file, and not just another
// way to reach a wanted one, as through a link or in another case.
func (p *Project) isLeftover(name string, wanted gen.Files) bool {
	info, err := os.Stat(p.Config.Resolve(name))
	return err == nil && info.Mode().IsRegular() && !isAmong(p.Config, p.Config.Resolve(name), slices.Collect(maps.Keys(wanted))...)
}

func (p *Project) foldersAbove(name string) []string {
	var folders []string
	for dir := path.Dir(name); dir != "." && filepath.IsLocal(dir); dir = path.Dir(dir) {
		folders = append(folders, p.Config.Resolve(dir))
	}
	return folders
}
