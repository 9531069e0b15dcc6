package paramsdef

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
)

// A listingReader merges what a compiler prints for --help=CLASS, which has the
// help; for -Q --help=CLASS, which has the defaults; and for --completion,
// which has the choices and the "no-" forms.
type listingReader struct {
	options  Options
	problems *diag.Diagnostics
	listed   []*listed
	byTitle  map[title]*listed
	seen     map[sighting]bool

	completions map[title][]string // the choices of every option that GCC can complete
	completed   []title
}

// A listed is what the rows say of one option.
type listed struct {
	source   *diag.Source
	pos      diag.Position
	class    Class
	title    title
	syntax   string // such as "<0,2>" or "[on|off]"
	help     string
	value    string
	hasValue bool
	old      bool // from GCC 9 or earlier
}

type sighting struct {
	class    Class
	term     string
	hasValue bool
}

func newListingReader(options Options, problems *diag.Diagnostics) *listingReader {
	return &listingReader{
		options: options, problems: problems,
		byTitle: make(map[title]*listed), seen: make(map[sighting]bool), completions: make(map[title][]string),
	}
}

func (l *listingReader) read(source *diag.Source) {
	for _, row := range readRows(source, l.problems) {
		t, syntax := row.split()
		class := row.class
		if t.isParam() { // a parameter that lacks the property Param is listed under another heading
			class = Params
		}
		if t == "" || !l.options.wants(class) || l.problems.Full() {
			continue
		}
		entry := l.byTitle[t]
		if entry == nil {
			entry = &listed{source: source, pos: row.pos, class: class, title: t, old: !strings.HasPrefix(row.term, "-")}
			l.byTitle[t] = entry
			l.listed = append(l.listed, entry)
		}
		entry.syntax = cmp.Or(entry.syntax, syntax)
		l.note(entry, row)
	}
}

func (l *listingReader) note(entry *listed, row listingRow) {
	s := sighting{row.class, row.term, row.tabbed || oldValues.MatchString(row.text)}
	if l.seen[s] {
		l.problems.Add(diag.Errorf(row.pos, "duplicate parameter %.140q", entry.title.word()))
	}
	l.seen[s] = true
	if s.hasValue {
		entry.value = row.text
		entry.hasValue = true
	} else {
		entry.help = row.text
	}
}

// isCompletion reports whether text starts as what --completion prints.
func isCompletion(text string) bool { return strings.HasPrefix(text, "-") }

func (l *listingReader) readCompletions(source *diag.Source) {
	for line := range strings.Lines(source.Text) {
		line = strings.TrimSpace(line)
		if strings.Contains(line, " ") || line == "" {
			continue
		}
		t, choice := listingRow{term: line}.split()
		if _, known := l.completions[t]; !known {
			l.completions[t] = nil
			l.completed = append(l.completed, t)
		}
		if choice != "" && len(l.completions[t]) <= catalog.MaxChoices && !slices.Contains(l.completions[t], choice) {
			l.completions[t] = append(l.completions[t], choice)
		}
	}
}

// hasNegation reports whether an option has a "no-" form. The completions decide, if they cover the option.
func (l *listingReader) hasNegation(t title) bool {
	_, isCovered := l.completions[t]
	_, isListed := l.completions[t.negated()]
	isOwnOption := l.byTitle[t.negated()] != nil && l.byTitle[t] != nil
	return !isOwnOption && (isListed || !isCovered && !strings.HasSuffix(string(t), "="))
}

// realTitle undoes a usage that shows the "no-" form in place of the option.
func (l *listingReader) realTitle(t title) title {
	positive := title(strings.Replace(string(t), "no-", "", 1))
	if _, exists := l.completions[positive]; exists && positive.negated() == t && l.byTitle[positive] == nil {
		return positive
	}
	return t
}

// finish gives each listing's part what the listing adds to the catalog.
func (l *listingReader) finish(parts map[*diag.Source]*catalog.Catalog) {
	resolved := make(map[title]*catalog.Param)
	for _, entry := range l.listed {
		if _, isAlias := entry.aliasOf(); !isAlias && !l.problems.Full() {
			resolved[entry.title] = l.param(entry)
		}
	}
	for _, entry := range l.listed {
		if target, isAlias := entry.aliasOf(); isAlias {
			l.addAlias(entry, target, resolved)
		}
	}
	for _, entry := range l.listed {
		if p := resolved[entry.title]; p != nil {
			p.Name = l.realTitle(entry.title).name(func(t title) bool { return resolved[t] != nil })
			parts[entry.source].Params = append(parts[entry.source].Params, *p)
		}
	}
	if len(l.listed) > 0 && parts[l.listed[0].source].Params != nil {
		parts[l.listed[0].source].Others = l.others(resolved)
	}
}

func (l *listingReader) others(resolved map[title]*catalog.Param) []string {
	var others []string
	for _, t := range l.completed {
		positive := title(strings.Replace(string(t), "no-", "", 1))
		_, isNegation := l.completions[positive]
		if t != "" && t[0] != '-' && resolved[t] == nil && (positive == t || !isNegation) {
			others = append(others, "-"+string(t))
		}
	}
	return others
}

// addAlias passes over an alias of an option in another class.
func (l *listingReader) addAlias(entry *listed, target string, resolved map[title]*catalog.Param) {
	t, argument := listingRow{term: target}.split()
	p := resolved[t]
	if p == nil {
		return
	}
	a := alias{title: entry.title, negatable: l.hasNegation(entry.title), positive: argument}
	switch {
	case strings.HasSuffix(string(entry.title), "="):
		a.style = joinedArgument
	case argument == "":
		a.positive = "1"
		a.negative = "0"
	}
	_ = a.addTo(p) // a listing may not show the value that the alias stands for
}
