package gogen

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime"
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
	}{m, pkg, importPath, messages.OfBridge(), lists.Map(p.Fields, bridgeOption)})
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

func bridgeOption(f *field) string {
	d := f.Kind.Domain()
	_, isString := f.Kind.(catalog.String)
	placeholder := ""
	for _, s := range f.Spellings {
		placeholder = cmp.Or(s.Placeholder, placeholder)
	}
	var l literal
	l.add("Name", strconv.Quote(f.Name))
	l.add("Group", strconv.Quote(f.GroupName()))
	l.add("Placeholder", strconv.Quote(placeholder))
	l.add("BestFlag", strconv.Quote(f.Row.Flag))
	l.add("Choices", sliceLiteral("string", d.Choices, strconv.Quote))
	l.add("Bool", strconv.FormatBool(d.Switch && !d.IsNumber()))
	l.add("Switch", strconv.FormatBool(d.Switch))
	l.add("Text", strconv.FormatBool(isString || d.Repeated))
	l.add("Hidden", strconv.FormatBool(f.Undocumented))
	if d.Repeated {
		l.add("Items", "&p."+f.GoName)
	}
	l.add("Flags", sliceLiteral("flagInfo", f.Flags, f.bridgeFlag))
	return l.String()
}

func (owner *field) bridgeFlag(f catalog.Flag) string {
	var l literal
	l.add("Text", strconv.Quote(f.Text))
	l.add("IsParam", strconv.FormatBool(f.Form == catalog.ParamForm))
	l.add("IsOld", strconv.FormatBool(f.Shortcut == nil && f.Name != owner.Name))
	l.add("NeedsValue", strconv.FormatBool(f.Takes == catalog.NeededValue))
	l.add("TakesValue", strconv.FormatBool(f.Takes != catalog.NoValue))
	l.add("Counts", strconv.FormatBool(f.Counts))
	l.add("Implies", strconv.Quote(string(f.Implies)))
	if f.Shortcut != nil {
		l.add("Shortcut", strconv.Quote(f.Shortcut.Name()))
		l.add("Help", strconv.Quote(prose.Reflow(f.Shortcut.Help)))
	}
	return l.String()
}
