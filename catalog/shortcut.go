package catalog

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A Shortcut is spellings that stand for settings, as -q may for verbose=0.
type Shortcut struct {
	Spellings []Spelling
	Help      string // with none, help does not list it
	Advice    string // for translators
	Sets      Settings
	Group     string
	After     string // the option that it follows in help, or ""
	Place
}

// Usage returns the spellings as the source writes them, such as "-q, --quiet".
func (s *Shortcut) Usage() string {
	var items []string
	for _, spelling := range s.Spellings {
		items = append(items, spelling.Format(false))
	}
	return strings.Join(items, ", ")
}

// Name returns what the shortcut would be called if it were an option.
func (s *Shortcut) Name() string { return s.Command.Qualify(NameOf(s.Spellings)) }

// IsListed reports whether help shows the shortcut.
func (s *Shortcut) IsListed() bool { return strings.TrimSpace(s.Help) != "" }

// addTo adds the shortcut to the flags of the first option that it sets. If it is
// spelt as that option with the value left out, it says what that stands for. It says
// so for the option's other such flags too, unless they have a shortcut of their own.
func (s *Shortcut) addTo(flags []Flag, p *Param) []Flag {
	value, _ := p.Accept(s.Sets[0].Text) // it has been validated
	for _, spelling := range s.Spellings {
		f := Flag{
			Text: flagText(spelling.Form, spelling.Word, NoValue), Form: spelling.Form, Takes: NoValue,
			Implies: value, Shortcut: s, Alias: !s.IsListed(), Place: s.Place,
		}
		isBareOption := func(other Flag) bool { return other.LeavesOut && other.Text == f.Text && other.Command == f.Command }
		if len(s.Sets) > 1 || !slices.ContainsFunc(flags, isBareOption) {
			flags = append(flags, f)
			continue
		}
		for i := range flags {
			if isBareOption(flags[i]) || flags[i].LeavesOut && !flags[i].hasShortcut {
				flags[i].Implies = value
				flags[i].hasShortcut = flags[i].Text == f.Text || flags[i].hasShortcut
			}
		}
	}
	return flags
}

func (v *validator) checkShortcut(s *Shortcut) {
	v.checkPlace(s.Place)
	v.checkTexts(s.Pos, "the shortcut's help", s.Help, s.Advice)
	if len(s.Spellings) == 0 || len(s.Sets) == 0 || len(s.Sets) > MaxConditions {
		v.problems.Add(diag.Errorf(s.Pos, "a shortcut needs a spelling, and from 1 to %d settings", MaxConditions))
	}
	if s.Group != "" && v.groups[s.Group] == nil {
		v.problems.Add(diag.Errorf(s.Pos, "the group %.140q is not defined", s.Group))
	}
	if s.After != "" {
		v.option(s.Pos, s.After)
	}
	for _, spelling := range s.Spellings {
		isPlain := spelling.Form == ShortForm || spelling.Form == LongForm || spelling.Form == WordForm
		if !isPlain || spelling.check() != nil || spelling.Placeholder != "" || spelling.Negative() != "" {
			v.problems.Add(diag.Errorf(s.Pos, "%.140q cannot be a shortcut", spelling.Format(false)).
				WithHint(`a shortcut has dashes, and neither a value nor a [no-] form, as in "-q, --quiet"`))
		}
	}
	for _, setting := range s.Sets {
		v.checkSetting(s.Pos, setting)
		v.checkCommas(s.Pos, setting)
	}
}
