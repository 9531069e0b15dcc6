package project

import (
	"maps"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/textfile"
)

// replaceOutput returns the change that gives a generated file its content, or
// none if the file is current. Line ends do not count, since a checkout may convert them.
func (p *Project) replaceOutput(name, content string) ([]commit.Change, error) {
	path := p.Config.Resolve(name)
	content = gen.WithOwner(content, p.ownerNote(path))
	old, err := commit.Take(path)
	if err != nil || textfile.Clean(old.Content) == content {
		return nil, err
	}
	if role := p.roleOf(path); role != "" && name != manifestName(p.Config) {
		return nil, refusal(path, "this file is %s", role)
	}
	if old.Content != "" && (!gen.IsGenerated(old.Content) || isPage(old.Content)) {
		return nil, refusal(path, "paramcat did not generate this file as an output")
	}
	if other := p.otherGenerator(path, gen.OwnerOf(old.Content)); other != nil {
		return nil, refusal(path, "%s generates this file", other.Path())
	}
	return []commit.Change{{Old: old, Content: content}}, nil
}

// ReplacePage returns the change that writes the status page. It replaces only
// an earlier page, and takes no path that the project has another use for.
func (p *Project) ReplacePage(path, content string) (commit.Change, error) {
	if len(content) > textfile.BulkLimit.Bytes() {
		return commit.Change{}, diag.Errorf(diag.In(path), "the page would be larger than the limit of %d MiB", textfile.BulkLimit).
			WithHint("write a page for each language, with 'paramcat status LANG --html FILE'")
	}
	old, err := commit.Take(path)
	if err != nil {
		return commit.Change{}, err
	}
	if role := p.roleOf(path); role != "" {
		return commit.Change{}, refusal(path, "this file is %s", role)
	}
	outputs, _ := p.Outputs() // the page is also for a project that cannot generate yet
	if isAmong(p.Config, path, slices.Collect(maps.Keys(outputs))...) {
		return commit.Change{}, refusal(path, "this file is one of the project's outputs")
	}
	if old.Content != "" && !isPage(old.Content) {
		return commit.Change{}, refusal(path, "this file is not a status page")
	}
	return commit.Change{Old: old, Content: content}, nil
}

func isPage(content string) bool {
	return strings.HasPrefix(strings.TrimPrefix(content, "\uFEFF"), "<!DOCTYPE html>") && gen.IsGenerated(content)
}

func refusal(path, format string, args ...any) error {
	return diag.Errorf(diag.In(path), format+", so paramcat will not overwrite it", args...).
		WithHint("move it away, or choose another place for the output")
}
