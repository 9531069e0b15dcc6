package paramsdef

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

// Every property that GCC's internals manual and its awk scripts know is in one of these lists.
var (
	honouredProperties = strings.Fields(`
		Alias ByteSize Condition Defer Deprecated EnabledBy Enum EnumBitSet EnumSet Host_Wide_Int Ignore Init IntegerRange InverseMask
		Joined JoinedOrMissing Mask Negative NegativeAlias Optimization Param RejectNegative ToLower UInteger
		Undocumented Var Warn WarnRemoved`)

	// These properties concern GCC's insides, the wording of its errors, or the language
	// that it compiles. None changes what a command line may say or what it sets.
	immaterialProperties = strings.Fields(`
		CPP Common CppReason Driver LangEnabledBy MissingArgError NoDWARFRecord NoOffload PchIgnore PerFunction
		RejectDriver Report Save SetByCombined Target Warning
		Ada AdaSCIL AdaWhy Algol68 BRIG C C++ Cobol D Fortran Go Java LTO Modula-2 ObjC ObjC++ Rust`)

	// A catalog cannot express these properties.
	refusedProperties = strings.Fields("Args NoDriverArg Separate SeparateAlias")
)

// IgnoredProperty is the code of the warnings about slips that releases of GCC
// have shipped. Users cannot mend those, so they are not errors.
const IgnoredProperty diag.Code = "ignored-property"

// releasedTypos maps options to properties that are misspelt in GCC's own
// files. The compilers built from them behave as if the property were not there.
var releasedTypos = map[title]string{
	"-param=vect-induction-float=":     "IntegerRage", // GCC 12
	"-param=riscv-two-source-permutes": "Uinteger",    // GCC 15 and 16
}

// A definition is all the records with one title, merged as GCC merges them.
type definition struct {
	records    []record
	title      title
	properties []*property
	byName     map[string]*property
	malformed  error // reported only if the option is read
}

func (d *definition) add(r record) {
	list, err := r.properties()
	d.records = append(d.records, r)
	d.properties = append(d.properties, list...)
	if d.malformed == nil {
		d.malformed = err
	}
	for _, p := range list {
		if d.byName[p.name] == nil {
			d.byName[p.name] = p
		}
	}
}

func (d *definition) has(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return d.byName[name] != nil })
}

func (d *definition) position() diag.Position { return d.records[0].position() }

func (d *definition) style() argumentStyle {
	switch {
	case d.has("JoinedOrMissing"):
		return optionalArgument
	case d.has("Joined") || d.title.isParam():
		return joinedArgument
	default:
		return noArgument
	}
}

func (o *optReader) checkProperties(d *definition) {
	o.problems.Add(d.malformed)
	for _, p := range d.properties {
		switch {
		case o.problems.Full() || slices.Contains(immaterialProperties, p.name) || o.languages[p.name]:
		case slices.Contains(refusedProperties, p.name):
			o.problems.Add(diag.Errorf(p.position(), "the property %s is not supported", p.name).
				WithHint("a catalog cannot express it; remove the record from a copy of the file"))
		case !slices.Contains(honouredProperties, p.name):
			o.problems.Add(unknownProperty(d, p))
		case p.argument != d.byName[p.name].argument:
			o.problems.Add(diag.Errorf(p.position(), "%s is given twice", p.name).WithHint("the first is at %s; remove one", d.byName[p.name].position()))
		}
	}
}

func unknownProperty(d *definition, p *property) diag.Diagnostic {
	problem := diag.Errorf(p.position(), "unknown property %.40q", p.name)
	if p.name != "" && releasedTypos[d.title] == p.name {
		problem = diag.Warningf(p.position(), IgnoredProperty, "GCC ignores the misspelt property %s, and so does paramcat", p.name)
	}
	return problem.WithSuggestion(suggest.Nearest(p.name, slices.Concat(honouredProperties, immaterialProperties, refusedProperties)))
}
