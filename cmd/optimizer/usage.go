package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/paramcat/paramcat/internal/terminal"
	"github.com/paramcat/paramcat/optimizer/message"
	"github.com/paramcat/paramcat/optimizer/params"
)

func (a *app) explainUsage(cmd *cobra.Command, err error) {
	cmd.PrintErrf("%s: %s\n%s\n", cmd.Root().Name(), terminal.Safe(a.explain(err)), a.Text(message.SeeHelp, "command", cmd.CommandPath()))
}

// explain translates the errors of the parameters and of pflag.
func (a *app) explain(err error) string {
	spelling := func(name, shorthands string) string {
		if shorthands != "" {
			return "-" + name
		}
		return "--" + name
	}
	if e, ok := errors.AsType[*params.Error](err); ok {
		return e.Localize(a.lang)
	} else if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return a.Text(message.UnknownOption, "option", spelling(e.GetSpecifiedName(), e.GetSpecifiedShortnames()))
	} else if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return a.Text(message.UnknownOption, "option", e.GetSpecifiedFlag())
	} else if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return a.Text(message.NeedsValue, "option", spelling(e.GetSpecifiedName(), e.GetSpecifiedShortnames()))
	} else if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return a.Text(message.BadValue, "option", "--"+e.GetFlag().Name, "value", e.GetValue())
	}
	return err.Error()
}

// arguments is cobra's checks of their number and values, translated.
func (a *app) arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return errors.New(a.Text(message.NeedsArgument, "command", cmd.Name()))
		case len(args) > most:
			return errors.New(a.Text(message.ExtraArgument, "value", args[most]))
		case len(args) > 0 && cmd.ValidArgs != nil && !slices.Contains(cmd.ValidArgs, args[0]):
			return errors.New(a.Text(message.BadValue, "option", cmd.Name(), "value", args[0]))
		default:
			return nil
		}
	}
}
