// Package runtime holds all the code that is copied into users' programs: the
// Go parser and its helpers, the bridge to cobra, and the C parser.
//
// A program gets only the parts that its features need. In Go and in C, a
// comment "paramcat:only CONDITION" guards the declaration, statement, field or
// row under it. Above a blank line, it guards the whole file.
package runtime

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/textfile"
)

//go:generate go run ../../tools/constants

//go:embed bridge c escape layout numeral parser suggest
var sources embed.FS

// A File is a source file, with only what some features need.
type File struct {
	Name, Text string
}

// Files returns those of a folder that some features need, sorted by name. A
// package's open.go, which opens it to paramcat itself, is never among them.
func Files(folder string, features feature.Set) []File {
	entries, _ := fs.ReadDir(sources, folder) // the callers name embedded folders
	var files []File
	for _, entry := range entries {
		name := entry.Name()
		if name == "open.go" || strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, ".gen.go") {
			continue
		}
		content, _ := sources.ReadFile(path.Join(folder, name)) // it was just listed
		text := textfile.Clean(string(content))                 // paramcat may have been checked out with CRLF
		if text = Trim(text, features); text != "" {
			files = append(files, File{name, text})
		}
	}
	return files
}
