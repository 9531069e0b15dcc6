// Package git asks git about a work tree, and sets its merge driver.
package git

import (
	"os"
	"path/filepath"
)

// Top returns the top folder of the work tree that holds a path, which need not
// exist. It runs no program.
func Top(path string) (top string, found bool) {
	dir, err := filepath.Abs(path)
	if err != nil {
		return "", false
	}
	for {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir, true
		}
		if dir == filepath.Dir(dir) {
			return "", false
		}
		dir = filepath.Dir(dir)
	}
}
