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

func (v *validator) checkVersion(version *Version) {
	v.needProgram(version.Pos, "a version")
	v.checkTexts(version.Pos, "the version", version.Text)
	if strings.TrimSpace(version.Text) == "" {
		v.problems.Add(diag.Errorf(version.Pos, "the version is empty"))
	}
}
