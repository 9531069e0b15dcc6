// Paramcat generates a program's option parser, help and man page, in every
// language, from one params.def and one .po file per language.
//
// Run "paramcat --help" for its commands.
//
// A source is a GCC-style params.def, a project, an .opt file, an exported JSON catalog,
// or an installed compiler, written as in compiler:gcc-12 -O3.
//
// Each command finds paramcat.toml upward from the working directory, or takes
// --config. The exit status is 0 if all is well, 1 for bad input or findings,
// and 2 for wrong usage.
package main

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/runtime/parser"
)

const program = "paramcat"

type app struct {
	translate     func(english string) string // for help and usage errors only
	compilerFlags compilerFlags
}

func main() {
	args, flags := liftCompilerFlags(os.Args[1:])
	a := &app{newTranslator(parser.LanguageFromEnv(os.Getenv)), flags}
	root := a.newRoot()
	root.SetArgs(args)
	os.Exit(int(a.execute(root)))
}

func (a *app) newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   program,
		Short: "Generate option parsers and translated help from a params.def.",
		Long: `paramcat generates a program's option parser, help and man page, in every
language, from one params.def and one .po file per language.

A SOURCE is a params.def, a paramcat.toml, an .opt file, an exported JSON
catalog, or an installed compiler with any flags, as in compiler:gcc-12 -O3.`,
		Example:       "  paramcat init --lang es,de\n  paramcat generate\n  paramcat preview --lang es",
		Version:       fmt.Sprintf("%s (%s, %s/%s)", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().String(configFlag, "", "The project's `FILE`, instead of the nearest paramcat.toml.")
	root.AddCommand(
		a.initCommand(), a.updateCommand(), a.importCommand(), a.mergeCommand(), generateCommand(), a.previewCommand(),
		a.statusCommand(), a.checkCommand(), a.exportCommand(), a.diffCommand(), a.vetCommand(),
	)
	return root
}

// version returns what the go command recorded of the build, which for a release is its tag.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "devel"
}
