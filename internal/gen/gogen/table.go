package gogen

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// The table is written by reflection, since generated code has its types under the same names.

// fieldNeeds has the fields that only some parsers read.
var fieldNeeds = map[string]feature.Condition{
	"optionRow.Group": "listing", "optionRow.Variable": "variables|places", "optionRow.Flag": "places", "optionRow.OnlyIfGiven": "settings",
	"optionRow.TakesFolder": "completion", "spelling.Row": "completion", "node.MaxOperands": "operands|completion",
}

// fields returns those of a struct that are not zero, but for some. An Option is never zero, since it is written by name.
func (p *goPackage) fields(row reflect.Value, but ...string) (written []string) {
	for i := range row.NumField() {
		field := row.Field(i)
		if field.IsZero() && field.Type() != reflect.TypeFor[parser.Option]() {
			continue
		}
		if name := row.Type().Field(i).Name; !slices.Contains(but, name) && p.Features.Meets(fieldNeeds[row.Type().Name()+"."+name]) {
			written = append(written, name+": "+p.value(field))
		}
	}
	return written
}

func (p *goPackage) value(v reflect.Value) string {
	switch v.Kind() {
	case reflect.Pointer:
		return "&" + p.value(v.Elem())
	case reflect.Struct:
		return v.Type().Name() + p.element(v)
	case reflect.Slice:
		return "[]" + v.Type().Elem().Name() + "{" + strings.Join(p.elements(v), ", ") + "}"
	default:
		return p.element(v)
	}
}

func (p *goPackage) elements(list reflect.Value) (written []string) {
	for _, v := range list.Seq2() {
		written = append(written, p.element(v))
	}
	return written
}

// element is value without the name of a struct's type.
func (p *goPackage) element(v reflect.Value) string {
	var unread []string
	switch x := v.Interface().(type) {
	case parser.Option:
		return p.ID(x)
	case parser.NodeID:
		return "nodeID(" + p.Nodes[x].Constant + ")"
	case parser.Form:
		return x.Name() + "Form"
	case float64:
		return floatLiteral(x)
	case parser.Section:
		return fmt.Sprintf("{%q, %q, rowsOf%s}", x.Group, x.Heading, prose.CamelCase(p.RowListOf(x)))
	case parser.Spelling:
		if x.Node != parser.Root {
			unread = append(unread, "Option")
		}
		if !x.IsOffered() {
			unread = append(unread, "Row")
		}
	}
	if v.Kind() != reflect.Struct {
		return fmt.Sprintf("%#v", v)
	}
	return "{" + strings.Join(p.fields(v, unread...), ", ") + "}"
}

func listsIn(row reflect.Value) (names []string) {
	for field := range row.Type().Fields() {
		if field.Type.Kind() == reflect.Slice {
			names = append(names, field.Name)
		}
	}
	return names
}

// OptionLiteral returns a row in the table of options.
func (p *goPackage) OptionLiteral(f *field) string {
	return "{" + strings.Join(slices.Insert(p.fields(reflect.ValueOf(f.Row).Elem(), "Kind"), 1, "Kind: &"+unexported(f.KindName())), ", ") + "}"
}

// NodeLiteral returns a node's fields: a line of them, and then each list.
func (p *goPackage) NodeLiteral(n *node) string {
	row := reflect.ValueOf(n.Row).Elem()
	facts := append(p.fields(row, append(listsIn(row), "Flags", "Commands")...), "Flags: flagsOf"+n.Suffix())
	if n.Children != nil {
		facts = append(facts, "Commands: commandsOf"+n.Suffix())
	}
	tall := lists.Map(listsIn(row), func(name string) string {
		list := row.FieldByName(name)
		return tallLiteral(asField, name+": []"+list.Type().Elem().Name(), p.elements(list))
	})
	return strings.Join(facts, ", ") + "," + strings.Join(tall, "")
}

// TableLiteral returns the table, and then a variable for each list that no template writes.
func (p *goPackage) TableLiteral() string {
	table := reflect.ValueOf(&p.Table).Elem()
	facts := append(p.fields(table, append(listsIn(table), "Version")...), "Options: optionRows", "Nodes: nodeRows", "Locales: localeRows")
	if p.Table.Version != nil {
		facts = append(facts, "Version: &Version")
	}
	var variables strings.Builder
	for _, name := range lists.Without(listsIn(table), []string{"Options", "Nodes", "Locales"}) {
		if list := table.FieldByName(name); list.Len() > 0 {
			facts = append(facts, name+": all"+name+"[:]")
			variables.WriteString(tallLiteral(asVariable, "all"+name+" = [...]"+list.Type().Elem().Name(), p.elements(list)))
		}
	}
	for _, l := range p.RowLists {
		variables.WriteString(tallLiteral(asVariable, "rowsOf"+prose.CamelCase(l.Name)+" = []Option", p.elements(reflect.ValueOf(l.Rows))))
	}
	return "table{\n\t" + strings.Join(facts, ", ") + ",\n}" + variables.String()
}
