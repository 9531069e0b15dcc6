package translate

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/po"
)

// An Offer is what another project's file has for a template. It shares no
// memory with that file, which may be large.
type Offer struct {
	header  po.Header
	items   []offered
	drafts  []string // the texts for which the file has only a draft
	garbled []string
}

type offered struct {
	*unit
	text     string
	forms    *po.Plural
	comments []string
	draft    bool
	cosmetic bool
}

// Offer applies the rules of [Template.Update] to a file without changing it.
func (t *Template) Offer(f *po.File) *Offer {
	o := new(Offer)
	o.header.Text = strings.Clone(f.Header().Text)
	o.header.Comments = cloneAll(f.Header().Comments)
	rows, garbled := t.harvest(f)
	o.garbled = garbled
	f = f.Excerpt(t.mayUse)
	f.Entries = append(f.Entries, lackedBy(f, rows)...)
	x := t.index(f, nil)
	drafted := draftedGists(f)
	isGap := t.gapsIn(f)
	for _, u := range x.units {
		r, fits := usageComesFirst(x, x.asItStands(u))
		if !fits {
			r = x.decide(u)
		}
		switch {
		case isGap(r.message), t.repeatsShipped(r.message): // a .mo file has no credits to tell by
		case r.message.Text != "" && !r.message.Fuzzy && u.fitsPlural(r.message.Plural):
			o.items = append(o.items, newOffered(r))
		case r.message.Text != "" || drafted[u.gist]:
			o.drafts = append(o.drafts, u.name())
		}
	}
	return o
}

func lackedBy(f *po.File, entries []*po.Entry) []*po.Entry {
	has := make(map[po.Key]bool)
	for _, e := range f.Entries {
		has[e.Key] = !e.Obsolete
	}
	return slices.DeleteFunc(entries, func(e *po.Entry) bool { return has[e.Key] })
}

// MayImport passes over the bulk of a large program's catalog, which [Template.Offer] does not need.
func (t *Template) MayImport(e *po.Entry) bool { return t.mayHarvest(e) || t.mayUse(e) }

func (t *Template) mayUse(e *po.Entry) bool {
	isWanted := func(english string) bool { return t.byGist[gistOf(po.In("", english))] != nil }
	bare := withoutUsage(e.ID)
	return e.HasContext || e.CommentsContain(markerPrefix) || isWanted(e.ID) || bare != e.ID && isWanted(bare)
}

// usageComesFirst is a rule for importing only. GCC's catalogs may have a help
// both with a usage and without, and GCC keeps the one with the usage current.
func usageComesFirst(x *index, r ruling) (ruling, bool) {
	for _, a := range x.approvals[r.gist] {
		if a.hadUsage && a.Live() && a.english == r.key.ID {
			r = x.taking(ruling{unit: r.unit, message: po.Message{Key: r.key}}, a.Entry)
			r.message.Text = fitEdges(afterTab(a.Text), r.key.ID)
			return r, true
		}
	}
	return r, false
}

func draftedGists(f *po.File) map[po.Key]bool {
	gists := make(map[po.Key]bool)
	for _, e := range f.Entries {
		if e.Fuzzy && e.Text != "" && !e.Obsolete {
			gists[gistOf(po.In(e.Context, withoutUsage(e.ID)))] = true
		}
	}
	return gists
}

func newOffered(r ruling) offered {
	item := offered{
		unit:     r.unit,
		text:     strings.Clone(fitEdges(withoutAddedUsage(r.message.Text), r.key.ID)),
		comments: cloneAll(r.message.Comments),
		cosmetic: r.outcome == Cosmetic,
	}
	if p := r.message.Plural; p != nil {
		item.forms = &po.Plural{ID: r.plural, Texts: cloneAll(p.Texts)}
	}
	if r.faultOfForms(po.Message{Text: item.text, Plural: item.forms}) != nil {
		item.draft = true
		// msgfmt refuses \x04, the separator of contexts, even in a draft.
		item.text = strings.ReplaceAll(item.text, "\x04", "")
	}
	return item
}

func cloneAll(lines []string) []string {
	clones := make([]string, len(lines))
	for i, line := range lines {
		clones[i] = strings.Clone(line)
	}
	return clones
}

