package project

import (
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/config"
	"github.com/paramcat/paramcat/internal/lists"
)

// Two projects may come to name one file, as when a folder is copied or has two
// configurations. Neither may then undo the other's work.
//
// The owner of a file inside a project's folder is found by looking upward from
// it. A file outside has a note that gives the way to its paramcat.toml.

// ownerField is the header field of a .po file that gives the way to its owner.
const ownerField = "X-Paramcat-Project"

// ownerNote returns the note for a file, or "" if it needs none.
func (p *Project) ownerNote(path string) string {
	if _, inside := relativeTo(realPath(p.Config.Dir()), realPath(path)); inside {
		return ""
	}
	return p.wayFrom(path)
}

// wayFrom leads from a file to the configuration. It is escaped as a URL is, so that it is safe in any comment.
func (p *Project) wayFrom(path string) string {
	own := filepath.Join(realPath(p.Config.Dir()), filepath.Base(p.Config.Path()))
	way, _ := relativeTo(filepath.Dir(realPath(path)), own)
	return strings.Join(lists.Map(strings.Split(way, "/"), url.PathEscape), "/")
}

// notedOwner returns the path of the configuration that a file's note names, or "".
func notedOwner(path, note string) string {
	way, err := url.PathUnescape(note)
	if err != nil || way == "" {
		return ""
	}
	if filepath.IsAbs(way) {
		return way
	}
	return filepath.Join(filepath.Dir(realPath(path)), filepath.FromSlash(way))
}

func (p *Project) hasLiveOwner(path, note string) bool {
	owner := p.neighbourAt(notedOwner(path, note))
	return owner != nil && keeps(owner, path)
}

// rivals returns the other projects that may own a file.
func (p *Project) rivals(path, note string) []*config.Config {
	candidates := []string{notedOwner(path, note)}
	entries, _ := os.ReadDir(p.Config.Dir()) // a folder that cannot be listed shows no rival
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".toml") {
			candidates = append(candidates, p.Config.Resolve(entry.Name()))
		}
	}
	for dir := filepath.Dir(realPath(path)); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		candidates = append(candidates, filepath.Join(dir, config.FileName))
	}
	var rivals []*config.Config
	for _, candidate := range candidates {
		if c := p.neighbourAt(candidate); c != nil && !sameFile(candidate, p.Config.Path()) {
			rivals = append(rivals, c)
		}
	}
	return rivals
}

// neighbourAt returns nil for a path that holds no valid configuration.
func (p *Project) neighbourAt(path string) *config.Config {
	if known, isKnown := p.neighbours.Load(path); isKnown {
		return known.(*config.Config)
	}
	var c *config.Config
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		c, _ = config.Read(path)
	}
	p.neighbours.Store(path, c)
	return c
}

// isAmong reports whether a path leads to one of some files, as a configuration names them.
func isAmong(c *config.Config, path string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return name != "" && sameFile(c.Resolve(name), path) })
}

func keeps(c *config.Config, path string) bool {
	_, isLanguage := languageAt(c, path)
	return isLanguage || isAmong(c, path, c.Template)
}

// checkSoleKeeper lets two projects share a .po file only if they would write it alike.
func (p *Project) checkSoleKeeper(d *Document) error {
	for _, rival := range p.rivals(d.Path, d.File.Header().Get(ownerField)) {
		if keeps(rival, d.Path) && !sameSources(p.Config, rival) {
			return diag.Errorf(diag.In(d.Path), "%s keeps this file too, for other sources, so each project would undo the other's updates", rival.Path()).
				WithHint("give one of them its own po and template, and fill those with 'paramcat import'")
		}
	}
	return nil
}

func sameSources(a, b *config.Config) bool {
	same := func(x, y string) bool { return sameFile(a.Resolve(x), b.Resolve(y)) }
	return slices.EqualFunc(a.Sources, b.Sources, same) && maps.Equal(a.Defines, b.Defines) && slices.Equal(a.Classes, b.Classes)
}

func (p *Project) otherGenerator(path, note string) *config.Config {
	for _, rival := range p.rivals(path, note) {
		listed, _ := readManifest(rival) // what cannot be read claims nothing
		if isAmong(rival, path, listed...) {
			return rival
		}
	}
	return nil
}

// roleOf says what the project already uses a path for, other than an output, or "".
func (p *Project) roleOf(path string) string {
	c := p.Config
	lang, isLanguage := languageAt(c, path)
	switch {
	case sameFile(path, c.Path()):
		return "the configuration"
	case isAmong(c, path, c.Sources...):
		return "a source"
	case isLanguage:
		return "the .po file for " + string(lang)
	case sameFile(path, c.Resolve(manifestName(c))):
		return "the list of generated files"
	case isAmong(c, path, c.Template):
		return templateRole
	default:
		return ""
	}
}

const templateRole = "the template"
