package messages

import (
	"math"
	"slices"
	"strconv"

	"github.com/paramcat/paramcat/catalog"
)

// A Feature is something that a project may have. Its translators are asked
// only for the messages that its features use.
type Feature uint

// The features.
const (
	Always  Feature = 1 << iota
	Params          // options that are set with --param
	Options         // any others
	Program         // a whole command line
	Shared          // a part of one
	Groups
	Floats
	Bools
	Strings
	Lists
	Sets
	UnsetChoices
	Inexact // values that a float64 cannot hold, other than text
	Cobra
)

// kindFeatures selects the messages that each kind's errors and help need.
var kindFeatures = map[catalog.KindName]Feature{
	"int": Always, "int64": Inexact, "enum": Always, "float": Floats, "bool": Bools, "string": Strings, "list": Lists, "set": Sets,
}

// FeaturesOf returns those that a catalog has.
func FeaturesOf(c *catalog.Catalog) Feature {
	features := Always | Shared
	if c.Program != nil {
		features = Always | Program | Options
	}
	if len(c.Groups) > 0 {
		features |= Groups
	}
	for i := range c.Params {
		features |= featuresOfOption(&c.Params[i])
	}
	if features&Params == 0 {
		features |= Options
	}
	return features
}

func isFraction(word string) bool {
	x, err := strconv.ParseFloat(word, 64)
	return err == nil && x != math.Trunc(x)
}

func featuresOfOption(p *catalog.Param) Feature {
	features := kindFeatures[p.Kind.Name()]
	if p.Kind.Domain().Choices != nil && p.Default == catalog.Unset && !p.Unknown.Default {
		features |= UnsetChoices
	}
	if slices.ContainsFunc(p.Kind.Domain().Choices, isFraction) {
		features |= Inexact
	}
	for _, f := range p.Flags() {
		if f.Form == catalog.ParamForm {
			features |= Params
		} else {
			features |= Options
		}
	}
	return features
}
