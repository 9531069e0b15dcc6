package git

import (
	"context"
	"errors"
	"strings"

	"github.com/paramcat/paramcat/internal/lists"
)

// ErrShallow means that HEAD is a merge whose parents the clone does not have.
var ErrShallow = errors.New("HEAD is a merge, but this clone lacks its parents")

// A Blob names one version of a file.
type Blob string

// MergedAtHead returns the files that a merge at HEAD left different from each of its parents, by their
// paths from the top. Each has its result, and then its versions in the parents, even under another name.
func MergedAtHead(ctx context.Context, top string) (map[string][]Blob, error) {
	// Unlike git's other commands, cat-file shows the parents that a shallow clone has cut off.
	commit, err := run(ctx, top, "cat-file", "commit", "HEAD")
	if err != nil {
		_, err = run(ctx, top, "rev-parse", "--git-dir") // a repository that git can open has no commit yet
		return nil, err
	}
	headers, _, _ := strings.Cut(commit, "\n\n")
	parents := strings.Count(headers, "\nparent ")
	if parents < 2 {
		return nil, nil
	}
	if reached, _ := run(ctx, top, "rev-parse", "HEAD^@"); len(strings.Fields(reached)) < parents {
		return nil, ErrShallow
	}
	listing, err := run(ctx, top, "diff-tree", "-c", "-r", "-M", "-z", "--raw", "--no-abbrev", "--no-commit-id", "HEAD")
	return readCombinedDiff(listing, parents), err
}

// readCombinedDiff reads pairs of a summary and a path. A summary is the modes of
// the parents and the result, then their blobs, and then a status.
func readCombinedDiff(listing string, parents int) map[string][]Blob {
	files := make(map[string][]Blob)
	for fields := strings.Split(listing, "\x00"); len(fields) >= 2; fields = fields[2:] {
		blobs := lists.Map(strings.Fields(fields[0])[parents+1:], func(name string) Blob { return Blob(name) })
		if result := blobs[parents]; result.exists() {
			files[fields[1]] = append([]Blob{result}, lists.Filter(blobs[:parents], Blob.exists)...)
		}
	}
	return files
}

func (b Blob) exists() bool { return strings.Trim(string(b), "0") != "" }

// Read returns the blob's content.
func (b Blob) Read(ctx context.Context, top string) (string, error) {
	return run(ctx, top, "cat-file", "blob", string(b))
}
