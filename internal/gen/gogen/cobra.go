package gogen

import (
	"cmp"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime"
	"github.com/paramcat/paramcat/internal/runtime/bridge"
)

// GenerateBridge returns the files of the package NAMEcobra, in a folder of
// that name. importPath is that of the package that [Generate] writes.
func GenerateBridge(m *gen.Model, name, importPath string) (gen.Files, error) {
	if err := refuseStatements(m); err != nil {
		return nil, err
	}
	p, err := resolve(m, name)
	if err != nil {
		return nil, err
	}
	pkg := name + "cobra"
	tables, err := execute("cobra.go.tmpl", struct {
		*gen.Model
		Name, Import string
		Phrases      []messages.Message
		Rows         []string
	}{m, pkg, importPath, messages.OfBridge(), lists.Map(p.Fields, p.bridgeOption)})
	files := fixedHalf(runtime.Bridge, pkg, m.Features, tables)
	files["cobra.gen.go"] = tables
	inFolder := gen.Files{}
	for file, content := range files {
		inFolder[path.Join(pkg, file)] = content
	}
	return inFolder, err
}

func refuseStatements(m *gen.Model) error {
	c := m.Catalog
	var problems diag.Diagnostics
	refuse := func(pos diag.Position, statement, what string) {
		problems.Add(diag.Errorf(pos, "cobra owns the %s of a program that uses the bridge", what).
			WithHint("remove this %s, or else remove cobra = true and call the generated parser", statement))
	}
	for _, s := range c.Commands {
		refuse(s.Pos, "DEFCOMMAND", "commands")
	}
	for _, s := range c.Operands {
		refuse(s.Pos, "DEFOPERANDS", "operands")
	}
	for _, o := range m.Options {
		switch {
		case o.IsOperand():
			refuse(o.Pos, "operand", "operands")
		case o.Local:
			refuse(o.Pos, "option from DEFLOCAL", "commands")
		case o.Secret && o.Kind != catalog.String{} && o.Kind != catalog.List{}: // pflag quotes a value that is refused
			refuse(o.Pos, "option from DEFSECRET, or make it a string", "errors")
		case slices.ContainsFunc(o.Flags, isForeignToCobra):
			refuse(o.Pos, "spelling", "syntax")
		}
	}
	for _, s := range c.Constraints {
		if s.HasAlternatives() {
			refuse(s.Pos, "DEFREQUIRED, and call MarkFlagsOneRequired", "choice among required options")
		}
	}
	for _, s := range c.Shortcuts {
		if s.BuiltIn != "" {
			refuse(s.Pos, "DEFSHORTCUT", "--"+string(s.BuiltIn))
		}
	}
	for _, s := range c.Syntax {
		refuse(s.Pos, "DEFSYNTAX", "syntax")
	}
	return problems.Err()
}

func isForeignToCobra(f catalog.Flag) bool {
	return f.Form == catalog.DigitsForm || f.Form == catalog.SeparateForm || strings.HasPrefix(f.Text, "---")
}

func (p *goPackage) bridgeOption(f *field) string {
	d := f.Kind.Domain()
	info := bridge.OptionInfo{
		Name: f.Name, Group: f.GroupName(), BestFlag: f.Row.Flag, Flags: lists.Map(f.Flags, f.bridgeFlag), Choices: d.Choices,
		Bool: d.Switch && !d.IsNumber(), Switch: d.Switch, Text: f.Kind == catalog.String{} || d.Repeated, Hidden: f.Undocumented,
	}
	for _, s := range f.Spellings {
		info.Placeholder = cmp.Or(s.Placeholder, info.Placeholder)
	}
	fields := p.fields(reflect.ValueOf(info))
	if d.Repeated {
		fields = append(fields, "Items: &p."+f.GoName)
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

func (owner *field) bridgeFlag(f catalog.Flag) bridge.FlagInfo {
	info := bridge.FlagInfo{
		Text: f.Text, IsParam: f.Form == catalog.ParamForm, IsOld: f.Shortcut == nil && f.Name != owner.Name,
		NeedsValue: f.Takes == catalog.NeededValue, TakesValue: f.Takes != catalog.NoValue, Counts: f.Counts, Implies: string(f.Implies),
	}
	if f.Shortcut != nil {
		info.Shortcut = f.Shortcut.Name()
		info.Help = prose.Reflow(f.Shortcut.Help)
	}
	return info
}
