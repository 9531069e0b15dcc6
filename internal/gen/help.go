package gen

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/translate"
)

// A listing has the rows of help in each group, for each command.
type listing map[catalog.Path]map[string][]parser.OptionID

func (l listing) add(command catalog.Path, group string, row parser.OptionID) {
	if l[command] == nil {
		l[command] = make(map[string][]parser.OptionID)
	}
	l[command][group] = append(l[command][group], row)
}

// A heading is how a group is shown, and where it comes among the others.
type heading struct {
	text wordFor
	rank int
}

func (m *Model) addHelp() {
	rows := listing{}
	m.listCommands(rows)
	m.listOptions(rows)
	headings := m.headings()
	groupsOf := func(command catalog.Path) []string {
		return slices.SortedFunc(maps.Keys(rows[command]), func(a, b string) int { return cmp.Compare(headings[a].rank, headings[b].rank) })
	}
	if m.Catalog.Program != nil {
		help := m.addExtraRow("help", rowFor{}, m.helpSpellings())
		rows.add("", catalog.OptionsGroup, help)
		m.rows[help] = m.helpRow(groupsOf(""))
	}
	if v := m.Catalog.Version; v != nil {
		m.Table.Version = &v.Text
		s := parser.Spelling{Text: m.Catalog.BuiltInFlag("version"), Form: parser.BareSpelling, Option: parser.VersionOption}
		row := rowFor{usage: inEnglishOnly(s.Text), help: phrase(messages.ShowVersion)}
		rows.add("", catalog.OptionsGroup, m.addExtraRow("version", row, []parser.Spelling{s}))
	}
	for _, l := range m.Levels {
		m.addIntro(l)
		for _, group := range groupsOf(l.Path) {
			s := parser.Section{Group: group, Heading: m.addPhrase(headings[group].text), Rows: rows[l.Path][group]}
			s.Inherited = m.inheritedHeading(l, s)
			l.Row.Sections = append(l.Row.Sections, s)
		}
	}
	m.addOutros()
}

func (m *Model) addOutros() {
	for i, s := range translate.SectionTexts(m.Catalog) {
		l := m.byPath[m.Catalog.Sections[i].Command]
		l.Row.Outro = append(l.Row.Outro, parser.Passage{
			Heading: m.addPhrase(func(w *wording) string { return w.heading(s.Heading) }),
			Text:    m.addPhrase(func(w *wording) string { return strings.Join(prose.Lines(w.written(s.Body)), "\n") }),
		})
	}
}

func (m *Model) addIntro(l *Level) {
	if l.Program == nil {
		return
	}
	for _, text := range []wordFor{func(w *wording) string { return w.usageLines(l.Program) }, own(translate.SummaryText(l.Program))} {
		if english := m.addPhrase(text); english != "" {
			l.Row.Intro = append(l.Row.Intro, english)
		}
	}
}

// headings puts any commands first, then the options that name no group, and such parameters last.
func (m *Model) headings() map[string]heading {
	headings := map[string]heading{
		catalog.OptionsGroup: {phrase(messages.OptionsHeading), -1},
		catalog.ParamsGroup:  {phrase(messages.Heading), len(m.Catalog.Groups)},
	}
	if len(m.Catalog.Commands) > 0 {
		headings[catalog.CommandsGroup] = heading{phrase(messages.CommandsHeading), -2}
	}
	for i := range m.Catalog.Groups {
		g := &m.Catalog.Groups[i]
		h, isBuiltIn := headings[g.Name]
		if !isBuiltIn {
			h.rank = i
		}
		h.text = func(w *wording) string { return w.heading(translate.HeadingText(g)) }
		headings[g.Name] = h
	}
	return headings
}

// inheritedHeading returns what the commands under a level call one of its sections, or "" if they do not show it.
func (m *Model) inheritedHeading(l *Level, s parser.Section) string {
	switch {
	case l.Children == nil || s.Group == catalog.CommandsGroup:
		return ""
	case s.Group != catalog.OptionsGroup:
		return s.Heading
	case l.Path == "":
		return m.addPhrase(phrase(messages.GlobalHeading))
	default:
		return m.addPhrase(filled(messages.ParentHeading, "command", l.Program.Name))
	}
}

func (m *Model) listCommands(rows listing) {
	for _, l := range m.Levels[1:] {
		if !l.Row.Hidden {
			row := rowFor{usage: inEnglishOnly(l.Path.Word()), help: own(translate.SummaryText(l.Program))}
			rows.add(l.Path.Parent(), catalog.CommandsGroup, m.addExtraRow(l.Identifier(), row, nil))
		}
	}
}

func (m *Model) listOptions(rows listing) {
	followers := make(map[string][]*catalog.Shortcut)
	for i := range m.Catalog.Shortcuts {
		if s := &m.Catalog.Shortcuts[i]; s.IsListed() {
			followers[s.After] = append(followers[s.After], s)
		}
	}
	addFollowersOf := func(option string) {
		for _, s := range followers[option] {
			row := rowFor{usage: inEnglishOnly(s.Usage()), help: own(translate.ShortcutText(s))}
			rows.add(s.Command, cmp.Or(s.Group, catalog.OptionsGroup), m.addExtraRow("shortcut-"+s.Name(), row, nil))
		}
	}
	addFollowersOf("")
	for _, o := range m.Options {
		if !o.Undocumented {
			rows.add(o.Command, o.GroupName(), o.ID)
		}
		addFollowersOf(o.Name)
	}
}

func optionRow(p *catalog.Param) rowFor {
	r := rowFor{usage: func(w *wording) string { return w.term(p) }}
	if !p.Undocumented {
		r.help = own(translate.HelpText(p))
		r.details = func(w *wording) string { return w.details(p) }
	}
	return r
}

func (m *Model) helpRow(groups []string) rowFor {
	var spellings []string
	for _, s := range m.helpSpellings() {
		spellings = append(spellings, s.Text)
	}
	r := rowFor{usage: inEnglishOnly(strings.Join(spellings, ", ")), help: phrase(messages.ShowHelp)}
	if slices.ContainsFunc(groups, func(g string) bool { return g != catalog.OptionsGroup && g != catalog.CommandsGroup }) {
		r.details = filled(messages.HelpGroups, "groups", strings.Join(groups, ", "))
	}
	return r
}