// Import fills an up-to-date file's gaps from an offer. It never replaces a
// live translation, and it keeps the credit of those it takes.
func (t *Template) Import(f *po.File, o *Offer) Report {
	e := newEditor(t.index(f, nil))
	isGap := t.gapsIn(f)
	for _, item := range o.items {
		item.draft = item.draft || item.forms != nil && !numberFormsAlike(f.Header(), o.header)
		e.importOne(item, author(o.header), isGap)
	}
	for _, name := range o.drafts {
		e.report.note(PassedOver, name)
	}
	for _, name := range o.garbled {
		e.report.note(Garbled, name)
	}
	e.apply()
	if len(e.report[Imported])+len(e.report[Fuzzy]) > 0 {
		creditInHeader(f, o.header)
	}
	return e.report
}

func numberFormsAlike(ours, theirs po.Header) bool {
	a, errOurs := pluralRuleOf(ours)
	b, errTheirs := pluralRuleOf(theirs)
	return errOurs == nil && errTheirs == nil && a.AgreesWith(b)
}

func (e *editor) importOne(item offered, author string, isGap func(po.Message) bool) {
	home := e.byKey[item.key]
	m := po.Message{Key: item.key}
	if home != nil {
		m = home.Message()
	}
	item.draft = item.draft || item.breaksFormat(m) || e.wouldHide(item)
	wasCopy := isGap(m)
	if !wasCopy && !item.replaces(m, author) {
		if m.Text != item.text && !item.draft {
			e.report.note(Kept, item.name())
		}
		return
	}

	m.Text = item.text
	m.Plural = item.forms
	m.Fuzzy = item.draft
	m.Previous = nil
	m.Obsolete = false
	m.Comments = union(withoutCredits(m.Comments), item.credited(author))
	m = e.template.labelled(m, item.unit, "")
	switch {
	case home == nil:
		e.after[nil] = append(e.after[nil], po.NewEntry(m))
	case wasCopy:
		e.replaced[home] = home.With(m)
	default:
		e.replaced[home] = home.With(e.keepingDraft(home, m))
	}
	item.note(e.report)
}

// replaces reports whether the item may take the place of what an entry has.
// It never overrules a translator who withdrew this very translation, or what
// was imported from the same author before.
func (item offered) replaces(m po.Message, author string) bool {
	if !hasText(m) {
		return true
	}
	fromAuthor := func(comment string) bool {
		who, _ := readCredit(comment, m.Text)
		return who != "" && who == author
	}
	withdrawn := m.Previous == nil && (m.Text == item.text || slices.ContainsFunc(m.Comments, fromAuthor))
	return m.Fuzzy && !item.draft && !withdrawn
}

// wouldHide reports whether the item is a new override, which would hide the
// translation that users see now.
func (e *editor) wouldHide(item offered) bool {
	if e.template.overrides[item.key.Context] == nil {
		return false
	}
	shared := e.byKey[po.In("", item.key.ID)]
	return shared != nil && shared.Live() && !e.template.isEnglishCopy(shared.Message()) && (e.byKey[item.key] == nil || !e.byKey[item.key].Live())
}

// breaksFormat reports whether msgfmt might refuse the item for an entry that
// another program has flagged as a format string, which help never is.
func (item offered) breaksFormat(m po.Message) bool {
	isFormat := func(flag string) bool { return strings.HasSuffix(flag, "-format") && !strings.HasPrefix(flag, "no-") }
	return !item.isMessage && strings.Contains(m.ID+item.text, "%") && slices.ContainsFunc(m.Flags, isFormat)
}

// credited returns the item's comments, with a credit to author if no comment is a credit yet.
func (item offered) credited(author string) []string {
	if author == "" || slices.ContainsFunc(item.comments, isCredit) {
		return item.comments
	}
	return append(slices.Clip(item.comments), creditComment(author, item.text))
}

func (item offered) note(report Report) {
	if item.draft {
		report.note(Fuzzy, item.name())
		return
	}
	report.note(Imported, item.name())
	if item.cosmetic {
		report.note(Cosmetic, item.name())
	}
}
