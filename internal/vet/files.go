package vet

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/paramcat/paramcat/internal/textfile"
)

// Files returns the path itself or, for a folder, the build files and scripts
// below it. It leaves out the files and folders with the excluded names or paths.
func Files(path string, excluded []string) ([]string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil //nolint:nilerr // reading the file reports it
	}
	var files []string
	// The slash makes the walk follow a link that names the folder.
	err := filepath.WalkDir(path+string(filepath.Separator), func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return textfile.Failure(file, "read", err)
		case entry.IsDir() && isExcluded(file, excluded):
			return fs.SkipDir
		case entry.Type().IsRegular() && !isExcluded(file, excluded) && isBuildFile(file):
			files = append(files, file)
		}
		return nil
	})
	return files, err
}

func isExcluded(path string, excluded []string) bool {
	matches := func(name string) bool {
		return filepath.Clean(name) == filepath.Clean(path) || filepath.Clean(name) == filepath.Base(path)
	}
	return slices.ContainsFunc([]string{".git", ".hg", ".svn", "node_modules"}, matches) || slices.ContainsFunc(excluded, matches)
}

func isBuildFile(path string) bool {
	if _, known := dialectOf(path); known || filepath.Ext(path) != "" {
		return known
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, len("#!"))
	size, _ := file.Read(start) // what cannot be read is no script
	return bytes.Equal(start[:size], []byte("#!"))
}
