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
func (s Starter) Text() (string, error) {
	sources, err := toml.Marshal(lists.Map(s.Sources, filepath.ToSlash))
	if err != nil {
		return "", err
	}
	var out strings.Builder
	fmt.Fprintf(&out, "sources  = %s\n", sources)
	if len(s.Classes) > 0 {
		classes, err := toml.Marshal(s.Classes)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&out, "classes  = %s\n", classes)
	}
	out.WriteString(`po       = "locales/{lang}.po"   # the languages are the files that match` + "\n")
	out.WriteString(`template = "locales/params.pot"` + "\n")
	if len(s.Defines) > 0 {
		table, err := toml.Marshal(s.Defines)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&out, "\n[defines]\n%s", table)
	}
	if s.WithGo {
		out.WriteString("\n[go]\ndir = \"params\"\n")
	}
	return out.String(), nil
}
