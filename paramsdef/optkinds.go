package paramsdef

import (
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
)

func (o *optReader) resolveKind(p *catalog.Param, d *definition) {
	switch {
	case d.style() == noArgument:
		o.resolveSwitch(p, d)
	case d.has("Enum"):
		o.resolveEnum(p, d)
	case d.has("UInteger", "Host_Wide_Int"):
		o.resolveInteger(p, d)
	case d.title.lacksEquals() && !d.has("Joined"):
		o.resolveSwitch(p, d)
	default:
		o.resolveText(p, d)
	}
	if lower := d.byName["ToLower"]; lower != nil && !d.has("Enum") {
		o.problems.Add(diag.Errorf(lower.position(), "ToLower is supported only with Enum"))
	}
}

// initial returns the Init of an option's variable, which any record may give, or nil.
func (o *optReader) initial(d *definition) *property {
	if d.has("Init") || !d.has("Var") {
		return d.byName["Init"]
	}
	return o.initials[d.byName["Var"].arguments()[0]]
}

// initialInteger evaluates an option's Init. An Init that needs GCC's C code is
// unknown, and for a parameter is also an error.
func (o *optReader) initialInteger(d *definition, bits int) (n int64, known bool) {
	initial := o.initial(d)
	if initial == nil {
		return 0, true
	}
	text := strings.NewReplacer("HOST_WIDE_INT_MAX", "INT64_MAX", "true", "1", "false", "0").Replace(initial.argument)
	n, f := o.macros.Integer(expressionOf(initial, text), bits)
	if d.title.isParam() {
		o.report(initial, f)
	}
	return n, f == nil
}

func (o *optReader) resolveSwitch(p *catalog.Param, d *definition) {
	p.Kind = catalog.Bool{}
	if d.has("Mask", "InverseMask") { // a mask's default is in the target's C code
		return
	}
	const notChosen = -1 // GCC's convention, for C code to decide later
	if n, known := o.initialInteger(d, 64); known && n != notChosen {
		p.Default, _ = o.valueFor(d, p, string(catalog.IntValue(n)))
	}
}

func (o *optReader) resolveInteger(p *catalog.Param, d *definition) {
	bits := 32
	if d.has("Host_Wide_Int", "ByteSize") {
		bits = 64
	}
	wide := catalog.Int64{ByteSize: d.has("ByteSize")}
	if bounds := d.byName["IntegerRange"]; bounds != nil {
		wide.Min, wide.Max = o.bounds(bounds, bits)
		wide.Bounded = true
	}
	p.Kind = wide
	if bits == 32 {
		p.Kind = catalog.Int{Min: int32(wide.Min), Max: int32(wide.Max), Bounded: wide.Bounded}
	}
	n, known := o.initialInteger(d, bits)
	p.Unknown.Default = !known
	if known {
		p.Default = catalog.IntValue(n)
	}
}

func (o *optReader) bounds(p *property, bits int) (low, high int64) {
	arguments := p.arguments()
	if len(arguments) != 2 {
		o.problems.Add(diag.Errorf(p.position(), "IntegerRange takes a minimum and a maximum"))
		return 0, 0
	}
	low, f := o.macros.Integer(expressionOf(p, arguments[0]), bits)
	o.report(p, f)
	high, f = o.macros.Integer(expressionOf(p, arguments[1]), bits)
	o.report(p, f)
	return low, high
}

func (o *optReader) resolveText(p *catalog.Param, d *definition) {
	p.Kind = catalog.String{}
	if d.has("Defer") {
		p.Kind = catalog.List{}
		return
	}
	for _, name := range []string{"IntegerRange", "ByteSize"} {
		if needless := d.byName[name]; needless != nil {
			o.problems.Add(diag.Errorf(needless.position(), "%s needs UInteger; without it, the value is a string", name).WithHint("add UInteger"))
		}
	}
	initial := o.initial(d)
	if initial == nil || initial.argument == "0" || initial.argument == "NULL" {
		return
	}
	text, f := o.macros.String(expressionOf(initial, initial.argument), "default")
	if f != nil {
		o.report(initial, f.Hint("a record with no UInteger takes a string; add UInteger if it takes a number"))
	}
	p.Default = catalog.Value(text)
}
