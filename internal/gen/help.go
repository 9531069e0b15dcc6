package gen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/translate"
)

func (m *Model) addIntro() {
	p := m.Catalog.Program
	if p == nil {
		return
	}
	m.Table.Program = p.Name
	for _, text := range []wordFor{func(w *wording) string { return w.usageLine(p) }, own(translate.SummaryText(p))} {
		if english := m.addPhrase(text); english != "" {
			m.Table.Intro = append(m.Table.Intro, english)
		}
	}
}

// addSections puts the options that name no group first, and such parameters last.
func (m *Model) addSections() {
	rows := m.listedRows()
	headings := map[string]wordFor{catalog.OptionsGroup: phrase(messages.OptionsHeading), catalog.ParamsGroup: phrase(messages.Heading)}
	order := []string{catalog.OptionsGroup}
	for i := range m.Catalog.Groups {
		g := &m.Catalog.Groups[i]
		headings[g.Name] = func(w *wording) string { return w.heading(g) }
		if g.Name != catalog.OptionsGroup && g.Name != catalog.ParamsGroup {
			order = append(order, g.Name)
		}
	}
	order = slices.DeleteFunc(append(order, catalog.ParamsGroup), func(name string) bool {
		return rows[name] == nil && (name != catalog.OptionsGroup || m.Catalog.Program == nil)
	})
	if m.Catalog.Program != nil {
		rows[catalog.OptionsGroup] = append(rows[catalog.OptionsGroup], m.addExtraRow("help", m.helpRow(order), m.helpSpellings()))
	}
	for _, name := range order {
		m.Table.Sections = append(m.Table.Sections, parser.Section{Group: name, Heading: m.addPhrase(headings[name]), Rows: rows[name]})
	}
}

// listedRows returns the rows of each group.
func (m *Model) listedRows() map[string][]parser.OptionID {
	rows := make(map[string][]parser.OptionID)
	followers := make(map[string][]*catalog.Shortcut)
	for i := range m.Catalog.Shortcuts {
		if s := &m.Catalog.Shortcuts[i]; s.IsListed() {
			followers[s.After] = append(followers[s.After], s)
		}
	}
	addFollowersOf := func(option string) {
		for _, s := range followers[option] {
			row := rowFor{usage: inEnglishOnly(s.Usage()), help: own(translate.ShortcutText(s))}
			group := cmp.Or(s.Group, catalog.OptionsGroup)
			rows[group] = append(rows[group], m.addExtraRow("shortcut-"+s.Name(), row, nil))
		}
	}
	addFollowersOf("")
	for _, o := range m.Options {
		if !o.Undocumented {
			rows[o.GroupName()] = append(rows[o.GroupName()], o.ID)
		}
		addFollowersOf(o.Name)
	}
	return rows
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
	r := rowFor{usage: inEnglishOnly("--help"), help: phrase(messages.ShowHelp)}
	if m.hasShortHelp() {
		r.usage = inEnglishOnly("-h, --help")
	}
	if len(groups) > 1 {
		r.details = func(w *wording) string {
			return parser.Fill(w.phrases[messages.HelpGroups.English], "groups", strings.Join(groups, ", "))
		}
	}
	return r
}
