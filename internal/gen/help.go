package gen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/translate"
)

// An item is a row of help, as the node that owns it lists it.
type item struct {
	row   parser.Option
	group string
	// flags is what a user types for it. A command or an operand has none.
	flags []string
}

// A RowList is the rows of a section, which several commands may share.
type RowList struct {
	Name string
	Rows []parser.Option
}

// RowListOf returns the name of the list with a section's rows.
func (m *Model) RowListOf(s parser.Section) string { return m.listNames[fmt.Sprint(s.Rows)] }

type helpMaker struct {
	*Model
	items     map[*Node][]item
	helpRows  map[string]parser.Option // by the groups that each offers
	names     nameSet
	helpFlags []string
}

func (m *Model) addHelp() {
	h := helpMaker{m, make(map[*Node][]item), make(map[string]parser.Option), nameSet{}, m.shownFlags(catalog.HelpOption)}
	h.listCommands()
	h.listOptions()
	h.listBuiltIns()
	for _, n := range m.Nodes {
		h.addIntro(n)
		slices.SortStableFunc(h.items[n], h.inOrder(n))
	}
	for _, n := range m.Nodes {
		h.addSections(n)
	}
	if m.Catalog.Program != nil {
		pointTo(h.helpRow(m.Root()), m.Root(), h.helpFlags)
	}
	m.addOutros()
}

func (m *Model) addOutros() {
	for i, s := range translate.SectionTexts(m.Catalog) {
		row := m.byPath[m.Catalog.Sections[i].Command].Row
		m.addPart(own(s.Heading))
		row.Outro = append(row.Outro, parser.Passage{
			Heading: m.addPhrase(func(w *wording) string { return w.heading(s.Heading) }),
			Text:    m.addPhrase(func(w *wording) string { return strings.Join(prose.Lines(w.written(s.Body)), "\n") }),
		})
	}
}

func (m *Model) addIntro(n *Node) {
	if n.Program == nil {
		return
	}
	m.addPart(own(translate.UsageText(n.Program)))
	for _, text := range []wordFor{func(w *wording) string { return w.usageLines(n) }, own(translate.SummaryText(n.Program))} {
		if english := m.addPhrase(text); english != "" {
			n.Row.Intro = append(n.Row.Intro, english)
		}
	}
}

func (h *helpMaker) list(n *Node, i item) {
	h.items[n] = append(h.items[n], i)
	pointTo(i.row, n, i.flags)
}

// pointTo gives some of a node's spellings their row of help.
func pointTo(row parser.Option, n *Node, flags []string) {
	for _, flag := range flags {
		if s := n.Row.Flags.Find(flag); s != nil { // a shortcut that only gives an option's bare value is not there
			s.Row = row
		}
	}
}

func (h *helpMaker) listCommands() {
	for _, n := range h.Nodes[1:] {
		if !n.IsHidden() {
			row := rowFor{usage: inEnglishOnly(strings.Join(n.Command.Words(), ", ")), help: own(translate.SummaryText(n.Program))}
			id := h.addExtraRow(n.Identifier(), row)
			n.Parent.Row.Commands.Find(n.Path.Word()).Row = id
			h.list(n.Parent, item{row: id, group: cmp.Or(n.Command.Group, catalog.CommandsGroup)})
		}
	}
}

func (h *helpMaker) listOptions() {
	followers := make(map[string][]*catalog.Shortcut)
	for i := range h.Catalog.Shortcuts {
		if s := &h.Catalog.Shortcuts[i]; s.IsListed() {
			followers[s.After] = append(followers[s.After], s)
		}
	}
	h.listShortcuts(followers[""])
	for _, o := range h.Options {
		if !o.Undocumented {
			h.list(o.Node, item{o.ID, o.GroupName(), textsOf(o.Flags, nil)})
		}
		h.listShortcuts(followers[o.Name])
	}
}

func (h *helpMaker) listShortcuts(shortcuts []*catalog.Shortcut) {
	for _, s := range shortcuts {
		row := h.addExtraRow("shortcut-"+s.Name(), rowFor{usage: inEnglishOnly(s.Usage()), help: own(translate.ShortcutText(s))})
		h.list(h.byPath[s.Command], item{row, cmp.Or(s.Group, catalog.OptionsGroup), textsOf(h.Catalog.FlagsOf(s), s)})
	}
}

// textsOf returns those of some flags that help shows for a shortcut, or with nil for their option.
func textsOf(flags []catalog.Flag, s *catalog.Shortcut) (texts []string) {
	for _, f := range flags {
		if f.Shortcut == s && !f.Alias {
			texts = append(texts, f.Text)
		}
	}
	return texts
}

func (h *helpMaker) listBuiltIns() {
	if h.Catalog.Program != nil {
		h.list(h.Root(), item{parser.HelpOption, catalog.OptionsGroup, h.helpFlags})
	}
	if h.Catalog.Version != nil {
		flags := h.shownFlags(catalog.VersionOption)
		row := rowFor{usage: inEnglishOnly(strings.Join(flags, ", ")), help: phrase(messages.ShowVersion)}
		h.list(h.Root(), item{h.addExtraRow("version", row), catalog.OptionsGroup, flags})
	}
}

