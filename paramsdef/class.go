package paramsdef

import (
	"fmt"
	"slices"

	"github.com/paramcat/paramcat/catalog"
)

// A Class is a set of GCC's options, by its name in "gcc --help=CLASS".
type Class string

// The classes.
const (
	Params     Class = "params"
	Optimizers Class = "optimizers"
)

// An optionClass is a class other than [Params].
type optionClass struct {
	name     Class
	property string // what marks its records
	heading  string // as GCC prints it, so that GCC's translations fit
}

var optionClasses = []optionClass{
	{Optimizers, "Optimization", "The following options control optimizations"},
}

// Classes returns every class.
func Classes() []Class { return []Class{Params, Optimizers} }

// ParseClass checks the name of a class.
func ParseClass(name string) (Class, error) {
	if !slices.Contains(Classes(), Class(name)) {
		return "", fmt.Errorf("%.40q is not a class that paramcat reads; choose %s or %s", name, Params, Optimizers)
	}
	return Class(name), nil
}

func (o Options) wants(class Class) bool {
	return slices.Contains(o.Classes, class) || class == Params && len(o.Classes) == 0
}

func (o Options) optionClasses() []optionClass {
	return slices.DeleteFunc(slices.Clone(optionClasses), func(c optionClass) bool { return !o.wants(c.name) })
}

// groupsOf returns a group for each class that some of the options are in.
func groupsOf(params []catalog.Param) []catalog.Group {
	var groups []catalog.Group
	for _, c := range optionClasses {
		if i := slices.IndexFunc(params, func(p catalog.Param) bool { return p.Group == string(c.name) }); i >= 0 {
			groups = append(groups, catalog.Group{Name: string(c.name), Heading: c.heading, Place: catalog.Place{Pos: params[i].Pos}})
		}
	}
	return groups
}
