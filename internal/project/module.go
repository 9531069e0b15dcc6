package project

import (
	"path/filepath"

	"golang.org/x/mod/modfile"

	"github.com/paramcat/paramcat/internal/textfile"
)

type module struct {
	dir, path string
	content   string // of its go.mod
}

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
