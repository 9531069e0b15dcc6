package bridge

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// A constraint asks that each of some options is set, or that at most one is.
type constraint struct {
	IsExclusive bool
	Options     []string
}

// optionsOf returns the generated options of a command. Once it runs, they include those that it inherits.
func optionsOf(cmd *cobra.Command) (options []*optionValue) {
	visitFlags(cmd, func(f *pflag.Flag) {
		if v, isOurs := f.Value.(generatedValue); isOurs {
			options = append(options, v.options()...)
		}
	})
	return options
}

// isOn leaves out a bool that is off and a counter at 0.
func (v *optionValue) isOn() bool {
	return !v.info.Switch || v.String() != "false" && v.String() != "0"
}

// checkConstraints asks only for the options that the command has. So it cannot
// be left to the generated parser, which does not know those.
func checkConstraints(cmd *cobra.Command) error {
	options := optionsOf(cmd)
	if options == nil || cmd.DisableFlagParsing || isBuiltIn(cmd) {
		return nil
	}
	b := options[0].binding
	if b.SettleRivalries != nil {
		b.SettleRivalries()
	}
	for _, c := range b.Constraints {
		var all, missing, given []string
		for _, name := range c.Options {
			i := slices.IndexFunc(options, func(v *optionValue) bool { return v.info.Name == name })
			if i < 0 {
				continue
			}
			v := options[i]
			all = append(all, v.info.BestFlag)
			if !v.isSet() {
				missing = append(missing, v.info.BestFlag)
			} else if v.isOn() {
				given = append(given, v.info.BestFlag)
			}
		}
		if !c.IsExclusive && missing != nil {
			return errors.New(b.say(sayRequired, "{names}", strings.Join(missing, ", ")))
		}
		if c.IsExclusive && len(given) > 1 {
			return errors.New(b.say(sayExclusive, "{names}", strings.Join(all, ", "), "{given}", strings.Join(given, ", ")))
		}
	}
	return nil
}
