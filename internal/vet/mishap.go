package vet

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A mishap is the finding for what keeps a --param from reaching the compiler with its setting, or nil.
type mishap = *diag.Diagnostic

var (
	settingLost       = &diag.Diagnostic{Severity: diag.Error, Message: "--param has no NAME=VALUE after it", Hint: "something has taken the setting away; write --param=NAME=VALUE, which is one word"}
	flagLost          = &diag.Diagnostic{Severity: diag.Error, Message: "this setting has no --param before it", Hint: "each setting needs its own; write --param=NAME=VALUE"}
	notWrapped        = &diag.Diagnostic{Severity: diag.Error, Message: "--param and its setting are not handed on to the compiler in the same way", Hint: "write --param=NAME=VALUE, which is one word"}
	oneArgument       = &diag.Diagnostic{Severity: diag.Error, Message: "--param and its setting reach the compiler as one argument, with a space in it", Hint: "write --param=NAME=VALUE"}
	deduplicated      = &diag.Diagnostic{Severity: diag.Error, Message: "CMake removes a repeated --param, which leaves this setting by itself", Hint: `write --param=NAME=VALUE, or "SHELL:--param NAME=VALUE"`}
	maybeDeduplicated = &diag.Diagnostic{Severity: diag.Warning, Message: "an earlier call gives this target a --param too, and CMake removes the repeat if both apply", Hint: "write --param=NAME=VALUE"}
)

// isJoinedTo reports whether only a space in a string parts a --param from its setting.
func (p *argument) isJoinedTo(setting word) bool {
	return setting.quote != 0 && setting.quote == p.quote && !setting.afterComma
}

func (f *finder) mishapOf(setting argument) mishap {
	param := f.waiting
	switch joined := param.isJoinedTo(setting.word); {
	case joined && f.quotesAreArguments():
		return oneArgument
	case joined:
		return nil
	case f.inCMakeList() && f.scope().hasParam:
		return deduplicated
	case f.inCMakeList() && f.targets[f.cmakeTarget()]:
		return maybeDeduplicated
	case setting.wrapper != param.wrapper && !setting.afterComma:
		return notWrapped
	default:
		return nil
	}
}

// quotesAreArguments reports whether nothing will split the string that the waiting --param is in.
func (f *finder) quotesAreArguments() bool {
	param := f.waiting
	isDirect := (f.scope().runsCompiler || f.dialect.keepsStrings) && param.opensQuote && param.wrapper == ""
	return isDirect || f.exactWords || f.inCMakeList() || slices.Contains(bazelWrappers, param.wrapper)
}

func (f *finder) inCMakeList() bool {
	inShell := f.waiting.quote != 0 && f.waiting.quote == f.inShell
	return f.scope().isCMakeList && !inShell
}

// cmakeTarget is "" for options that are for a whole folder.
func (f *finder) cmakeTarget() string {
	if strings.HasPrefix(f.scope().first, "-") {
		return ""
	}
	return f.scope().first
}
