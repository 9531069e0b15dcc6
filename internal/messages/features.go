package messages

import "github.com/paramcat/paramcat/catalog"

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
	Cobra
)

// kindFeatures selects the messages that each kind's errors and help need.
var kindFeatures = map[catalog.KindName]Feature{
	"int": Always, "int64": Always, "enum": Always, "float": Floats, "bool": Bools, "string": Strings, "list": Lists, "set": Sets,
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

func featuresOfOption(p *catalog.Param) Feature {
	features := kindFeatures[p.Kind.Name()]
	if p.Kind.Domain().Choices != nil && p.Default == catalog.Unset && !p.Unknown.Default {
		features |= UnsetChoices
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
