package bridge

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

type optionInfo struct {
	Name, Group, Placeholder, BestFlag string
	Flags                              []flagInfo
	Choices                            []string
	// A Text may be a file's name.
	Bool, Switch, Text, Hidden bool
	// Items is a list's field, and nil for any other kind.
	Items *[]string
	// Only these are in the user's language.
	Help, Details string
}

func (o optionInfo) description() string { return strings.TrimSpace(o.Help + " " + o.Details) }

type flagInfo struct {
	Text                            string
	IsParam, NeedsValue, TakesValue bool
	// IsOld marks a deprecated name.
	IsOld bool
	// With no value, the flag stands for Implies, or Counts one more.
	Implies string
	Counts  bool
	// Shortcut names the one that the flag spells, if any. It is listed only if it has Help.
	Shortcut, Help string
}

func (f flagInfo) name() string { return strings.Trim(f.Text, "-=") }

func (f flagInfo) meansSameAs(other flagInfo) bool {
	return f.Shortcut == other.Shortcut && f.Implies == other.Implies && f.NeedsValue == other.NeedsValue && f.IsOld == other.IsOld
}

func (f flagInfo) isLetter() bool { return !f.IsParam && len(f.Text) == len("-o") }

// A binding makes flags of options. Each flag hands its value to the generated
// parser, so it accepts and refuses just what that does.
type binding struct {
	speaker
	Options     []optionInfo
	Groups      []string
	Constraints []constraint
	Parse       func(args []string) (rest []string, err error)
	Get         func(name string) (value string, found bool)
	IsSet       func(name string) bool
	// SettleRivalries lets the option of the higher origin win. It is nil if none exclude each other.
	SettleRivalries func()
	// AfterFlags reads the file of settings, and warns of deprecated names. It is nil if there is nothing to do.
	AfterFlags func(*cobra.Command) error
	// ReadEnvironment is nil if the program has no variables.
	ReadEnvironment func() error
}

// A generatedValue is the value of a flag that a binding has made. Its help is translated already.
type generatedValue interface{ options() []*optionValue }

func (b *binding) addTo(cmd *cobra.Command, flags *pflag.FlagSet) {
	for _, group := range b.Groups {
		if !slices.ContainsFunc(b.Options, func(o optionInfo) bool { return o.Group == group }) {
			panic("there is no group of options named " + group)
		}
	}
	for _, o := range b.Options {
		if len(b.Groups) == 0 || slices.Contains(b.Groups, o.Group) {
			b.addOption(cmd, flags, o)
		}
	}
}

// addOption gives a one-dash word two dashes, since pflag has no such words. A letter
// shares its flag with a word that means the same.
func (b *binding) addOption(cmd *cobra.Command, flags *pflag.FlagSet, o optionInfo) {
	var letters, words []flagInfo
	for _, spelling := range o.Flags {
		switch {
		case spelling.IsParam && spelling.IsOld: // --param takes it, and does not list it
		case spelling.IsParam:
			b.addParam(cmd, flags, &optionValue{binding: b, info: o, spelling: spelling})
		case spelling.isLetter():
			letters = append(letters, spelling)
		default:
			words = append(words, spelling)
		}
	}
	var first *pflag.Flag
	add := func(spelling flagInfo, shorthand string) {
		if first == nil || flags.Lookup(spelling.name()) == nil { // -fx may stand beside -fx=
			f := b.addFlag(cmd, flags, &optionValue{binding: b, info: o, spelling: spelling, first: first}, shorthand)
			if first == nil && spelling.Shortcut == "" && !spelling.IsOld {
				first = f
			}
		}
	}
	for _, word := range words {
		shorthand := ""
		if i := slices.IndexFunc(letters, word.meansSameAs); i >= 0 {
			shorthand = letters[i].name()
			letters = slices.Delete(letters, i, i+1)
		}
		add(word, shorthand)
	}
	for _, letter := range letters {
		add(letter, letter.name())
	}
}

