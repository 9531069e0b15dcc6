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

// optimizersHeading is as GCC prints it, so that GCC's translations fit.
const optimizersHeading = "The following options control optimizations"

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

// groupsOf returns the group of the optimizers, if some of the options are in it.
func groupsOf(params []catalog.Param) []catalog.Group {
	i := slices.IndexFunc(params, func(p catalog.Param) bool { return p.Group == string(Optimizers) })
	if i < 0 {
		return nil
	}
	return []catalog.Group{{Name: string(Optimizers), Heading: optimizersHeading, Place: catalog.Place{Pos: params[i].Pos}}}
}
