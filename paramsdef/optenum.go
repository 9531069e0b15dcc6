package paramsdef

import (
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

type enumValue struct {
	word      string
	value     string // the word's value in the C code
	canonical bool
	set       string // in an EnumSet, the N of Set(N); words with the same N exclude each other
}

func (o *optReader) readEnumValue(r record) {
	d := &definition{byName: make(map[string]*property)}
	d.add(r)
	if d.malformed != nil {
		o.problems.Add(d.malformed)
		return
	}
	for _, name := range []string{"Enum", "String", "Value"} {
		if !d.has(name) {
			o.problems.Add(diag.Errorf(r.position(), "this EnumValue has no %s(...)", name))
			return
		}
	}
	known := []string{"Canonical", "DriverOnly", "Enum", "Set", "String", "Value"}
	for _, p := range d.properties {
		if !slices.Contains(known, p.name) && !o.problems.Full() {
			o.problems.Add(diag.Errorf(p.position(), "unknown property %.40q", p.name).WithSuggestion(suggest.Nearest(p.name, known)))
		}
	}
	enum := d.byName["Enum"].argument
	v := enumValue{word: d.byName["String"].argument, value: d.byName["Value"].argument, canonical: d.has("Canonical")}
	if d.has("Set") {
		v.set = d.byName["Set"].argument
	}
	o.enumValues[enum] = append(o.enumValues[enum], v)
}

// choicesOf returns one word for each value: the canonical one, or else the
// first that is a valid name.
func choicesOf(values []enumValue) []enumValue {
	var choices []enumValue
	for _, v := range values {
		i := slices.IndexFunc(choices, func(choice enumValue) bool { return choice.value == v.value })
		switch {
		case i < 0:
			choices = append(choices, v)
		case v.canonical && !choices[i].canonical, !catalog.ValidName(choices[i].word):
			choices[i] = v
		}
	}
	return choices
}

func (o *optReader) resolveEnum(p *catalog.Param, d *definition) {
	enum := d.byName["Enum"]
	values := o.enumValues[enum.argument]
	kind := catalog.Enum{IgnoreCase: d.has("ToLower")}
	if err := checkCount(enum, len(values)); err != nil {
		o.problems.Add(err)
		p.Kind = kind
		p.Unknown = catalog.Unknown{Default: true, Values: true} // one error is enough
		return
	}
	choices := choicesOf(values)
	for _, choice := range choices {
		kind.Choices = append(kind.Choices, choice.word)
	}
	for _, v := range values {
		if word := string(choiceFor(choices, v.value)); word != v.word {
			if kind.Synonyms == nil {
				kind.Synonyms = make(map[string]string)
			}
			kind.Synonyms[v.word] = word
		}
	}
	if d.has("EnumSet", "EnumBitSet") {
		o.resolveSet(p, d, kind, choices)
		return
	}
	p.Kind = kind
	p.Default = choiceFor(choices, "0") // C zeroes a variable that has no Init
	if initial := o.initial(d); initial != nil {
		p.Default = choiceFor(choices, initial.argument)
	}
}

func (o *optReader) resolveSet(p *catalog.Param, d *definition, words catalog.Enum, choices []enumValue) {
	kind := catalog.Set{Enum: words}
	var chosen []string
	for i, choice := range choices {
		rivalry, err := strconv.Atoi(choice.set)
		if d.has("EnumBitSet") {
			rivalry = i + 1
		} else if err != nil {
			o.problems.Add(diag.Errorf(d.byName["EnumSet"].position(), "the choice %.140q has no Set(NUMBER)", choice.word))
		}
		kind.Rivalry = append(kind.Rivalry, rivalry)
		if initial := o.initial(d); initial != nil && slices.Contains(strings.Split(strings.ReplaceAll(initial.argument, " ", ""), "|"), choice.value) {
			chosen = append(chosen, choice.word)
		}
	}
	p.Kind = kind
	p.Default = catalog.Value(strings.Join(chosen, ","))
}

func checkCount(enum *property, count int) error {
	switch {
	case count == 0:
		return diag.Errorf(enum.position(), "the enum %.140q has no EnumValue records", enum.argument).
			WithHint("add them, or add the file that has them as a source")
	case count > catalog.MaxChoices:
		return diag.Errorf(enum.position(), "the enum %.140q has more choices than the limit of %d", enum.argument, catalog.MaxChoices)
	default:
		return nil
	}
}

// choiceFor returns the choice with a C value, or Unset if there is none. The
// files do not give the numbers of named values, so those count from 0.
func choiceFor(choices []enumValue, value string) catalog.Value {
	allNamed := true
	for _, choice := range choices {
		if choice.value == value {
			return catalog.Value(choice.word)
		}
		allNamed = allNamed && catalog.ValidSymbol(choice.value)
	}
	if n, err := strconv.Atoi(value); err == nil && allNamed && 0 <= n && n < len(choices) {
		return catalog.Value(choices[n].word)
	}
	return catalog.Unset
}
