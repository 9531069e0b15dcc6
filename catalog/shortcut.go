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
	BuiltIn   BuiltIn // the option that it is another spelling of, if it sets nothing
	Group     string
	After     string // the option that it follows in help, or ""
	Place
}

// A BuiltIn is an option that the parser has by itself.
type BuiltIn string

// The built-in options.
const (
	HelpOption    BuiltIn = "help"
	VersionOption BuiltIn = "version"
)

// ParseMeaning reads what a shortcut stands for: settings, or a built-in option.
func (s *Shortcut) ParseMeaning(written string) (err error) {
	if word := BuiltIn(strings.TrimSpace(written)); word == HelpOption || word == VersionOption {
		s.BuiltIn = word
		return nil
	}
	s.Sets, err = ParseSettings(written)
	return err
}

// Meaning is the inverse of [Shortcut.ParseMeaning].
func (s *Shortcut) Meaning() string { return string(s.BuiltIn) + s.Sets.String() }

// Usage returns the spellings as the source writes them, such as "-q, --quiet".
func (s *Shortcut) Usage() string { return formatAll(s.Spellings, false) }

// Name returns what the shortcut would be called if it were an option.
func (s *Shortcut) Name() string { return s.Command.Qualify(NameOf(s.Spellings)) }

// IsListed reports whether help shows the shortcut.
func (s *Shortcut) IsListed() bool { return strings.TrimSpace(s.Help) != "" }

// Flags returns what a user types for the shortcut.
func (s *Shortcut) Flags() (flags []Flag) {
	for _, spelling := range s.Spellings {
		flags = append(flags, Flag{Text: spelling.Dashed(), Form: spelling.Form, Takes: NoValue, Shortcut: s, Alias: !s.IsListed(), Place: s.Place})
	}
	return flags
}

// addTo adds the shortcut to the flags of the first option that it sets. If it is
// spelt as that option with the value left out, it says what that stands for. It says
// so for the option's other such flags too, unless they have a shortcut of their own.
func (s *Shortcut) addTo(flags []Flag, p *Param) []Flag {
	value, _ := p.Accept(s.Sets[0].Text) // it has been validated
	for _, f := range s.Flags() {
		f.Implies = value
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
	v.checkTexts(s.Pos, "the shortcut's help", s.Help, s.Advice)
	if len(s.Spellings) == 0 || (len(s.Sets) == 0) == (s.BuiltIn == "") || len(s.Sets) > MaxConditions {
		v.problems.Add(diag.Errorf(s.Pos, "a shortcut needs a spelling, and from 1 to %d settings", MaxConditions))
	}
	if s.BuiltIn == HelpOption && v.Program == nil || s.BuiltIn == VersionOption && v.Version == nil {
		v.problems.Add(diag.Errorf(s.Pos, "there is no --%s for the shortcut to stand for", s.BuiltIn).WithHint("--help needs a DEFPROGRAM, and --version a DEFVERSION"))
	}
	v.checkInGroup(s.Place, s.Group)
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
		v.refuseOperand(s.Pos, setting.Name)
		v.checkCommas(s.Pos, setting)
	}
}
