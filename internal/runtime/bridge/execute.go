package bridge

import (
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// A run is one execution of a tree of commands.
//
// Cobra prints errors by itself, so each is translated where it arises. No hook sees
// the error for a command that cobra cannot find, or for one that it adds late. So
// the root is silent until cobra has found a command that the bridge watches.
type run struct {
	speaker
	root        *cobra.Command
	isSearching bool
	// badVariables waits for a run, so that it does not stand in the way of help.
	badVariables error
	// The root's own settings.
	silenceErrors, silenceUsage bool
}

type hook = func(*cobra.Command, []string) error

func (s speaker) execute(root *cobra.Command) error {
	root = root.Root()
	r := &run{speaker: s, root: root, silenceErrors: root.SilenceErrors, silenceUsage: root.SilenceUsage}
	r.badVariables = readEnvironment(root)
	s.translateTree(root)
	walk(root, addHelpWithoutLetter)
	walk(root, r.watchErrors)
	walk(root, excuseOptionsThatAreSet)
	walk(root, r.watchSearch)
	r.isSearching = true
	root.SilenceErrors = true
	root.SilenceUsage = true
	cmd, err := root.ExecuteC()
	wasSilent := r.isSearching
	r.noteFound()
	if err == nil || !wasSilent {
		return err
	}
	return r.report(cmd, s.newUsageError(cmd, err))
}

// report prints what cobra would have. A search that fails ends at the root.
func (r *run) report(cmd *cobra.Command, err *UsageError) error {
	if !cmd.SilenceErrors && !r.root.SilenceErrors {
		r.root.PrintErrln(cmd.ErrPrefix(), err.Message)
		if cmd == r.root {
			r.root.PrintErrln(err.Advice)
		}
	}
	if cmd != r.root && !cmd.SilenceUsage && !r.root.SilenceUsage {
		r.root.Println(cmd.UsageString())
	}
	return err
}

// walk visits each command after those under it, so that it sees what they inherit unchanged.
func walk(cmd *cobra.Command, visit func(*cobra.Command)) {
	for _, child := range cmd.Commands() {
		walk(child, visit)
	}
	visit(cmd)
}

func (r *run) noteFound() {
	if r.isSearching {
		r.isSearching = false
		r.root.SilenceErrors = r.silenceErrors
		r.root.SilenceUsage = r.silenceUsage
	}
}

// watchSearch ends the root's silence before any of the program's code can change it, as
// OnInitialize may. Cobra has no hook so early, but its first step is to look up --help.
func (r *run) watchSearch(cmd *cobra.Command) {
	normalize := cmd.Flags().GetNormalizeFunc()
	cmd.Flags().SetNormalizeFunc(func(flags *pflag.FlagSet, name string) pflag.NormalizedName {
		if name == "help" && cmd.CalledAs() != "" {
			r.noteFound()
		}
		return normalize(flags, name)
	})
}

func (r *run) watchErrors(cmd *cobra.Command) {
	onFlagError := cmd.FlagErrorFunc()
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		r.noteFound()
		return r.usageError(cmd, onFlagError(cmd, err))
	})
	if validate := cmd.Args; validate != nil {
		cmd.Args = func(cmd *cobra.Command, args []string) error {
			return r.usageError(cmd, validate(cmd, args))
		}
	}
	for _, h := range []*hook{&cmd.PersistentPreRunE, &cmd.RunE, &cmd.PostRunE, &cmd.PersistentPostRunE} {
		if *h != nil {
			*h = r.watched(*h)
		}
	}
	if own := cmd.PersistentPreRun; own != nil || !cmd.HasParent() {
		cmd.PersistentPreRun = func(cmd *cobra.Command, args []string) {
			r.noteFound()
			r.beforeCompletion(cmd, args)
			if own != nil {
				own(cmd, args)
			}
		}
	}
	cmd.PreRunE = r.beforeRun(cmd.PreRunE, r.takeDeprecation(cmd))
}

func (r *run) watched(own hook) hook {
	return func(cmd *cobra.Command, args []string) error {
		r.noteFound()
		r.beforeCompletion(cmd, args)
		return r.otherError(own(cmd, args))
	}
}

// beforeRun makes the checks that cobra is about to, which have no hook.
func (r *run) beforeRun(own hook, warning string) hook {
	return func(cmd *cobra.Command, args []string) error {
		warnOfDeprecations(cmd, warning)
		if !isBuiltIn(cmd) {
			if err := errors.Join(r.badVariables, afterFlags(cmd)); err != nil {
				return r.usageError(cmd, err)
			}
		}
		switch {
		case own != nil:
			if err := own(cmd, args); err != nil {
				return r.otherError(err)
			}
		case cmd.PreRun != nil: // which cobra skips, now that there is a PreRunE
			cmd.PreRun(cmd, args)
		}
		for _, err := range []error{cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups(), checkConstraints(cmd)} {
			if err != nil {
				return r.usageError(cmd, err)
			}
		}
		return nil
	}
}

// visitFlags visits a command's own flags. Unlike cobra's methods, it merges no sets.
func visitFlags(cmd *cobra.Command, visit func(*pflag.Flag)) {
	cmd.PersistentFlags().VisitAll(visit)
	cmd.Flags().VisitAll(visit)
}
