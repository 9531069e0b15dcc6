package paramsdef

import (
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
)

const paramPrefix = "-param="

// IgnoredProperty is the code of the warning about a misspelt property that a
// release of GCC has shipped, and that is therefore not an error.
const IgnoredProperty diag.Code = "ignored-property"

// releasedTypos maps parameters to properties that are misspelt in GCC's own
// files. Users cannot mend those, and the compilers built from them behave as
// if the property were not there.
var releasedTypos = map[string]string{"vect-induction-float": "IntegerRage"} // GCC 12

// An optReader reads .opt files. A parameter may use an enum or a language
// from anywhere in any of them, so all are read before any is resolved.
type optReader struct {
	macros     *macros
	problems   *diag.Diagnostics
	properties []string
	choices    map[string][]choice // by the name of the enum
}

type choice struct {
	text  string // what the user writes
	value string // what the C code calls it
}

func newOptReader(options Options, problems *diag.Diagnostics) *optReader {
	return &optReader{newMacros(options), problems, slices.Clone(optionProperties), make(map[string][]choice)}
}

// read notes a file's enums and languages, and returns its parameter records.
func (o *optReader) read(source *diag.Source) []record {
	var params []record
	for r := range records(source) {
		switch title := r.title(); {
		case o.problems.Full() || len(params) > MaxParams:
			return params
		case strings.HasPrefix(title, paramPrefix) && title != paramPrefix:
			params = append(params, r)
		case title == "Language" && len(r.fields) > 1:
			o.properties = append(o.properties, r.fields[1].text)
		case title == "EnumValue":
			o.readChoice(r)
		case title != paramPrefix && len(r.fields) > 1 && slices.Contains(strings.Fields(r.fields[1].text), "Param") &&
			strings.Contains(title, "param"):
			o.problems.Add(diag.Errorf(r.position(), "a parameter's record must start with %s", paramPrefix).
				WithHint("write %sNAME=", paramPrefix))
		}
		o.checkSeparated(r)
	}
	return params
}

// checkSeparated finds a parameter that a missing blank line would turn into help.
func (o *optReader) checkSeparated(r record) {
	for _, f := range r.fields[1:] {
		if strings.HasPrefix(f.text, paramPrefix) && strings.HasSuffix(f.text, "=") || f.text == "EnumValue" {
			o.problems.Add(diag.Errorf(r.source.At(f.offset), "a record starts inside another").WithHint("put a blank line before it"))
			return
		}
	}
}

func (o *optReader) readChoice(r record) {
	list, err := r.properties()
	arguments := make(map[string]string)
	for _, p := range list {
		arguments[p.name] = p.argument
	}
	for _, name := range []string{"Enum", "String", "Value"} {
		if _, found := arguments[name]; !found && err == nil {
			err = diag.Errorf(r.position(), "this EnumValue has no %s(...)", name)
		}
	}
	if o.problems.Add(err); err == nil {
		o.choices[arguments["Enum"]] = append(o.choices[arguments["Enum"]], choice{arguments["String"], arguments["Value"]})
	}
}

func (o *optReader) params(records []record) []catalog.Param {
	var params []catalog.Param
	for _, r := range records {
		list, err := r.properties()
		if o.problems.Add(err); o.problems.Full() {
			break
		}
		if err == nil {
			params = append(params, o.param(r, list))
		}
	}
	return params
}

func (o *optReader) param(r record, list []property) catalog.Param {
	p := catalog.Param{Kind: catalog.Int, Help: r.help(), Pos: r.position()}
	var joined bool
	if p.Name, joined = strings.CutSuffix(r.title()[len(paramPrefix):], "="); !joined {
		o.problems.Add(diag.Errorf(p.Pos, "a parameter's name must end with '='"))
	}
	has := make(map[string]*property)
	for i := range list {
		if prop := &list[i]; o.checkProperty(r, p.Name, prop, has[prop.name] != nil) {
			has[prop.name] = prop
		}
	}
	if v := has["Var"]; v != nil {
		p.Symbol = v.argument
	}
	p.Undocumented = has["Undocumented"] != nil

	if enum := has["Enum"]; enum != nil {
		o.resolveEnum(&p, r, enum, has["Init"])
		return p
	}
	if initial := has["Init"]; initial != nil {
		p.Default = o.integer(r, initial, initial.argument)
	}
	if bounds := has["IntegerRange"]; bounds != nil {
		if low, high, both := strings.Cut(bounds.argument, ","); both {
			p.Range = catalog.Range{Min: o.integer(r, bounds, low), Max: o.integer(r, bounds, high), Bounded: true}
		} else {
			o.problems.Add(diag.Errorf(r.source.At(bounds.offset), "IntegerRange takes a minimum and a maximum"))
		}
	}
	return p
}

func (o *optReader) checkProperty(r record, param string, p *property, repeated bool) bool {
	pos := r.source.At(p.offset)
	switch {
	case o.problems.Full():
	case repeated && p.argument != "":
		o.problems.Add(diag.Errorf(pos, "%s is given twice", p.name).WithHint("remove one"))
	case slices.Contains(o.properties, p.name):
		return true
	case p.name != "" && releasedTypos[param] == p.name:
		o.problems.Add(suggesting(diag.Warningf(pos, IgnoredProperty, "GCC ignores the misspelt property %s, and so does paramcat", p.name), p.name, o.properties))
	default:
		o.problems.Add(suggesting(diag.Errorf(pos, "unknown property %.40q", p.name), p.name, o.properties))
	}
	return false
}

func (o *optReader) integer(r record, p *property, expression string) int32 {
	n, f := o.macros.integer(token{kind: identifier, text: p.name}, tokenize(expression))
	if f != nil {
		o.problems.Add(f.diagnostic(r.source.At(p.offset)))
	}
	return n
}

func (o *optReader) resolveEnum(p *catalog.Param, r record, enum, initial *property) {
	p.Kind = catalog.Enum
	choices := o.choices[enum.argument]
	if len(choices) == 0 || len(choices) > catalog.MaxChoices {
		d := diag.Errorf(r.source.At(enum.offset), "the enum %.140q has more choices than the limit of %d", enum.argument, catalog.MaxChoices)
		if len(choices) == 0 {
			d = diag.Errorf(d.Position, "the enum %.140q has no EnumValue records", enum.argument).WithHint("add them, or add the file that has them as a source")
		}
		o.problems.Add(d)
		p.Unknown = catalog.Unknown{Default: true, Values: true} // one error is enough
		return
	}
	var symbols []string
	for _, c := range choices {
		p.Values, symbols = append(p.Values, c.text), append(symbols, c.value)
	}
	// C zeroes a variable that has no Init.
	index := max(0, slices.Index(symbols, "0"))
	if initial != nil {
		if index = slices.Index(symbols, initial.argument); index < 0 {
			index = ordinal(initial.argument, symbols)
		}
	}
	if index < 0 {
		d := diag.Errorf(r.source.At(initial.offset), "the default %.140s of %q is not one of its choices", initial.argument, p.Name)
		o.problems.Add(suggesting(d.WithHint("choose from %s", strings.Join(symbols, ", ")), initial.argument, symbols))
		index = 0
	}
	p.DefaultValue = p.Values[index]
}

// ordinal reads a number as a place among named values, which count from 0 as
// C's do. It returns -1 if there is no such place.
func ordinal(text string, symbols []string) int {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n >= len(symbols) || symbols[n] == "" || isDigit(symbols[n][0]) {
		return -1
	}
	return n
}
