package bridge

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// An optionInfo is one of the generated options, in the user's language.
type optionInfo struct {
	Name, Placeholder string
	Flags             []flagInfo
	Choices           []string
	// A Switch needs no value, and a Text may be a file's name.
	Switch, Text bool
	Hidden       bool

	Group, Heading, Usage, Help, Details string

	order int
}

// A flagInfo is one way to type an option.
type flagInfo struct {
	Text                              string
	IsParam, NeedsValue, MayLackValue bool
}

func (f flagInfo) name() string { return strings.Trim(f.Text, "-=") }

func (f flagInfo) isLetter() bool { return !f.IsParam && len(f.Text) == len("-o") }

func (f flagInfo) isOneDashWord() bool { return !f.IsParam && !f.isLetter() && f.Text[1] != '-' }

// A binding makes flags of options. Each flag hands its value to the generated
// parser, so it accepts and refuses just what that does.
type binding struct {
	Options []optionInfo
	Groups  []string
	Parse   func(args []string) (rest []string, err error)
	Get     func(name string) (value string, found bool)
}

func (b binding) addTo(cmd *cobra.Command, flags *pflag.FlagSet) {
	for _, group := range b.Groups {
		if !slices.ContainsFunc(b.Options, func(o optionInfo) bool { return o.Group == group }) {
			panic("there is no group of options named " + group)
		}
	}
	for i, o := range b.Options {
		o.order = i
		if len(b.Groups) == 0 || slices.Contains(b.Groups, o.Group) {
			b.addOption(cmd, flags, o)
		}
	}
}

// addOption gives a one-dash word two dashes, since pflag has no such words.
func (b binding) addOption(cmd *cobra.Command, flags *pflag.FlagSet, o optionInfo) {
	var letters, words []flagInfo
	for _, spelling := range o.Flags {
		switch {
		case spelling.IsParam:
			b.addParam(cmd, flags, o, spelling.Text)
		case spelling.isLetter():
			letters = append(letters, spelling)
		default:
			words = append(words, spelling)
		}
	}
	// The first word shares its flag with the first letter, and stands for all in help.
	shorthand := ""
	if len(words) > 0 && len(letters) > 0 {
		shorthand = letters[0].name()
		letters = letters[1:]
	}
	var first *pflag.Flag
	for i, spelling := range append(words, letters...) {
		value := &optionValue{binding: b, info: o, spelling: spelling.Text, first: first}
		f := &pflag.Flag{Name: spelling.name(), Usage: o.Help, Hidden: o.Hidden, Value: value, DefValue: value.String()}
		if i == 0 {
			first = f
			f.Shorthand = shorthand
		}
		if spelling.isLetter() {
			f.Shorthand = f.Name
		}
		if flags.Lookup(f.Name) != nil && i > 0 { // as with -fx beside -fx=
			continue
		}
		flags.AddFlag(f)
		switch {
		case o.Switch:
			f.NoOptDefVal = switchedOn
		case spelling.MayLackValue:
			f.NoOptDefVal = noValue
		case !o.Text:
			complete(cmd, f.Name, cobra.FixedCompletions(o.Choices, cobra.ShellCompDirectiveNoFileComp))
		}
	}
}

func complete(cmd *cobra.Command, flag string, offer cobra.CompletionFunc) {
	_ = cmd.RegisterFlagCompletionFunc(flag, offer) // it fails only if the flag has one already
}

// switchedOn is what pflag gives a switch that has no value.
const switchedOn = "true"

// noValue is what it gives an option such as -debug[PART]. No argument can hold it.
const noValue = "\x00"

var errTakesNoValue = errors.New("the option takes no value")

// An optionValue is the flag of one spelling.
type optionValue struct {
	binding
	info     optionInfo
	spelling string
	first    *pflag.Flag // the flag of the option's first spelling; nil if this is it
}

func (v *optionValue) Set(text string) error {
	args := []string{v.spelling + "=" + text}
	switch {
	case v.info.Switch && text == switchedOn || text == noValue:
		args = []string{v.spelling}
	case v.info.Switch || strings.HasPrefix(v.spelling, "--"):
	case len(v.spelling) == len("-o") && text == "":
		args = []string{v.spelling, ""}
	default:
		args = []string{v.spelling + text}
	}
	if v.first != nil { // cobra looks there, for a flag that is required or excluded
		v.first.Changed = true
	}
	rest, err := v.Parse(args)
	if err == nil && len(rest) > 0 {
		return errTakesNoValue
	}
	return err
}

func (v *optionValue) String() string {
	value, _ := v.Get(v.info.Name)
	return value
}

func (v *optionValue) Type() string {
	if v.info.Switch {
		return "bool"
	}
	return "string"
}

// A paramsValue is the flag --param.
type paramsValue struct {
	binding
	names []string
	infos []optionInfo
}

func (b binding) addParam(cmd *cobra.Command, flags *pflag.FlagSet, o optionInfo, name string) {
	if flags.Lookup("param") == nil {
		params := &paramsValue{binding: b}
		flags.Var(params, "param", string(saySetParameter))
		complete(cmd, "param", params.complete)
	}
	if params, isOurs := flags.Lookup("param").Value.(*paramsValue); isOurs && !o.Hidden {
		params.names = append(params.names, name)
		params.infos = append(params.infos, o)
	}
}

func (v *paramsValue) Set(setting string) error {
	_, err := v.Parse([]string{"--param", setting})
	return err
}

func (v *paramsValue) String() string { return "" }

func (v *paramsValue) Type() string { return "name=value" }

// complete offers the names, and after "name=" the choices.
func (v *paramsValue) complete(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var offers []cobra.Completion
	hasName := strings.Contains(typed, "=")
	for i, o := range v.infos {
		values := o.Choices
		if !hasName {
			values = []string{""}
		} else if o.Switch {
			values = []string{"true", "false"}
		}
		for _, value := range values {
			if setting := v.names[i] + "=" + value; strings.HasPrefix(setting, typed) {
				offers = append(offers, cobra.CompletionWithDesc(setting, o.Help))
			}
		}
	}
	if hasName {
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
	return offers, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}