func (b *binding) addFlag(cmd *cobra.Command, flags *pflag.FlagSet, v *optionValue, shorthand string) *pflag.Flag {
	f := &pflag.Flag{Name: v.spelling.name(), Shorthand: shorthand, Hidden: v.info.Hidden || v.spelling.IsOld, Value: v, NoOptDefVal: v.bareValue()}
	f.Usage = strings.ReplaceAll(v.description(), "`", "'") // pflag would take a backquoted word for the value's
	if v.spelling.Shortcut != "" {
		f.Hidden = v.spelling.Help == ""
	}
	if v.info.Bool && v.first == nil && v.spelling.Shortcut == "" && v.info.Details == "" {
		f.DefValue = v.String()
	}
	if v.info.Items != nil {
		f.Value = &listValue{optionValue: v}
	}
	flags.AddFlag(f)
	if v.spelling.TakesValue && !v.info.Text && !v.info.Bool {
		complete(cmd, f.Name, cobra.FixedCompletions(v.info.Choices, cobra.ShellCompDirectiveNoFileComp))
	}
	return f
}

func complete(cmd *cobra.Command, flag string, offer cobra.CompletionFunc) {
	_ = cmd.RegisterFlagCompletionFunc(flag, offer) // it fails only if the flag has one already
}

// excuseOptionsThatAreSet lets a value from the environment, or from a file, satisfy a required flag.
func excuseOptionsThatAreSet(cmd *cobra.Command) {
	visitFlags(cmd, func(f *pflag.Flag) {
		if v, isOurs := f.Value.(interface{ isSet() bool }); isOurs && v.isSet() {
			delete(f.Annotations, cobra.BashCompOneRequiredFlag)
		}
	})
}

var errTakesNoValue = errors.New("the option takes no value")

type optionValue struct {
	*binding
	info     optionInfo
	spelling flagInfo
	first    *pflag.Flag // the flag of the option's first spelling; nil if this is it
}

func (v *optionValue) options() []*optionValue { return []*optionValue{v} }

func (v *optionValue) description() string {
	switch {
	case v.spelling.Shortcut != "":
		return v.Translate(v.spelling.Help)
	case v.first == nil:
		return v.info.description()
	case !v.spelling.NeedsValue && !v.spelling.Counts:
		return v.say(saySameAs, "{setting}", v.info.Name+"="+v.spelling.Implies)
	default:
		return v.say(saySameAs, "{setting}", "--"+v.first.Name)
	}
}

// bareValue returns what pflag is to give Set if no value is written, or "" if one is needed.
func (v *optionValue) bareValue() string {
	switch {
	case v.spelling.NeedsValue:
		return ""
	case v.Type() == "bool":
		return "true"
	case v.spelling.Counts:
		return "+1"
	case v.spelling.Implies == "":
		return `""`
	default:
		return v.spelling.Implies
	}
}

func (v *optionValue) Set(text string) error {
	spelling := v.spelling.Text
	args := []string{spelling + text}
	switch {
	case !v.spelling.NeedsValue && text == v.bareValue():
		args = []string{spelling}
	case strings.HasPrefix(spelling, "--") || !v.spelling.TakesValue:
		args = []string{spelling + "=" + text}
	case v.spelling.isLetter() && v.spelling.NeedsValue:
		args = []string{spelling, text}
	}
	if v.first != nil {
		v.first.Changed = true // where cobra looks for a flag that is required or excluded
	}
	rest, err := v.Parse(args)
	if err == nil && len(rest) > 0 {
		return errTakesNoValue
	}
	return err
}

func (v *optionValue) isSet() bool { return v.IsSet(v.info.Name) }

func (v *optionValue) String() string {
	value, _ := v.Get(v.info.Name)
	return value
}

// Type is also what pflag's help calls the value.
func (v *optionValue) Type() string {
	switch {
	case v.spelling.Counts:
		return "count"
	case v.info.Bool || !v.spelling.TakesValue:
		return "bool"
	case v.info.Placeholder != "":
		return v.Translate(v.info.Placeholder)
	default:
		return v.say(sayValue)
	}
}

type listValue struct {
	*optionValue
	// items is the list with room to grow, which the parser would copy for each item.
	items []string
}

func (v *listValue) Set(text string) error {
	field := v.info.Items
	if len(v.items) == 0 || len(*field) != len(v.items) || &(*field)[0] != &v.items[0] || !v.spelling.NeedsValue {
		err := v.optionValue.Set(text)
		v.items = *field
		return err
	}
	v.items = append(v.items, text)
	*field = slices.Clip(v.items)
	return nil
}

// GetSlice tells cobra that the flag may be repeated.
func (v *listValue) GetSlice() []string { return *v.info.Items }
