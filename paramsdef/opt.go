package paramsdef

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/paramsdef/internal/cpp"
)

// An optReader reads .opt files. An option may use an enum, a variable or
// another option from any of them, so all are read before any is resolved.
type optReader struct {
	options  Options
	macros   *cpp.Macros
	problems *diag.Diagnostics

	definitions  []*definition
	byTitle      map[title]*definition
	byIdentifier map[string]*definition
	languages    map[string]bool
	enumValues   map[string][]enumValue // by the name of the enum
	initials     map[string]*property   // by variable

	resolved map[title]*catalog.Param // the options of the chosen classes
}

func newOptReader(options Options, problems *diag.Diagnostics) *optReader {
	return &optReader{
		options: options, macros: cpp.NewMacros(options.Defines), problems: problems,
		byTitle: make(map[title]*definition), byIdentifier: make(map[string]*definition),
		languages: make(map[string]bool), enumValues: make(map[string][]enumValue),
		initials: make(map[string]*property), resolved: make(map[title]*catalog.Param),
	}
}

const maxRecords = 5 * MaxParams

func (o *optReader) read(source *diag.Source) {
	for r := range records(source) {
		if len(o.definitions) == maxRecords {
			o.problems.Add(diag.Errorf(r.position(), "more records than the limit of %d", maxRecords))
		}
		if o.problems.Full() || len(o.definitions) == maxRecords {
			return
		}
		o.checkSeparated(r)
		switch t := r.title(); {
		case t == "EnumValue":
			o.readEnumValue(r)
		case len(r.fields) < 2 && !t.isParam(): // such as Mask(NAME)
		case t == "Language":
			o.languages[r.fields[1].text] = true
		case t == "Variable" || t == "TargetVariable":
			o.readVariable(r)
		case !slices.Contains([]title{"Enum", "TargetSave", "HeaderInclude", "SourceInclude"}, t):
			o.readOption(r)
		}
	}
}

// checkSeparated finds a record that a missing blank line would turn into help.
func (o *optReader) checkSeparated(r record) {
	for _, f := range r.fields[1:] {
		if strings.HasPrefix(f.text, paramPrefix) && strings.HasSuffix(f.text, "=") || f.text == "EnumValue" {
			o.problems.Add(diag.Errorf(r.source.At(f.offset), "a record starts inside another").WithHint("put a blank line before it"))
			return
		}
	}
}

// readVariable notes the value in a declaration such as "int flag_x = 1".
func (o *optReader) readVariable(r record) {
	declaration, value, found := strings.Cut(r.fields[1].text, "=")
	if words := strings.Fields(strings.ReplaceAll(declaration, "*", " ")); found && len(words) > 0 {
		o.initials[words[len(words)-1]] = &property{"Init", strings.TrimSpace(value), r.source, r.fields[1].offset}
	}
}

func (o *optReader) readOption(r record) {
	d := o.byTitle[r.title()]
	if d == nil {
		d = &definition{title: r.title(), byName: make(map[string]*property)}
		o.byTitle[d.title] = d
		o.byIdentifier[d.title.identifier()] = d
		o.definitions = append(o.definitions, d)
	}
	d.add(r)
	if d.has("Var") && d.has("Init") {
		o.initials[d.byName["Var"].arguments()[0]] = d.byName["Init"]
	}
	if d.has("Param") && !d.title.isParam() && d.title != paramPrefix && strings.Contains(string(d.title), "param") {
		o.problems.Add(diag.Errorf(r.position(), "a parameter's record must start with %s", paramPrefix).WithHint("write %sNAME=", paramPrefix))
	}
}

func (o *optReader) isWanted(d *definition) bool {
	if d.title.isParam() {
		return o.options.wants(Params)
	}
	return d.has("Optimization") && o.options.wants(Optimizers)
}

// finish gives each file's part what the file adds to the catalog.
func (o *optReader) finish(parts map[*diag.Source]*catalog.Catalog) {
	var chosen []*definition
	for _, d := range o.definitions {
		if o.isWanted(d) && !d.has("Alias") && !o.problems.Full() && o.isCompiledIn(d) {
			o.resolved[d.title] = o.param(d)
			chosen = append(chosen, d)
		}
	}
	for _, d := range chosen {
		o.resolved[d.title].Name = d.title.name(func(t title) bool { return o.resolved[t] != nil })
	}
	o.linkVariables(chosen)

	partOf := func(d *definition) *catalog.Catalog { return parts[d.records[0].source] }
	for _, d := range o.definitions {
		target := o.aliased(d)
		if target != nil && o.resolved[target.title] != nil {
			o.addAlias(d, o.resolved[target.title])
		} else if o.resolved[d.title] == nil && o.options.wants(Optimizers) {
			partOf(d).Others = append(partOf(d).Others, "-"+string(d.title))
		}
		o.checkAliasTarget(d, target)
	}
	for _, d := range chosen {
		o.linkNegatives(d)
		partOf(d).Presets = append(partOf(d).Presets, o.presets(d)...)
		partOf(d).Params = append(partOf(d).Params, *o.resolved[d.title])
	}
}

func (o *optReader) isCompiledIn(d *definition) bool {
	condition := d.byName["Condition"]
	if condition == nil {
		return true
	}
	holds, f := o.macros.Condition(expressionOf(condition, condition.argument))
	o.report(condition, f)
	return holds
}

func expressionOf(p *property, text string) cpp.Expression {
	return cpp.Expression{Before: cpp.Token{Kind: cpp.Identifier, Text: p.name}, Tokens: cpp.Tokenize(text)}
}

func (o *optReader) report(p *property, f *cpp.Fault) {
	if f != nil {
		o.problems.Add(f.Diagnostic(p.position()))
	}
}

func (o *optReader) param(d *definition) *catalog.Param {
	o.checkProperties(d)
	p := &catalog.Param{Undocumented: d.has("Undocumented", "Ignore", "WarnRemoved", "Deprecated"), Pos: d.position()}
	if !d.title.isParam() {
		p.Group = string(Optimizers)
	}
	if d.title.lacksEquals() {
		o.problems.Add(diag.Warningf(p.Pos, IgnoredProperty, "this parameter's name does not end with '='; paramcat reads it as if it did"))
	}
	for _, r := range d.records {
		if help := r.help(); help != "" && p.Help != "" && help != p.Help {
			o.problems.Add(diag.Errorf(r.position(), "this option has other help at %s", p.Pos).WithHint("keep the help in one of the records"))
		}
		p.Help = cmp.Or(p.Help, r.help())
		p.Advice = cmp.Or(p.Advice, adviceIn(r.comments))
	}
	switch {
	case d.has("Warn"):
		p.Warning = strings.NewReplacer("%qs", "this option", "%<", "'", "%>", "'").Replace(d.byName["Warn"].argument)
	case d.has("WarnRemoved", "Deprecated"):
		p.Warning = "this option is no longer supported"
	}
	if d.has("Var") && !d.has("Mask", "InverseMask") && len(d.byName["Var"].arguments()) == 1 {
		p.Symbol = d.byName["Var"].argument
	}
	o.resolveKind(p, d)
	spell(p, d.title, d.style(), !d.has("RejectNegative"))
	return p
}
