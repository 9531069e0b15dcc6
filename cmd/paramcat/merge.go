package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/terminal"
	"github.com/paramcat/paramcat/internal/translate"
)

type mergeFlags struct {
	base, into string
	lang       *locale.Tag
	dryRun     bool
}

func (a *app) mergeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "merge FILE",
		Short: "Take in a translator's copy of a .po file.",
		Long: `Merge takes in a translator's copy of one of the project's .po files, entry by
entry. With --base, whatever only one side changed is taken. Where the two
disagree, the project's text stays and the other is kept as a suggestion.`,
		Example: "  paramcat merge mail/de.po --base sent/de.po",
		Args:    cobra.ExactArgs(1),
	}
	var flags mergeFlags
	cmd.Flags().StringVar(&flags.base, "base", "", "The `FILE` that the translator started from.")
	cmd.Flags().StringVar(&flags.into, "into", "", "Merge into this `FILE` and use no project, as git's merge driver does.")
	flags.lang = a.addLanguage(cmd, "The language, if the file's name and header disagree or give none.")
	cmd.Flags().BoolVar(&flags.dryRun, "dry-run", false, dryRunUsage)
	cmd.MarkFlagsMutuallyExclusive("into", "lang")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if flags.into != "" {
			return mergeIntoFile(cmd, args[0], flags)
		}
		return project.Edit(cmd.Context(), inputs(cmd), "", func(p *project.Project) error {
			return mergeIntoProject(cmd, p, args[0], flags)
		})
	}
	return cmd
}

func mergeIntoProject(cmd *cobra.Command, p *project.Project, path string, flags mergeFlags) error {
	warn(cmd, p.Strays...)
	touched := currentTemplate(p)
	merge, err := p.Merge(path, flags.base, *flags.lang)
	if err != nil {
		return err
	}
	warn(cmd, merge.Faults...)
	account := describeSideUpdate(merge.Into)
	result := "merged " + terminal.Safe(path)
	if len(merge.Report) == 0 {
		result = "nothing new in " + terminal.Safe(path)
	}
	account += terminal.Safe(merge.Into.Path) + ": " + result + "\n" + describeOutcomes(merge.Report) + describeConflicts(merge.Conflicts)
	if len(merge.Conflicts) > 0 && flags.base == "" {
		account += "With --base FILE, a change that only the translator made is taken.\n"
	}
	return save(cmd, p, saving{documents: append(touched, merge.Into), account: account, dryRun: flags.dryRun})
}

// mergeIntoFile names no files, since git's are temporary ones.
func mergeIntoFile(cmd *cobra.Command, path string, flags mergeFlags) error {
	merge, err := project.MergeInto(flags.into, path, flags.base)
	if err != nil {
		return err
	}
	account := describeConflicts(merge.Conflicts)
	if flags.dryRun {
		return write(cmd, describeOutcomes(merge.Report)+account+dryRunNote)
	}
	if merge.Into.File.Changed() {
		if err := commit.Apply(cmd.Context(), []commit.Change{merge.Into.Change()}); err != nil {
			return err
		}
	}
	return write(cmd, account)
}

func describeConflicts(conflicts []translate.Conflict) string {
	var out strings.Builder
	for _, c := range conflicts {
		if c.Theirs.IsFuzzy() && !c.Ours.IsFuzzy() && slices.Equal(c.Ours.Forms, c.Theirs.Forms) {
			fmt.Fprintf(&out, "%s: the other side has this as a draft; it stays live until you mark it fuzzy\n", terminal.Safe(c.Name))
			fmt.Fprintf(&out, "    kept:      %s\n", describeText(c.Ours))
			continue
		}
		fmt.Fprintf(&out, "%s: the two sides disagree\n", terminal.Safe(c.Name))
		fmt.Fprintf(&out, "    kept:      %s\n", describeText(c.Ours))
		fmt.Fprintf(&out, "    suggested: %s\n", describeText(c.Theirs))
	}
	return out.String()
}

func describeText(e *translate.Entry) string {
	text := terminal.Safe(po.Escape(e.Forms.String()))
	if e.IsFuzzy() {
		return text + " (not approved)"
	}
	return text
}
