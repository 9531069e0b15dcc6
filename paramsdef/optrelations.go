package paramsdef

import (
	"cmp"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
)

// This file has the properties that tie one option to another.

// aliased returns what an alias names, or nil. As in GCC, the name need only
// give the same identifier, so Alias(fa_b) finds fa-b.
func (o *optReader) aliased(d *definition) *definition {
	if !d.has("Alias") {
		return nil
	}
	named := title(d.byName["Alias"].arguments()[0])
	return cmp.Or(o.byTitle[named], o.byIdentifier[named.identifier()])
}

func (o *optReader) checkAliasTarget(d, target *definition) {
	p := d.byName["Alias"]
	if p == nil || !o.isWanted(d) || o.problems.Full() {
		return
	}
	if target == nil || target.has("Alias") {
		o.problems.Add(diag.Errorf(p.position(), "this is an alias of %.140s, which is not an option", p.arguments()[0]).
			WithHint("add the file that defines it as a source"))
	}
}

// addAlias takes an alias of any class, since its target would miss a setting otherwise.
func (o *optReader) addAlias(d *definition, target *catalog.Param) {
	if o.problems.Full() || !o.isCompiledIn(d) {
		return
	}
	o.checkProperties(d)
	a := alias{title: d.title, style: d.style(), negatable: !d.has("RejectNegative"), positive: "1", negative: "0"}
	switch arguments := d.byName["Alias"].arguments(); {
	case len(arguments) > 2:
		a.positive = arguments[1]
		a.negative = arguments[2]
	case len(arguments) == 2:
		a.positive = arguments[1]
		a.negative = ""
	case d.has("NegativeAlias"):
		a.positive = "0"
		a.negative = "1"
	}
	if err := a.addTo(target); err != nil {
		o.problems.Add(diag.Errorf(d.byName["Alias"].position(), "bad value in this alias: %v", err))
	}
}

// variable returns what an option stores in, and for a switch the C value that
// turns it on, or "" if any value but 0 does.
func (d *definition) variable() (name, on string) {
	if v := d.byName["Var"]; v != nil {
		name, on, _ = strings.Cut(strings.ReplaceAll(v.argument, " ", ""), ",")
	}
	switch {
	case d.has("Mask"):
		return name + "&" + d.byName["Mask"].argument, ""
	case d.has("InverseMask"):
		return name + "&" + d.byName["InverseMask"].arguments()[0], "0"
	case d.has("Defer"):
		return "", ""
	default:
		return name, on
	}
}

// valueFor returns an option's value while its variable holds a C value.
func (o *optReader) valueFor(d *definition, p *catalog.Param, stored string) (value catalog.Value, known bool) {
	switch _, on := d.variable(); {
	case d.style() == noArgument && on == "":
		return catalog.BoolValue(stored != "0"), true
	case d.style() == noArgument:
		return catalog.BoolValue(stored == on), true
	case d.has("EnumSet", "EnumBitSet"): // only GCC's C code knows a set's bits
		return catalog.Unset, false
	case d.has("Enum") && !p.Unknown.Values:
		value = choiceFor(choicesOf(o.enumValues[d.byName["Enum"].argument]), stored)
		return value, value != catalog.Unset
	default:
		value, err := p.Accept(stored)
		return value, err == nil
	}
}

// stored returns the C value that a switch stores. With Var(x, 3), it stores 3 when
// it is turned on, and !3 when it is turned off.
func (d *definition) stored(value catalog.Value) string {
	_, on := d.variable()
	switch {
	case value == catalog.True:
		return cmp.Or(on, "1")
	case on == "0":
		return "1"
	default:
		return "0"
	}
}

// maxSharing bounds the options that share a variable, since links join every pair of them.
const maxSharing = 32

// linkVariables makes options that share a variable follow each other.
func (o *optReader) linkVariables(chosen []*definition) {
	sharing := make(map[string][]*definition)
	for _, d := range chosen {
		name, _ := d.variable()
		if name == "" || o.problems.Full() {
			continue
		}
		if len(sharing[name]) == maxSharing {
			o.problems.Add(diag.Errorf(d.position(), "more options share a variable than the limit of %d", maxSharing))
			continue
		}
		for _, other := range sharing[name] {
			if d.style() != noArgument && other.style() != noArgument {
				o.problems.Add(diag.Errorf(d.position(), "this option and the one at %s both take a value for %s", other.position(), name).
					WithHint("make one an Alias of the other"))
				break
			}
			o.link(d, other)
			o.link(other, d)
		}
		sharing[name] = append(sharing[name], d)
	}
}

func (o *optReader) link(from, to *definition) {
	source := o.resolved[from.title]
	target := o.resolved[to.title]
	source.Symbol = "" // it would not be unique
	add := func(when, value catalog.Value) {
		source.Links = append(source.Links, catalog.Link{When: when, Sets: catalog.Setting{Name: target.Name, Text: string(value)}})
	}
	if from.style() == noArgument {
		for _, when := range []catalog.Value{catalog.True, catalog.False} {
			if value, known := o.valueFor(to, target, from.stored(when)); known {
				add(when, value)
			}
		}
		return
	}
	// One value of the source is the exception, and every other gives the opposite.
	_, on := to.variable()
	exception := catalog.BoolValue(on != "")
	add(catalog.Unset, catalog.BoolValue(on == ""))
	if when, known := o.valueFor(from, source, to.stored(exception)); known {
		add(when, exception)
	}
}

// linkNegatives turns off each option in the chain that Negative starts.
func (o *optReader) linkNegatives(d *definition) {
	p := o.resolved[d.title]
	when := catalog.Unset
	if d.style() == noArgument {
		when = catalog.True
	}
	seen := map[*definition]bool{d: true}
	for next := o.negativeOf(d); next != nil && !seen[next] && len(seen) <= maxSharing; next = o.negativeOf(next) {
		seen[next] = true
		if other := o.resolved[next.title]; other != nil && next.style() == noArgument {
			p.Links = append(p.Links, catalog.Link{When: when, Sets: catalog.Setting{Name: other.Name, Text: string(catalog.False)}})
		}
	}
}

func (o *optReader) negativeOf(d *definition) *definition {
	if !d.has("Negative") {
		return nil
	}
	return o.byTitle[title(d.byName["Negative"].argument)]
}

// presets turns EnabledBy into presets. An option that the catalog lacks
// cannot be given, so it enables nothing.
func (o *optReader) presets(d *definition) []catalog.Preset {
	p := d.byName["EnabledBy"]
	if p == nil {
		return nil
	}
	var presets []catalog.Preset
	for alternative := range strings.SplitSeq(p.argument, "||") {
		preset := catalog.Preset{Sets: catalog.Settings{{Name: o.resolved[d.title].Name, Text: "1"}}, Place: catalog.Place{Pos: p.position()}}
		enablers := strings.Split(alternative, "&&")
		for _, t := range enablers {
			if enabler := o.resolved[title(strings.TrimSpace(t))]; enabler != nil {
				preset.When = append(preset.When, catalog.Setting{Name: enabler.Name, Text: "1"})
			}
		}
		if len(preset.When) == len(enablers) {
			presets = append(presets, preset)
		}
	}
	return presets
}
