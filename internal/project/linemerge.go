package project

import (
	"context"
	"errors"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/git"
	"github.com/paramcat/paramcat/internal/lint"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// The codes of the findings about a merge at HEAD.
const (
	ApprovedByMerge diag.Code = "approved-by-merge"
	UncheckedMerge  diag.Code = "unchecked-merge"
)

// checkMerge finds the translations that a merge at HEAD has set live by itself.
func (p *Project) checkMerge(ctx context.Context, languages []*Document) lint.Findings {
	dir, _, _ := splitPattern(p.Config)
	top, inWorkTree := git.Top(realPath(dir))
	if !inWorkTree || len(languages) == 0 {
		return nil
	}
	merged, err := git.MergedAtHead(ctx, top)
	if err != nil {
		return p.uncheckedMerge(err)
	}
	var findings lint.Findings
	for _, d := range languages {
		path, _ := relativeTo(top, realPath(d.Path))
		if blobs, isMerged := merged[path]; isMerged && d.linkedTo == nil {
			findings = append(findings, p.checkMergedFile(ctx, d, top, blobs)...)
		}
	}
	return findings
}

func (p *Project) uncheckedMerge(reason error) lint.Findings {
	d := diag.Warningf(diag.In(p.Config.Path()), UncheckedMerge, "cannot check what a merge may have set live: %v", reason).
		WithHint("install git and, if the clone is another user's, add it to git's safe.directory")
	if errors.Is(reason, git.ErrShallow) {
		d = d.WithHint("run 'git fetch --deepen 1', or give actions/checkout 'fetch-depth: 2'")
	}
	return lint.Findings{{Diagnostic: d}}
}

func (p *Project) checkMergedFile(ctx context.Context, d *Document, top string, blobs []git.Blob) lint.Findings {
	var versions []*po.File
	for _, blob := range blobs {
		content, err := blob.Read(ctx, top)
		if err != nil {
			return p.uncheckedMerge(err)
		}
		version, err := po.Parse(d.Path, content)
		if err != nil {
			return nil // git has left a broken file to a person, who has mended it
		}
		versions = append(versions, version)
	}
	var findings lint.Findings
	for _, e := range d.Sheet.ApprovedByMerge(versions[0], versions[1:]) {
		problem := diag.Errorf(d.Sheet.TextPosition(e), "the merge at HEAD made this the translation of %q, which neither parent had approved", prose.Reflow(e.ID)).
			WithHint("mark it fuzzy, or run 'paramcat update' and merge again; if it is right, the next commit clears this")
		findings = append(findings, lint.Finding{Diagnostic: problem.WithCode(ApprovedByMerge), Lang: d.Lang, Entry: e})
	}
	return findings
}
