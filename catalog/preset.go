package catalog

import (
	"fmt"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/lists"
)

// A Preset gives options other defaults while all of its conditions hold.
type Preset struct {
	When  Settings
	Sets  Settings
	Place // it holds only if its command was chosen, or one under it
}

// A Setting is an option's name, and a value as its source writes it.
type Setting struct {
	Name, Text string
}

// Settings is a list of them.
type Settings []Setting

// ParseSettings reads a list such as "elim=false max-depth=1".
func ParseSettings(list string) (Settings, error) {
	var settings Settings
	for word := range strings.FieldsSeq(list) {
		name, text, found := strings.Cut(word, "=")
		if !found {
			return nil, fmt.Errorf("%.140q is not a setting in the form name=value", word)
		}
		settings = append(settings, Setting{name, text})
	}
	return settings, nil
}

// Names returns those of the options.
func (ss Settings) Names() []string { return lists.Map(ss, func(s Setting) string { return s.Name }) }

// String is the inverse of [ParseSettings].
func (ss Settings) String() string {
	return strings.Join(lists.Map(ss, func(s Setting) string { return s.Name + "=" + s.Text }), " ")
}

// PresetOrder returns the options that presets set, each after those that its
// conditions name. It fails if presets depend on each other in a circle.
func (c *Catalog) PresetOrder() ([]string, error) {
	s := presetSorter{setters: make(map[string][]*Preset), finished: make(map[string]bool)}
	for i := range c.Presets {
		for _, setting := range c.Presets[i].Sets {
			s.setters[setting.Name] = append(s.setters[setting.Name], &c.Presets[i])
		}
	}
	for _, preset := range c.Presets {
		for _, setting := range preset.Sets {
			if err := s.visit(setting.Name); err != nil {
				return nil, err
			}
		}
	}
	return s.order, nil
}

type presetSorter struct {
	setters  map[string][]*Preset
	finished map[string]bool // false while an option's conditions are being visited
	order    []string
}

func (s *presetSorter) visit(name string) error {
	finished, started := s.finished[name]
	if finished || s.setters[name] == nil {
		return nil
	}
	if started {
		return diag.Errorf(s.setters[name][0].Pos, "the presets that set %q depend on its own value", name).
			WithHint("a preset cannot set what its condition names, even by way of another preset")
	}
	s.finished[name] = false
	for _, preset := range s.setters[name] {
		for _, condition := range preset.When {
			if err := s.visit(condition.Name); err != nil {
				return err
			}
		}
	}
	s.finished[name] = true
	s.order = append(s.order, name)
	return nil
}
