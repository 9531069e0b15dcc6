package config

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"
)

// Starter returns the text of a new project's configuration.
func Starter(sources []string, defines map[string]string, withGo bool) (string, error) {
	quoted := make([]string, len(sources))
	for i, source := range sources {
		text, err := toml.Marshal(filepath.ToSlash(source))
		if err != nil {
			return "", err
		}
		quoted[i] = string(text)
	}
	text := fmt.Sprintf(`sources  = [%s]
po       = "locales/{lang}.po"   # the languages are the files that match
template = "locales/params.pot"
`, strings.Join(quoted, ", "))
	if len(defines) > 0 {
		table, err := toml.Marshal(defines)
		if err != nil {
			return "", err
		}
		text += "\n[defines]\n" + string(table)
	}
	if withGo {
		text += "\n[go]\ndir = \"params\"\n"
	}
	return text, nil
}
