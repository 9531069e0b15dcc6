package bridge

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Cobra and pflag word their warnings in English, and offer no hook. So for another
// language the bridge takes away what makes them warn, and warns by itself before a run.

// deprecationNote holds a flag's warning, among its annotations.
const deprecationNote = "paramcat_deprecated"

// takeDeprecation returns the command's own warning, or "". One that never runs keeps cobra's.
func (s speaker) takeDeprecation(cmd *cobra.Command) (warning string) {
	if !s.knows(sayDeprecated) {
		return ""
	}
	visitFlags(cmd, func(f *pflag.Flag) {
		if f.Deprecated != "" {
			annotate(f, deprecationNote, s.say(sayDeprecated, "{name}", "--"+f.Name, "{reason}", f.Deprecated))
			f.Deprecated = ""
		}
	})
	if cmd.Deprecated == "" || !cmd.Runnable() {
		return ""
	}
	warning = s.say(sayDeprecated, "{name}", cmd.Name(), "{reason}", cmd.Deprecated)
	cmd.Deprecated = ""
	cmd.Hidden = true
	return warning
}

func warnOfDeprecations(cmd *cobra.Command, own string) {
	if own != "" {
		cmd.Println(own)
	}
	cmd.Flags().Visit(func(f *pflag.Flag) {
		for _, warning := range f.Annotations[deprecationNote] {
			cmd.Println(warning)
		}
	})
}
