// Bundle writes what paramcat makes of internal/runtime ahead of time: the pieces
// that generated code is chosen from, and the constants that paramcat's own copies
// of the parser and the bridge get from the table of messages. Run it in that folder.
package main

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/gen/gogen"
	"github.com/paramcat/paramcat/internal/runtime"
)

func main() {
	files := must(gogen.OwnConstants())
	files["pieces.gen.go"] = piecesFile(os.DirFS("."))
	for path, content := range files {
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func piecesFile(sources fs.FS) string {
	var out strings.Builder
	fmt.Fprintf(&out, "// %s\n\npackage runtime\n", gen.Marker)
	writePieces(&out, "Parser", cutGo(sources, "parser"))
	writePieces(&out, "Bridge", cutGo(sources, "bridge"))
	writePieces(&out, "C", cutC(sources))
	return out.String()
}

func writePieces(out *strings.Builder, name string, pieces []runtime.Piece) {
	fmt.Fprintf(out, "\n// %s is the pieces of the folder %s.\nvar %[1]s = []Piece{\n", name, strings.ToLower(name))
	declared := lines(pieces).declared()
	isNeedless := func(name string) bool {
		_, isDeclared := slices.BinarySearch(declared, name)
		return !isDeclared
	}
	for _, p := range pieces {
		p.Uses = strings.Join(slices.DeleteFunc(strings.Fields(p.Uses), isNeedless), " ")
		fmt.Fprintf(out, "\t{%q, %q, %q, %q, %q, %q},\n", p.File, p.Needs, p.Declares, p.Within, p.Uses, p.Text)
	}
	out.WriteString("}\n")
}
