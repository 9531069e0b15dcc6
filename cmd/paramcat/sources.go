package main

import (
	"strings"

	"github.com/paramcat/paramcat/internal/config"
	"github.com/paramcat/paramcat/internal/project"
)

// compilerFlags holds the flags that follow each compiler on the command line,
// in order. They are taken out before cobra sees them, so that they need no quotes.
type compilerFlags [][]string

// liftCompilerFlags relies on paramcat having no flags with one dash, but for -h.
func liftCompilerFlags(args []string) (rest []string, flags compilerFlags) {
	rest = []string{} // cobra takes nil for os.Args
	afterCompiler := false
	for _, arg := range args {
		hasOneDash := len(arg) > 1 && arg[0] == '-' && arg[1] != '-' && arg != "-h"
		if afterCompiler && hasOneDash {
			flags[len(flags)-1] = append(flags[len(flags)-1], arg)
			continue
		}
		rest = append(rest, arg)
		afterCompiler = strings.HasPrefix(strings.TrimPrefix(arg, "--catalog="), config.CompilerPrefix)
		if afterCompiler {
			flags = append(flags, nil)
		}
	}
	return rest, flags
}

// sources reads the arguments that name sources, and gives each compiler its flags.
func (flags compilerFlags) sources(args []string) []project.Source {
	var sources []project.Source
	for _, arg := range args {
		command, isCompiler := strings.CutPrefix(arg, config.CompilerPrefix)
		if !isCompiler {
			sources = append(sources, project.Source{Path: arg})
			continue
		}
		source := compilerSource(command)
		source.Flags = append(source.Flags, flags[0]...)
		flags = flags[1:]
		sources = append(sources, source)
	}
	return sources
}

// compilerSource reads a path, which may have spaces, and any flags quoted with it.
func compilerSource(command string) project.Source {
	start := strings.Index(command, " -")
	if start < 0 {
		return project.Source{Path: command, Compiler: true}
	}
	return project.Source{Path: strings.TrimSpace(command[:start]), Compiler: true, Flags: strings.Fields(command[start:])}
}
