package catalog

import (
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A Version is what a program's --version shows, unless its build says otherwise.
type Version struct {
	Text string        `json:"text"`
	Pos  diag.Position `json:"-"`
}

func (v *validator) checkVersion() {
	if v.Version == nil {
		return
	}
	v.needProgram(v.Version.Pos, "a version")
	v.checkTexts(v.Version.Pos, "the version", v.Version.Text)
	if strings.TrimSpace(v.Version.Text) == "" {
		v.problems.Add(diag.Errorf(v.Version.Pos, "the version is empty"))
	}
}
