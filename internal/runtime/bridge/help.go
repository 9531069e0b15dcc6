package bridge

import (
	"errors"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/paramcat/paramcat/internal/runtime/layout"
	"github.com/paramcat/paramcat/internal/runtime/measure"
)

// A helpValue takes a group, but is a bool to cobra, which asks whether it is set.
type helpValue struct {
	speaker
	cmd    *cobra.Command
	wanted bool
	group  string
}

func (s speaker) addHelpFlag(cmd *cobra.Command) {
	_ = cmd.InheritedFlags() // this brings the parents' flags into cmd.Flags
	if cmd.Flags().Lookup("help") != nil {
		return
	}
	shorthand := "h"
	if cmd.Flags().ShorthandLookup(shorthand) != nil {
		shorthand = ""
	}
	f := cmd.Flags().VarPF(&helpValue{speaker: s, cmd: cmd}, "help", shorthand, s.say(sayShowHelp))
	f.NoOptDefVal = switchedOn
	f.Annotations = map[string][]string{cobra.FlagSetByCobraAnnotation: {"true"}}
}

func (v *helpValue) Set(group string) error {
	if wanted, err := strconv.ParseBool(group); err == nil {
		v.wanted = wanted
		return nil
	}
	groups := groupsOf(v.flagSections(v.cmd))
	if !slices.Contains(groups, group) {
		return errors.New(v.suggesting(v.say(sayUnknownGroup, "{value}", group, "{choices}", strings.Join(groups, ", ")), group, groups))
	}
	v.wanted = true
	v.group = group
	return nil
}

func (v *helpValue) String() string { return strconv.FormatBool(v.wanted) }

func (v *helpValue) Type() string { return "bool" }

func askedGroup(cmd *cobra.Command) string {
	if f := cmd.Flags().Lookup("help"); f != nil {
		if value, isOurs := f.Value.(*helpValue); isOurs {
			return value.group
		}
	}
	return ""
}

// writeHelp replaces cobra's, whose headings are English and which counts bytes.
func (s speaker) writeHelp(w io.Writer, cmd *cobra.Command) {
	page := layout.NewPage(terminalWidth(w))
	sections := s.flagSections(cmd)
	if group := askedGroup(cmd); group != "" {
		writeSections(page, slices.DeleteFunc(sections, func(s section) bool { return s.group != group }))
	} else {
		s.mentionGroups(sections)
		writeDescription(page, cmd)
		s.writeUsage(page, cmd)
		writeSections(page, s.commandSections(cmd))
		writeSections(page, sections)
		s.writeExample(page, cmd)
	}
	_, _ = w.Write(page.Out) // cobra takes no error from help
}

// mentionGroups tells of --help=GROUP, if there are generated groups to ask for.
func (s speaker) mentionGroups(sections []section) {
	groups := slices.DeleteFunc(groupsOf(sections), func(group string) bool { return group == globalGroup })
	for i := 0; len(groups) > 1 && i < len(sections[0].rows); i++ {
		if r := &sections[0].rows[i]; strings.HasSuffix(r.term, "--help") {
			r.details = s.say(sayHelpGroups, "{groups}", strings.Join(groups, ", "))
		}
	}
}

// measured keeps no-break spaces, which strings.Fields would not.
func measured(text string) layout.Text {
	return measure.Line(strings.Join(strings.FieldsFunc(text, func(c rune) bool { return c <= ' ' }), " "))
}

func startBlock(page *layout.Page) {
	if len(page.Out) > 0 {
		page.Verbatim("")
	}
}

// writeDescription wraps each paragraph, unless it has indented lines or a list.
func writeDescription(page *layout.Page, cmd *cobra.Command) {
	description := cmd.Long
	if description == "" {
		description = cmd.Short
	}
	for _, paragraph := range strings.Split(strings.TrimSpace(description), "\n\n") {
		startBlock(page)
		if laidOutPattern.MatchString(paragraph) {
			page.Verbatim(paragraph)
		} else {
			page.Paragraph(measured(paragraph))
		}
	}
}

var laidOutPattern = regexp.MustCompile(`(?m)^([ \t]|[-*] )`)

func (s speaker) writeUsage(page *layout.Page, cmd *cobra.Command) {
	usage := section{heading: s.say(sayUsageHeading)}
	if cmd.Runnable() {
		_, operands, _ := strings.Cut(cmd.Use, " ")
		usage.rows = append(usage.rows, row{term: cmd.CommandPath() + " " + operands})
	}
	if cmd.HasAvailableSubCommands() {
		usage.rows = append(usage.rows, row{term: cmd.CommandPath() + " " + s.say(sayCommand)})
	}
	if usage.rows != nil {
		writeSections(page, []section{usage})
	}
	if len(cmd.Aliases) > 0 {
		writeSections(page, []section{{heading: s.say(sayAliases), rows: []row{{term: strings.Join(cmd.Aliases, ", ")}}}})
	}
}

func (s speaker) writeExample(page *layout.Page, cmd *cobra.Command) {
	if cmd.HasExample() {
		startBlock(page)
		page.Paragraph(measured(s.say(sayExamples)))
		page.Verbatim(strings.TrimRight(s.translate(cmd.Example), "\n"))
	}
}

// writeSections gives the sections one column between them.
func writeSections(page *layout.Page, sections []section) {
	page.ResetColumn()
	for _, s := range sections {
		for _, r := range s.rows {
			page.FitColumn(measured(r.term))
		}
	}
	for _, s := range sections {
		startBlock(page)
		page.Paragraph(measured(s.heading))
		for _, r := range s.rows {
			page.Row(measured(r.term), measured(r.help), measured(r.details))
		}
	}
}

func terminalWidth(w io.Writer) int {
	if width, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil && width > 0 {
		return width
	}
	if file, isFile := w.(*os.File); isFile {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			return width
		}
	}
	return 80
}
