package bridge

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// A run is one execution of a tree of commands.
//
// Cobra prints errors by itself, so each is translated where it arises. The one
// exception is a command that cobra cannot find, which no hook sees. So the root
// is silent until a hook shows that cobra is past that point.
type run struct {
	speaker
	root                *cobra.Command
	wasSilent, hasFound bool
}

type hook = func(*cobra.Command, []string) error

func (s speaker) execute(root *cobra.Command) error {
	root = root.Root()
	r := &run{speaker: s, root: root, wasSilent: root.SilenceErrors}
	s.translateTree(root)
	walk(root, r.watchErrors)
	walk(root, excuseOptionsThatAreSet)
	root.SilenceErrors = true
	cmd, err := root.ExecuteC()
	if r.hasFound || err == nil {
		r.noteFound()
		return err
	}
	r.noteFound()
	usage := s.newUsageError(cmd, err)
	if !cmd.SilenceErrors && !root.SilenceErrors {
		cmd.PrintErrln(cmd.ErrPrefix(), usage.Message)
		cmd.PrintErrln(usage.Advice)
	}
	return usage
}

// walk visits each command after those under it, so that it sees what they inherit unchanged.
func walk(cmd *cobra.Command, visit func(*cobra.Command)) {
	for _, child := range cmd.Commands() {
		walk(child, visit)
	}
	visit(cmd)
}

func (r *run) noteFound() {
	if !r.hasFound {
		r.hasFound = true
		r.root.SilenceErrors = r.wasSilent
	}
}

func (r *run) watchErrors(cmd *cobra.Command) {
	onFlagError := cmd.FlagErrorFunc()
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if cmd.CalledAs() != "" { // with TraverseChildren, a parent's flags are read during the search
			r.noteFound()
		}
		return r.usageError(cmd, onFlagError(cmd, err))
	})
	if validate := cmd.Args; validate != nil {
		cmd.Args = func(cmd *cobra.Command, args []string) error {
			r.noteFound()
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
		r.noteFound()
		warnOfDeprecations(cmd, warning)
		switch {
		case own != nil:
			if err := own(cmd, args); err != nil {
				return r.otherError(err)
			}
		case cmd.PreRun != nil: // which cobra skips, now that there is a PreRunE
			cmd.PreRun(cmd, args)
		}
		if err := cmd.ValidateRequiredFlags(); err != nil {
			return r.usageError(cmd, err)
		}
		return r.usageError(cmd, cmd.ValidateFlagGroups())
	}
}

// visitFlags visits a command's own flags. Unlike cobra's methods, it merges no sets.
func visitFlags(cmd *cobra.Command, visit func(*pflag.Flag)) {
	cmd.PersistentFlags().VisitAll(visit)
	cmd.Flags().VisitAll(visit)
}
