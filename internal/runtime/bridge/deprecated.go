package bridge

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Cobra and pflag print their warnings in English, and offer no hook. So the
// bridge takes away what makes them warn, and warns by itself before a run.

// deprecationNote holds a flag's warning, among its annotations.
const deprecationNote = "paramcat_deprecated"

func (s speaker) translateFlagDeprecation(f *pflag.Flag) {
	if f.Deprecated != "" {
		f.Annotations[deprecationNote] = []string{s.deprecation("--"+f.Name, f.Deprecated)}
		f.Deprecated = ""
	}
}

func (s speaker) deprecation(name, reason string) string {
	return s.say(sayDeprecated, "{name}", name, "{reason}", s.translate(reason))
}

func (s speaker) translateDeprecation(cmd *cobra.Command) {
	var ownWarnings []string
	if cmd.Deprecated != "" && cmd.Runnable() {
		ownWarnings = []string{s.deprecation(cmd.Name(), cmd.Deprecated)}
		cmd.Deprecated = ""
		cmd.Hidden = true
	}
	preRunE := cmd.PreRunE
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		warn(cmd, ownWarnings)
		cmd.Flags().Visit(func(f *pflag.Flag) { warn(cmd, f.Annotations[deprecationNote]) })
		if preRunE != nil {
			return preRunE(cmd, args)
		}
		if cmd.PreRun != nil { // which cobra skips, now that there is a PreRunE
			cmd.PreRun(cmd, args)
		}
		return nil
	}
}

func warn(cmd *cobra.Command, warnings []string) {
	for _, warning := range warnings {
		cmd.PrintErrln(cmd.Root().Name() + ": " + warning)
	}
}
