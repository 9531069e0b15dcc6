package project

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/config"
	"github.com/paramcat/paramcat/internal/git"
	"github.com/paramcat/paramcat/internal/lists"
)

// A Driver is what makes git merge a project's .po files entry by entry.
type Driver struct {
	Attributes []commit.Change // none if the .gitattributes is as it should be
	top        string
	command    string
}

// Driver returns nil outside a git work tree, and if the project turns
// merge_driver off or has a driver of its own.
func (p *Project) Driver(ctx context.Context) (*Driver, error) {
	dir, prefix, _ := splitPattern(p.Config)
	top, inWorkTree := git.Top(realPath(dir))
	if !p.Config.MergeDriver || !inWorkTree {
		return nil, nil
	}
	_, suffix, _ := strings.Cut(filepath.ToSlash(p.Config.PO), config.LangPlaceholder)
	names, _ := matchPattern(p.Config) // opening the project has reported any failure
	names = append(names, "any")       // for the languages to come
	paths := lists.Map(names, func(name string) string { return filepath.Join(realPath(dir), prefix+name+suffix) })
	drivers, err := git.Drivers(ctx, top, paths)
	if err != nil || slices.ContainsFunc(drivers, func(name string) bool { return name != git.DriverName }) {
		return nil, nil //nolint:nilerr // check tells of a work tree that git cannot be asked about
	}
	d := &Driver{top: top, command: p.ownCommand(top)}
	if len(drivers) == len(paths) {
		return d, nil
	}
	old, err := commit.Take(filepath.Join(dir, ".gitattributes"))
	d.Attributes = []commit.Change{{Old: old, Content: git.WithAttribute(old.Content, git.Pattern(prefix, suffix))}}
	return d, err
}

// Register sets the driver in the clone's configuration, and reports whether that changed.
func (d *Driver) Register(ctx context.Context) (changed bool, err error) {
	return git.Register(ctx, d.top, d.command)
}

// ownCommand returns a shell command that runs paramcat from the top of a work
// tree, in the way that it is being run now. It returns "" if no such command would last.
func (p *Project) ownCommand(top string) string {
	const name = "paramcat"
	executable, _ := os.Executable() // on failure, only the name is left
	installed, err := exec.LookPath(name)
	isInstalled := err == nil
	m, isInModule := findModule(p.Config.Dir())
	build, hasBuild := debug.ReadBuildInfo()
	switch {
	case executable == "" || isInstalled && sameFile(installed, executable):
		return name
	case !isBuiltOnDemand(executable):
		return git.QuoteWord(filepath.ToSlash(executable))
	case isInModule && m.hasTool(name):
		way, _ := relativeTo(top, m.dir)
		return "go -C " + git.QuoteWord(way) + " tool " + name
	case hasBuild && build.Main.Sum != "": // only a module that was downloaded has a sum
		return "go run " + git.QuoteWord(build.Path+"@"+build.Main.Version)
	case isInstalled:
		return name
	default:
		return ""
	}
}

// isBuiltOnDemand recognizes where "go tool" and "go run" put a program: in a
// temporary folder or in the build cache, neither of which lasts.
func isBuiltOnDemand(executable string) bool {
	folder := filepath.Base(filepath.Dir(executable))
	return folder == "exe" || strings.HasSuffix(folder, "-d")
}

func (m module) hasTool(name string) bool {
	file, err := modfile.Parse("go.mod", []byte(m.content), nil)
	return err == nil && slices.ContainsFunc(file.Tool, func(t *modfile.Tool) bool { return strings.HasSuffix(t.Path, "/"+name) })
}
