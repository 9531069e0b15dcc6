package project

import (
	"errors"
	"os"
	"path/filepath"
)

// relativeTo returns a path from dir, with slashes, and whether it is inside dir.
func relativeTo(dir, path string) (relative string, inside bool) {
	absoluteDir, errDir := filepath.Abs(dir)
	absolute, errPath := filepath.Abs(path)
	relative, err := filepath.Rel(absoluteDir, absolute)
	if errors.Join(errDir, errPath, err) != nil {
		return filepath.ToSlash(path), false
	}
	return filepath.ToSlash(relative), filepath.IsLocal(relative)
}

// realPath returns an absolute path with no symbolic links. It need not exist.
func realPath(path string) string {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	if resolved, err := filepath.EvalSymlinks(absolute); err == nil {
		return resolved
	}
	dir := filepath.Dir(absolute)
	if dir == absolute {
		return absolute
	}
	return filepath.Join(realPath(dir), filepath.Base(absolute))
}

// sameFile reports whether two paths lead to one file, or would once it exists.
func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil || errB == nil {
		return errA == nil && errB == nil && os.SameFile(infoA, infoB)
	}
	return realPath(a) == realPath(b)
}
