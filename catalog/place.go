package catalog

import (
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A Place is where a statement stands.
type Place struct {
	Command Path          `json:"command,omitempty"`
	Pos     diag.Position `json:"-"`
}

// A Path is the words that choose a command, such as "remote add". The program's own is "".
type Path string

// Parent returns the path without its last word.
func (p Path) Parent() Path { return p[:max(strings.LastIndexByte(string(p), ' '), 0)] }

// Word returns the last word.
func (p Path) Word() string { return string(p[strings.LastIndexByte(string(p), ' ')+1:]) }

// Lineage returns the path and those of its ancestors, ending with the program's.
func (p Path) Lineage() []Path {
	if p == "" {
		return []Path{""}
	}
	return append([]Path{p}, p.Parent().Lineage()...)
}

// IsWithin reports whether the path is another, or is under it.
func (p Path) IsWithin(ancestor Path) bool {
	return ancestor == "" || strings.HasPrefix(string(p)+" ", string(ancestor)+" ")
}

// Qualify returns the full name of one of the command's options, such as "remote.add.force".
func (p Path) Qualify(name string) string {
	return strings.Join(append(strings.Fields(string(p)), name), ".")
}

func (v *validator) checkPlace(p Place) {
	if p.Command != "" && v.commands[p.Command] == nil {
		v.problems.Add(diag.Errorf(p.Pos, "the command %.140q is not defined", p.Command))
	}
}
