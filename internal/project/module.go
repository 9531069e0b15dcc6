package project

import (
	"path/filepath"

	"golang.org/x/mod/modfile"

	"github.com/paramcat/paramcat/internal/textfile"
)

// A module is a Go module.
type module struct {
	dir, path string
	content   string // of its go.mod
}

// findModule returns the module that a folder is in.
func findModule(dir string) (m module, found bool) {
	for root := realPath(dir); ; root = filepath.Dir(root) {
		content, _ := textfile.ReadClean(filepath.Join(root, "go.mod"), textfile.ConfigLimit) // most folders have none
		if path := modfile.ModulePath([]byte(content)); path != "" {
			return module{root, path, content}, true
		}
		if root == filepath.Dir(root) {
			return module{}, false
		}
	}
}
