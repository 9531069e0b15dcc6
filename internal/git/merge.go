package git

import (
	"context"
	"errors"
	"strings"
)

// ErrShallow means that HEAD is a merge whose parents the clone does not have.
var ErrShallow = errors.New("HEAD is a merge, but this clone lacks its parents")

// A Blob names one version of a file.
type Blob string

// A MergedFile is a file that a merge left different from each of its parents.
type MergedFile struct {
	Result  Blob
	Parents []Blob // from the parents that have the file, even under another name
}

// MergedAtHead returns each [MergedFile] of HEAD, by its path from the top. It
// returns none unless HEAD is a merge.
func MergedAtHead(ctx context.Context, top string) (map[string]MergedFile, error) {
	// Unlike git's other commands, cat-file shows the parents that a shallow clone has cut off.
	commit, err := run(ctx, top, "cat-file", "commit", "HEAD")
	if err != nil {
		_, err = run(ctx, top, "rev-parse", "--git-dir") // a repository that git can open has no commit yet
		return nil, err
	}
	headers, _, _ := strings.Cut(commit, "\n\n")
	var parents []string
	for line := range strings.SplitSeq(headers, "\n") {
		if parent, found := strings.CutPrefix(line, "parent "); found {
			parents = append(parents, parent)
		}
	}
	if len(parents) < 2 {
		return nil, nil
	}
	if reached, _ := run(ctx, top, "rev-parse", "HEAD^@"); len(strings.Fields(reached)) < len(parents) {
		return nil, ErrShallow
	}
	listing, err := run(ctx, top, "diff-tree", "-c", "-r", "-M", "-z", "--raw", "--no-abbrev", "--no-commit-id", "HEAD")
	return readCombinedDiff(listing, len(parents)), err
}

// readCombinedDiff reads pairs of a summary and a path. A summary is the modes of
// the parents and the result, then their blobs, and then a status.
func readCombinedDiff(listing string, parents int) map[string]MergedFile {
	files := make(map[string]MergedFile)
	for fields := strings.Split(listing, "\x00"); len(fields) >= 2; fields = fields[2:] {
		blobs := strings.Fields(fields[0])[parents+1:]
		file := MergedFile{Result: Blob(blobs[parents])}
		for _, blob := range blobs[:parents] {
			if Blob(blob).exists() {
				file.Parents = append(file.Parents, Blob(blob))
			}
		}
		if file.Result.exists() {
			files[fields[1]] = file
		}
	}
	return files
}

func (b Blob) exists() bool { return strings.Trim(string(b), "0") != "" }

// Read returns the blob's content.
func (b Blob) Read(ctx context.Context, top string) (string, error) {
	return run(ctx, top, "cat-file", "blob", string(b))
}
