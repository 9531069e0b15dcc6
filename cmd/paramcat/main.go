// Paramcat keeps one list of tunable parameters and one .po file per language,
// and generates option parsers, help and man pages from them.
//
// Usage:
//
//	paramcat init [SOURCE...]    start a project
//	paramcat update              bring the .po files up to date with the sources
//	paramcat import FILE...      fill in translations from .po or .mo files
//	paramcat merge FILE          take in a translator's copy of a .po file
//	paramcat generate            write the Go, C and man outputs
//	paramcat preview [NAME...]   show the help as the generated code will
//	paramcat status              show the progress of each language
//	paramcat check               find mistakes and stale files
//	paramcat export [SOURCE...]  write the catalog as JSON, a schema or Markdown
//	paramcat diff OLD NEW        compare two catalogs
//	paramcat vet FILE...         find invalid --param flags in build files
//
// A source is a GCC-style params.def, an .opt file, an exported JSON catalog,
// or an installed compiler, written as in compiler:gcc-12 -O3.
//
// Each command finds paramcat.toml upward from the working directory, or takes
// --config. The exit status is 0 if all is well, 1 for bad input or findings,
// and 2 for wrong usage.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/cli"
	"github.com/paramcat/paramcat/internal/terminal"
)

const program = "paramcat"

func main() {
	args, flags := liftCompilerFlags(os.Args[1:])
	root := newRoot(flags)
	root.SetArgs(args)
	os.Exit(int(cli.Execute(root, explainUsage)))
}

func explainUsage(cmd *cobra.Command, err error) {
	// Cobra puts its suggestions on lines of their own.
	terminal.Report(cmd.ErrOrStderr(), program, errors.New(strings.Join(strings.Fields(err.Error()), " ")))
	cmd.PrintErrf("Run '%s --help' for usage.\n", cmd.CommandPath())
}

func newRoot(flags compilerFlags) *cobra.Command {
	root := &cobra.Command{
		Use:   program,
		Short: "Generate option parsers and translated help from a params.def",
		Long: `paramcat keeps one list of tunable parameters and one .po file per language,
and generates option parsers, help and man pages from them.

A SOURCE is a params.def, an .opt file, an exported JSON catalog, or an
installed compiler with any flags, as in compiler:gcc-12 -O3.`,
		Example: `  paramcat init --lang es,de
  paramcat generate
  paramcat preview --lang es`,
		Version:       fmt.Sprintf("%s (%s, %s/%s)", cli.Version(), runtime.Version(), runtime.GOOS, runtime.GOARCH),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().String(configFlag, "", "the project's `file`, instead of the nearest paramcat.toml")
	root.AddCommand(
		initCommand(flags), updateCommand(), importCommand(), mergeCommand(), generateCommand(), previewCommand(),
		statusCommand(), checkCommand(), exportCommand(flags), diffCommand(flags), vetCommand(flags),
	)
	return root
}
