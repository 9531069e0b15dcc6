package export

import (
	"fmt"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
)

// A Diff is the JSON form of the changes between two catalogs.
type Diff struct {
	Breaking bool             `json:"breaking"`
	Changes  []catalog.Change `json:"changes"`
}

// NewDiff returns the diff of two catalogs.
func NewDiff(before, after *catalog.Catalog) Diff {
	changes := append([]catalog.Change{}, catalog.Diff(before, after)...)
	return Diff{slices.ContainsFunc(changes, func(c catalog.Change) bool { return c.Breaking }), changes}
}

// A diffStyle is the formats that lay a diff out. Each takes strings.
type diffStyle struct {
	heading, name, item, field, help, breaking string
	escape                                     func(string) string
}

// Text returns the changes for a terminal, or "" if there are none.
func (d Diff) Text() string {
	return d.format(diffStyle{
		heading: "%s:\n", name: "%s", item: "  %s\n", field: "      %s: %s -> %s%s\n",
		help: "      help was: %s\n      help is:  %s\n", breaking: "  [breaking]",
		escape: func(text string) string { return text }, // a valid catalog has no control characters
	})
}

// Markdown returns the changes for release notes, or "" if there are none.
func (d Diff) Markdown() string {
	return d.format(diffStyle{
		heading: "### %s\n\n", name: "`%s`", item: "- %s\n", field: "  - %s: was %s, is now %s%s\n",
		help: "  - help was: %s\n  - help is now: %s\n", breaking: " **(breaking)**", escape: markdownText,
	})
}

func (d Diff) format(style diffStyle) string {
	if len(d.Changes) == 0 {
		return ""
	}
	var out strings.Builder
	var counts []string
	breaking := 0
	for _, section := range []struct {
		kind  catalog.ChangeKind
		title string
	}{{catalog.Removed, "Removed"}, {catalog.Renamed, "Probably renamed"}, {catalog.Changed, "Changed"}, {catalog.Added, "Added"}} {
		changes := slices.DeleteFunc(slices.Clone(d.Changes), func(c catalog.Change) bool { return c.Kind != section.kind })
		if len(changes) == 0 {
			continue
		}
		counts = append(counts, fmt.Sprintf("%d %s", len(changes), strings.ToLower(section.title)))
		fmt.Fprintf(&out, style.heading, section.title)
		for _, c := range changes {
			if style.write(&out, c); c.Breaking {
				breaking++
			}
		}
		out.WriteByte('\n')
	}
	fmt.Fprintf(&out, "%s; %d of these can break an existing command line.\n", strings.Join(counts, ", "), breaking)
	return out.String()
}

func (s diffStyle) write(out *strings.Builder, c catalog.Change) {
	mark := func(breaking bool) string {
		if breaking {
			return s.breaking
		}
		return ""
	}
	title := fmt.Sprintf(s.name, c.Name)
	if c.NewName != "" {
		title += " is now " + fmt.Sprintf(s.name, c.NewName)
	}
	fmt.Fprintf(out, s.item, title+mark(c.Breaking && c.Kind != catalog.Changed))
	for _, f := range c.Fields {
		if f.Field == catalog.HelpField {
			fmt.Fprintf(out, s.help, s.escape(f.Old), s.escape(f.New))
		} else {
			fmt.Fprintf(out, s.field, f.Field, fmt.Sprintf(s.name, f.Old), fmt.Sprintf(s.name, f.New), mark(f.Breaking))
		}
	}
}
