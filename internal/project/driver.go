package project

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/config"
	"github.com/paramcat/paramcat/internal/git"
)

// A Driver is what makes git merge a project's .po files entry by entry.
type Driver struct {
	Attributes []commit.Change // none if the .gitattributes is as it should be
	top        string
	command    string
}

// Driver returns nil outside a git work tree, and if the project turns merge_driver off.
func (p *Project) Driver(ctx context.Context) (*Driver, error) {
	dir, prefix, _ := splitPattern(p.Config)
	top, inWorkTree := git.Top(realPath(dir))
	if !p.Config.MergeDriver || !inWorkTree || !git.IsUsable(ctx, top) {
		return nil, nil
	}
	d := &Driver{top: top, command: p.ownCommand(top)}
	old, err := commit.Take(filepath.Join(dir, ".gitattributes"))
	_, suffix, _ := strings.Cut(filepath.ToSlash(p.Config.PO), config.LangPlaceholder)
	if content := git.WithAttribute(old.Content, git.Pattern(prefix, suffix)); content != old.Content {
		d.Attributes = []commit.Change{{Old: old, Content: content}}
	}
	return d, err
}

// Register sets the driver in the clone's configuration, and reports whether that changed.
func (d *Driver) Register(ctx context.Context) (changed bool, err error) {
	return git.Register(ctx, d.top, d.command)
}

// ownCommand returns a shell command that runs paramcat from the top of a work
// tree, in the way that it is being run now.
func (p *Project) ownCommand(top string) string {
	const name = "paramcat"
	executable, _ := os.Executable() // on failure, only the name is left
	if m, found := findModule(p.Config.Dir()); found && isBuiltOnDemand(executable) && m.hasTool(name) {
		way, _ := relativeTo(top, m.dir)
		return "go -C " + git.QuoteWord(way) + " tool " + name
	}
	installed, err := exec.LookPath(name)
	if executable == "" || err == nil && (sameFile(installed, executable) || isBuiltOnDemand(executable)) {
		return name
	}
	return git.QuoteWord(filepath.ToSlash(executable))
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