// shownFlags returns what the row of a built-in option shows. A shortcut with help has a row of its own.
func (m *Model) shownFlags(option catalog.BuiltIn) (texts []string) {
	for _, f := range m.builtInFlags(option) {
		if f.Command == "" && (f.Shortcut == nil || !f.Shortcut.IsListed()) {
			texts = append(texts, f.Text)
		}
	}
	return texts
}

// inOrder puts commands and operands first, then the options that name no group, and such parameters last.
func (h *helpMaker) inOrder(n *Node) func(a, b item) int {
	ranks := make(map[string]int)
	for i, g := range slices.Backward(h.Catalog.Groups) {
		ranks[g.Name] = 4 + i
	}
	for _, child := range n.Children {
		ranks[cmp.Or(child.Command.Group, catalog.CommandsGroup)] = 0
	}
	ranks[catalog.OperandsGroup] = 2
	ranks[catalog.OptionsGroup] = 3
	ranks[catalog.ParamsGroup] = 4 + len(h.Catalog.Groups)
	return func(a, b item) int { return cmp.Compare(ranks[a.group], ranks[b.group]) }
}

func (h *helpMaker) addSections(n *Node) {
	n.Row.Sections = h.sectionsOf(n, n)
	ownCount := len(n.Row.Sections)
	for _, ancestor := range n.Parent.Lineage() {
		n.Row.Sections = append(n.Row.Sections, h.sectionsOf(ancestor, n)...)
	}
	n.OwnSections = n.Row.Sections[:ownCount]
	for _, s := range n.Row.Sections {
		if i := slices.Index(s.Rows, parser.HelpOption); i >= 0 {
			s.Rows[i] = h.helpRow(n)
		}
		if key := fmt.Sprint(s.Rows); h.listNames[key] == "" {
			h.listNames[key] = h.names.unique(s.Group + "-" + n.Words)
			h.RowLists = append(h.RowLists, RowList{h.listNames[key], s.Rows})
		}
	}
}

// sectionsOf returns what a node's help shows of itself or of an ancestor.
func (h *helpMaker) sectionsOf(owner, viewer *Node) (sections []parser.Section) {
	isInherited := func(flag string) bool { return h.Table.In(viewer.ID).Find(flag) == h.Table.In(owner.ID).Find(flag) }
	for _, item := range h.items[owner] {
		lost := slices.DeleteFunc(slices.Clone(item.flags), isInherited)
		if owner != viewer && len(lost) == len(item.flags) {
			continue
		}
		if len(lost) > 0 && item.row != parser.HelpOption {
			item.row = h.addExtraRow(lost[0]+"-lost-in-"+viewer.Words, h.rows[item.row].without(lost))
		}
		i := slices.IndexFunc(sections, func(s parser.Section) bool { return s.Group == item.group })
		if i < 0 {
			i = len(sections)
			sections = append(sections, parser.Section{Group: item.group, Heading: h.addPhrase(h.heading(item.group, owner, viewer))})
		}
		sections[i].Rows = append(sections[i].Rows, item.row)
	}
	return sections
}

var builtInHeadings = map[string]messages.Message{
	catalog.OptionsGroup: messages.OptionsHeading, catalog.ParamsGroup: messages.Heading,
	catalog.CommandsGroup: messages.CommandsHeading, catalog.OperandsGroup: messages.OperandsHeading,
}

func (h *helpMaker) heading(group string, owner, viewer *Node) wordFor {
	switch g := h.Catalog.GroupIn(owner.Path, group); {
	case group == catalog.OptionsGroup && owner != viewer:
		return inheritedHeading(owner)
	case g == nil:
		return phrase(builtInHeadings[group])
	default:
		h.addPart(own(translate.HeadingText(g)))
		return func(w *wording) string { return w.heading(translate.HeadingText(g)) }
	}
}

func inheritedHeading(owner *Node) wordFor {
	if owner.Parent == nil {
		return phrase(messages.GlobalHeading)
	}
	return filled(messages.ParentHeading, "command", owner.Program.Name)
}

// helpRow returns the row of --help, which names the groups of a node if it has any of its own.
func (h *helpMaker) helpRow(n *Node) parser.Option {
	row := rowFor{usage: inEnglishOnly(strings.Join(h.helpFlags, ", ")), help: phrase(messages.ShowHelp)}
	offered := ""
	isSpecial := func(group string) bool { return builtInHeadings[group].Name == "" || group == catalog.ParamsGroup }
	if groups := n.Row.Groups(); slices.ContainsFunc(groups, isSpecial) {
		offered = strings.Join(groups, ", ")
		row.details = filled(messages.HelpGroups, "groups", offered)
	}
	if _, exists := h.helpRows[offered]; !exists {
		h.helpRows[offered] = h.addExtraRow("help-"+n.Words, row)
	}
	return h.helpRows[offered]
}
