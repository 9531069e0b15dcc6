package bridge

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/paramcat/paramcat/internal/runtime/escape"
)

// A section is some rows of help under a heading.
type section struct {
	group, heading string
	rows           []row
}

type row struct {
	term, help, details string
}

// The groups of the flags that are not generated options.
const (
	localGroup  = "options"
	globalGroup = "global"
)

func (s speaker) commandSections(cmd *cobra.Command) []section {
	var sections []section
	for _, group := range append(slices.Clone(cmd.Groups()), &cobra.Group{Title: s.say(sayCommands)}) {
		next := section{heading: group.Title}
		for _, child := range cmd.Commands() {
			isListed := child.IsAvailableCommand() || child.IsAdditionalHelpTopicCommand() || child.Name() == "help" && !child.Hidden
			if child.GroupID == group.ID && isListed {
				next.rows = append(next.rows, row{term: child.Name(), help: child.Short})
			}
		}
		sections = append(sections, next)
	}
	return slices.DeleteFunc(sections, func(s section) bool { return s.rows == nil })
}

// flagSections lists the generated options in the order of their source, and
// the other flags in pflag's.
func (s speaker) flagSections(cmd *cobra.Command) []section {
	var options []optionInfo
	rowsOf := func(flags *pflag.FlagSet) []row {
		var rows []row
		flags.VisitAll(func(f *pflag.Flag) {
			switch value := f.Value.(type) {
			case *paramsValue:
				options = append(options, value.infos...)
			case *optionValue:
				if value.first == nil && !f.Hidden {
					options = append(options, value.info)
				}
			default:
				if !f.Hidden {
					rows = append(rows, s.flagRow(f))
				}
			}
		})
		return rows
	}
	local := rowsOf(cmd.LocalFlags())
	global := section{globalGroup, s.say(sayGlobalOptions), rowsOf(cmd.InheritedFlags())}

	slices.SortStableFunc(options, func(a, b optionInfo) int { return a.order - b.order })
	sections := []section{{group: localGroup, heading: s.say(sayOptions)}}
	for _, o := range slices.CompactFunc(options, func(a, b optionInfo) bool { return a.Name == b.Name }) {
		i := slices.IndexFunc(sections, func(s section) bool { return s.group == o.Group })
		if i < 0 {
			i = len(sections)
			sections = append(sections, section{group: o.Group, heading: o.Heading})
		}
		sections[i].rows = append(sections[i].rows, row{o.term(), o.Help, o.Details})
	}
	sections[0].rows = append(sections[0].rows, local...)
	return slices.DeleteFunc(append(sections, global), func(s section) bool { return s.rows == nil })
}

// term returns the option as pflag takes it, which is with two dashes before any word.
func (o optionInfo) term() string {
	if !slices.ContainsFunc(o.Flags, flagInfo.isOneDashWord) {
		return o.Usage
	}
	var items []string
	for _, f := range o.Flags {
		item := "--" + f.name()
		switch {
		case f.IsParam:
			continue
		case f.isLetter():
			item = f.Text
		case f.MayLackValue:
			item += "[=" + o.Placeholder + "]"
		case f.NeedsValue:
			item += "=" + o.Placeholder
		}
		items = append(items, item)
	}
	return strings.Join(items, ", ")
}

func (s speaker) flagRow(f *pflag.Flag) row {
	r := row{term: "--" + f.Name, help: f.Usage}
	if f.Shorthand != "" && f.ShorthandDeprecated == "" {
		r.term = "-" + f.Shorthand + ", " + r.term
	}
	if placeholder := f.Annotations[placeholderNote]; placeholder != nil {
		r.term += "=" + placeholder[0]
	}
	if !slices.Contains([]string{"", "0", "0s", "false", "[]", "<nil>"}, f.DefValue) {
		r.details = s.say(sayDefault, "{default}", escape.Controls(f.DefValue))
	}
	return r
}

func groupsOf(sections []section) []string {
	var groups []string
	for _, s := range sections {
		groups = append(groups, s.group)
	}
	return groups
}
