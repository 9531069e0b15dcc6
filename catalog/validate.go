package catalog

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/prose"
)

// MaxChoices is the greatest number of values in an enum.
const MaxChoices = 1000

const nameRule = "use up to %d ASCII letters, digits, '-', '_' and '.', starting with a letter or digit"

// Validate returns every error in the catalog: bad or duplicate names and
// symbols, names that would collide in Go, empty ranges, and enum defaults
// that are not among the choices.
func (c *Catalog) Validate() diag.Diagnostics {
	var problems diag.Diagnostics
	byGoName := make(map[string]*Param, len(c.Params))
	bySymbol := make(map[string]*Param, len(c.Params))
	for i := range c.Params {
		if problems.Full() {
			break
		}
		p := &c.Params[i]
		problems = append(problems, p.validate()...)

		goName := CamelCase(p.Name)
		switch first := byGoName[goName]; {
		case first == nil:
			byGoName[goName] = p
		case first.Name == p.Name:
			problems.Add(diag.Errorf(p.Pos, "duplicate parameter %q", p.Name).
				WithHint("it is first defined at %s; rename or remove one", first.Pos))
		default:
			problems.Add(diag.Errorf(p.Pos, "parameters %q and %q collide: both would be %s in Go", first.Name, p.Name, goName).
				WithHint("%q is defined at %s; rename one", first.Name, first.Pos))
		}

		if first := bySymbol[p.Symbol]; first != nil {
			problems.Add(diag.Errorf(p.Pos, "duplicate symbol %s", p.Symbol).
				WithHint("%q has it too, at %s; give each parameter its own", first.Name, first.Pos))
		} else if p.Symbol != "" {
			bySymbol[p.Symbol] = p
		}
	}
	return problems
}

func (p *Param) validate() diag.Diagnostics {
	var problems diag.Diagnostics
	if !ValidName(p.Name) {
		problems.Add(diag.Errorf(p.Pos, "%.140q is not a valid parameter name", p.Name).WithHint(nameRule, MaxNameLength))
	}
	if !ValidSymbol(p.Symbol) {
		problems.Add(diag.Errorf(p.Pos, "the symbol %.140q is not a C identifier", p.Symbol))
	}
	if !utf8.ValidString(p.Help) {
		problems.Add(diag.Errorf(p.Pos, "the help of %q is not valid UTF-8", p.Name).WithHint("save the file as UTF-8"))
	} else if c, found := prose.FindControl(p.Help); found {
		problems.Add(diag.Errorf(p.Pos, "the help of %q holds the control character %U", p.Name, c).WithHint("remove it"))
	}

	switch p.Kind {
	case Int:
		if p.Range.Top() < p.Range.Min {
			problems.Add(diag.Errorf(p.Pos, "the range of %q is empty: %s", p.Name, p.Range).WithHint("give the minimum first"))
		}
	case Enum:
		if !p.Unknown.Values {
			problems = append(problems, p.validateValues()...)
		} else if !p.Unknown.Default && !ValidName(p.DefaultValue) {
			problems.Add(diag.Errorf(p.Pos, "%.140q is not a valid default for %q", p.DefaultValue, p.Name).WithHint(nameRule, MaxNameLength))
		}
	default:
		problems.Add(diag.Errorf(p.Pos, "%q has the unknown kind %q", p.Name, p.Kind).WithHint("use %q or %q", Int, Enum))
	}
	return problems
}

func (p *Param) validateValues() diag.Diagnostics {
	var problems diag.Diagnostics
	if len(p.Values) == 0 {
		return diag.Diagnostics{diag.Errorf(p.Pos, "the enum %q has no choices", p.Name)}
	}
	if len(p.Values) > MaxChoices {
		return diag.Diagnostics{diag.Errorf(p.Pos, "the enum %q has more choices than the limit of %d", p.Name, MaxChoices)}
	}
	byGoName := make(map[string]string, len(p.Values))
	for _, value := range p.Values {
		goName := CamelCase(value)
		switch first, seen := byGoName[goName]; {
		case !ValidName(value):
			problems.Add(diag.Errorf(p.Pos, "%.140q is not a valid choice for %q", value, p.Name).WithHint(nameRule, MaxNameLength))
		case first == value:
			problems.Add(diag.Errorf(p.Pos, "duplicate choice %q for %q", value, p.Name).WithHint("remove one"))
		case seen:
			problems.Add(diag.Errorf(p.Pos, "choices %q and %q of %q collide: both would be %s in Go", first, value, p.Name, goName).
				WithHint("rename one"))
		}
		byGoName[goName] = value
	}
	if !p.Unknown.Default && !slices.Contains(p.Values, p.DefaultValue) {
		problems.Add(diag.Errorf(p.Pos, "the default %q of %q is not one of its choices", p.DefaultValue, p.Name).
			WithHint("choose from %s", strings.Join(p.Values, ", ")))
	}
	return problems
}
