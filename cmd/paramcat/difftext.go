package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen/docgen"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/terminal"
)

// A diffStyle is the formats that lay a diff out. Each takes strings.
type diffStyle struct {
	heading, item, field, help, breaking string
	code, prose                          func(string) string
}

var (
	textDiff = diffStyle{
		heading: "%s:\n", item: "  %s\n", field: "      %s: %s -> %s%s\n",
		help: "      help was: %s\n      help is:  %s\n", breaking: "  [breaking]", code: terminal.Safe, prose: terminal.Safe,
	}
	markdownDiff = diffStyle{
		heading: "### %s\n\n", item: "- %s\n", field: "  - %s: was %s, is now %s%s\n",
		help: "  - help was: %s\n  - help is now: %s\n", breaking: " **(breaking)**", code: docgen.Code, prose: docgen.Escape,
	}
)

var diffSections = []struct {
	kind       catalog.ChangeKind
	isDeclared bool
	title      string
}{
	{catalog.Removed, false, "Removed"}, {catalog.Renamed, true, "Renamed"}, {catalog.Renamed, false, "Probably renamed"},
	{catalog.Changed, false, "Changed"}, {catalog.Added, false, "Added"},
}

// format returns "" if there are no changes.
func (s diffStyle) format(changes []catalog.Change, withWording bool) string {
	if len(changes) == 0 {
		return ""
	}
	listed := changes
	if !withWording {
		listed = withoutWording(changes)
	}
	var out strings.Builder
	var counts []string
	for _, section := range diffSections {
		ofKind := lists.Filter(listed, func(c catalog.Change) bool { return c.Kind == section.kind && c.Declared == section.isDeclared })
		if len(ofKind) == 0 {
			continue
		}
		counts = append(counts, fmt.Sprintf("%d %s", len(ofKind), strings.ToLower(section.title)))
		fmt.Fprintf(&out, s.heading, section.title)
		for _, c := range ofKind {
			s.write(&out, c)
		}
		out.WriteByte('\n')
	}
	if folded := len(changes) - len(listed); folded > 0 {
		counts = append(counts, fmt.Sprintf("%d only reworded (see --wording)", folded))
	}
	breaking := slices.DeleteFunc(slices.Clone(changes), func(c catalog.Change) bool { return !c.Breaking })
	fmt.Fprintf(&out, "%s; %d of these can break an existing command line.\n", strings.Join(counts, ", "), len(breaking))
	return out.String()
}

func withoutWording(changes []catalog.Change) []catalog.Change {
	changes = slices.DeleteFunc(slices.Clone(changes), catalog.Change.OnlyReworded)
	for i := range changes {
		changes[i].Fields = slices.DeleteFunc(slices.Clone(changes[i].Fields), func(f catalog.FieldChange) bool { return f.Field == catalog.HelpField })
	}
	return changes
}

func (s diffStyle) mark(breaking bool) string {
	if breaking {
		return s.breaking
	}
	return ""
}

func (s diffStyle) write(out *strings.Builder, c catalog.Change) {
	const nothing = "(none)"
	title := s.code(c.Name)
	if c.NewName != "" {
		title += " is now " + s.code(c.NewName)
	}
	fmt.Fprintf(out, s.item, title+s.mark(c.Breaking && c.Kind != catalog.Changed))
	for _, f := range c.Fields {
		if f.Field == catalog.HelpField {
			fmt.Fprintf(out, s.help, s.prose(f.Old), s.prose(f.New))
		} else {
			fmt.Fprintf(out, s.field, cmp.Or(s.prose(f.Option), string(f.Field)), s.code(cmp.Or(f.Old, nothing)), s.code(cmp.Or(f.New, nothing)), s.mark(f.Breaking))
		}
	}
}
