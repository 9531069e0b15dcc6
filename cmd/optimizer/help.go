package main

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/paramcat/paramcat/internal/parser"
	"github.com/paramcat/paramcat/internal/tables"
	"github.com/paramcat/paramcat/internal/terminal"
	"github.com/paramcat/paramcat/optimizer/message"
	"github.com/paramcat/paramcat/optimizer/params"
)

// The topics of --help.
const (
	allHelp    = "all"
	paramsHelp = "params"
)

// helpFlag takes a topic, but is a bool to cobra, which asks whether it is set.
type helpFlag struct{ topic string }

func (f *helpFlag) String() string { return strconv.FormatBool(f.topic != "") }
func (f *helpFlag) Type() string   { return "bool" }

func (f *helpFlag) Set(topic string) error {
	if topic != allHelp && topic != paramsHelp {
		return errors.ErrUnsupported
	}
	f.topic = topic
	return nil
}

func (a *app) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use: "help [COMMAND]", Short: a.Text(message.AboutHelp),
		ValidArgs: []string{"run", "completion", "help"}, Args: a.arguments(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			subject, _, err := cmd.Root().Find(args)
			a.writeHelp(subject, nil)
			return err
		},
	}
}

// writeHelp replaces cobra's, whose headings are English and which counts bytes.
func (a *app) writeHelp(cmd *cobra.Command, _ []string) {
	var out strings.Builder
	width := terminal.Width(cmd.OutOrStdout())
	section := func(heading message.Message, rows []parser.Row) {
		if len(rows) > 0 {
			out.WriteString("\n" + a.Text(heading) + "\n" + parser.Columns(rows, width))
		}
	}
	if a.help.topic != paramsHelp {
		out.WriteString(parser.Paragraph(tables.Shape(cmd.Short), width))
		section(message.Usage, []parser.Row{{Term: strings.TrimSuffix(cmd.CommandPath(), cmd.Name()) + cmd.Use}})
		section(message.Commands, commandRows(cmd))
		section(message.Options, append(flagRows(cmd.LocalFlags()), flagRows(cmd.InheritedFlags())...))
		if !cmd.HasParent() {
			out.WriteByte('\n')
		}
	}
	if a.help.topic == paramsHelp || !cmd.HasParent() {
		_ = params.WriteHelp(&out, a.lang, width) // a builder cannot fail
	}
	_, _ = cmd.OutOrStdout().Write([]byte(out.String())) // cobra takes no error from help
}

func commandRows(cmd *cobra.Command) (rows []parser.Row) {
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			rows = append(rows, parser.Row{Term: sub.Name(), Text: tables.Shape(sub.Short)})
		}
	}
	return rows
}

// placeholders stand for the values of the options that take one.
var placeholders = map[string]string{
	"optimize": " 0|1|2", "param": " NAME=VALUE", "params-file": " FILE", "profile": " FILE", "profile-out": " FILE", "lang": " LANG",
}

func flagRows(flags *pflag.FlagSet) (rows []parser.Row) {
	flags.VisitAll(func(f *pflag.Flag) {
		term := "--" + f.Name + placeholders[f.Name]
		if f.Shorthand != "" {
			term = "-" + f.Shorthand + ", " + term
		}
		rows = append(rows, parser.Row{Term: term, Text: tables.Shape(f.Usage)})
	})
	return rows
}
