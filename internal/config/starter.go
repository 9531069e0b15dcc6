package config

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/paramsdef"
)

// A Starter is what a new project's configuration says.
type Starter struct {
	Sources []string
	Defines map[string]string
	Classes []paramsdef.Class
	WithGo  bool
}

// Text returns the content of the new project's paramcat.toml.
func (s Starter) Text() string {
	var out strings.Builder
	fmt.Fprintf(&out, "sources  = %s\n", inTOML(lists.Map(s.Sources, filepath.ToSlash)))
	if len(s.Classes) > 0 {
		fmt.Fprintf(&out, "classes  = %s\n", inTOML(s.Classes))
	}
	out.WriteString(`po       = "locales/{lang}.po"   # the languages are the files that match` + "\n")
	out.WriteString(`template = "locales/params.pot"` + "\n")
	if len(s.Defines) > 0 {
		fmt.Fprintf(&out, "\n[defines]\n%s", inTOML(s.Defines))
	}
	if s.WithGo {
		out.WriteString("\n[go]\ndir = \"params\"\n")
	}
	return out.String()
}

func inTOML[T []string | []paramsdef.Class | map[string]string](value T) []byte {
	text, _ := toml.Marshal(value) // strings always marshal
	return text
}
