package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/runtime/bridge"
	"github.com/paramcat/paramcat/internal/terminal"
)

type exitStatus int

const (
	fine       exitStatus = 0
	failed     exitStatus = 1 // bad input, or findings
	wrongUsage exitStatus = 2
)

type exit struct {
	status exitStatus
	err    error // nil if there is nothing more to say
}

func (e exit) Error() string { return fmt.Sprintf("exit status %d: %v", e.status, e.err) }

func (a *app) execute(root *cobra.Command) exitStatus {
	err := bridge.Execute(root, a.translate)
	if usage, isUsage := errors.AsType[*bridge.UsageError](err); isUsage {
		root.PrintErrf("%s: %s\n%s\n", program, strings.TrimSpace(usage.Message), usage.Advice)
		return wrongUsage
	}
	if err == nil {
		return fine
	}
	e, decided := errors.AsType[exit](err)
	if !decided {
		e = exit{failed, err}
	}
	terminal.Report(root.ErrOrStderr(), program, e.err)
	return e.status
}
