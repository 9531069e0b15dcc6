package translate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/plural"
	"github.com/paramcat/paramcat/internal/po"
)

// An Offer is what another project's file has for a template. It shares no
// memory with that file, which may be large.
type Offer struct {
	header po.Header
	items  []ruling
	drafts []string // the texts for which the file has only a draft
}

// Offer applies the rules of [Sheet.Update] to a file, which it uses up. The extra
// entries stand in for those that the file lacks.
func (t *Template) Offer(f *po.File, extra ...*po.Entry) *Offer {
	o := new(Offer)
	o.header.Text = strings.Clone(f.Header().Text)
	o.header.Comments = lists.Map(f.Header().Comments, strings.Clone)
	f.SetBody(slices.DeleteFunc(f.Body(), func(e *po.Entry) bool { return !t.MayImport(e) }))
	f.Entries = append(f.Entries, lackedBy(f, extra)...)
	x := t.Read(f).index(nil)
	drafted := x.draftedGists()
	isGap := x.gapTest()
	for _, u := range x.units {
		r, fits := usageComesFirst(x, x.asItStands(u))
		if !fits {
			r = x.decide(u)
		}
		switch hasWork := !isGap(&r.entry) && !t.repeatsShipped(&r.entry); { // a .mo file has no credits to tell by
		case hasWork && r.entry.state == live:
			o.items = append(o.items, detached(r))
		case hasWork || r.entry.author == nobody && drafted[u.gist.Key]:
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
func (t *Template) MayImport(e *po.Entry) bool {
	bare := withoutUsage(e.ID)
	return e.HasContext || e.CommentsContain(markerPrefix) || t.withGist(e.ID) != nil || bare != e.ID && t.withGist(bare) != nil
}

// usageComesFirst is a rule for importing only. GCC's catalogs may have a help
// both with a usage and without, and GCC keeps the one with the usage current.
func usageComesFirst(x *index, r ruling) (ruling, bool) {
	for _, a := range x.approvals[r.gist] {
		if a.hadUsage && a.state == live && !a.obsolete && a.english == r.English {
			return x.approving(ruling{unit: r.unit, entry: Entry{English: r.English}}, a), true
		}
	}
	return r, false
}

func (s *Sheet) draftedGists() map[po.Key]bool {
	gists := make(map[po.Key]bool)
	for _, e := range s.entries {
		if e.IsFuzzy() && e.isTranslators() && !e.obsolete {
			gists[po.In(e.Context, gist(withoutUsage(e.ID)))] = true
		}
	}
	return gists
}

// detached returns what an import takes of a ruling, in memory of its own.
func detached(r ruling) ruling {
	forms := r.entry.Forms.Map(func(form string) string { return strings.Clone(fitEdges(withoutAddedUsage(form), r.ID)) })
	taken := work{Forms: forms, state: live, author: person, credits: lists.Map(r.entry.credits, strings.Clone)}
	return ruling{unit: r.unit, entry: Entry{English: r.English, work: taken, comments: lists.Map(r.entry.comments, strings.Clone)}, outcome: r.outcome}
}

type importer struct {
	*editor
	credited string // whom the offer is from
	isGap    func(*Entry) bool
}

// Import fills an up-to-date sheet's gaps from an offer. It never replaces a
// live translation, and it keeps the credit of those it takes.
func (s *Sheet) Import(o *Offer) Report {
	i := importer{s.edit(nil), creditFor(o.header), s.gapTest()}
	rule, _ := ruleOf(o.header, plural.English) // as the other project's users see it
	move := rule.MoveTo(s.rule)
	for _, item := range o.items {
		moved := item.entry
		moved.moveForms(move)
		if !moved.resize(s.formCount(item.English)) || moved.state != live {
			item.entry.comments = moved.comments
			item.outcome = Misfit
			moved.withdraw()
		}
		item.entry.work = moved.work // the other file keeps any form for fractions, so no comment does
		i.take(item)
	}
	for _, name := range o.drafts {
		i.report.note(PassedOver, name)
	}
	i.apply()
	if len(i.report[Imported])+len(i.report[Fuzzy])+len(i.report[Misfit]) > 0 {
		creditInHeader(s.File, o.header)
	}
	return i.report
}

func (i importer) take(item ruling) {
	offered := &item.entry
	home := i.byKey[item.Key]
	next := *cmp.Or(home, &Entry{English: item.English})
	if i.FaultOf(offered) != nil || item.breaksFormat(next.flags) || i.hiddenBy(item.Key) != nil {
		offered.withdraw()
		// msgfmt refuses \x04, the separator of contexts, even in a draft.
		offered.Forms = offered.Forms.Map(func(form string) string { return strings.ReplaceAll(form, "\x04", "") })
	}
	if !i.replaces(offered, &next) {
		if offered.state == live && !sameForms(offered.Forms, next.Forms) {
			i.report.note(Kept, item.name())
		}
		return
	}
	if len(offered.credits) == 0 && i.credited != "" {
		offered.credits = []string{creditComment(i.credited, offered.Forms)}
	}
	next.work = offered.work
	next.obsolete = false
	next.comments = lists.Union(next.comments, offered.comments)
	if home != nil && !i.isGap(home) {
		i.saveDraft(home, &next)
	}
	placed := i.template.encode(i.template.labelled(next, item.unit), home)
	if home == nil {
		i.after[nil] = append(i.after[nil], placed)
	} else {
		i.replaced[home] = placed
	}
	item.note(i.report)
}

// replaces never overrules a translator who withdrew this very translation, or what
// was imported from the same author before.
func (i importer) replaces(offered, own *Entry) bool {
	if i.isGap(own) {
		return offered.state == live || own.author != shipper // a draft would withdraw the shipped text
	}
	isSameAuthor := func(credit string) bool { return creditedIn(credit) == i.credited }
	wasWithdrawn := own.state == withdrawn && (sameForms(own.Forms, offered.Forms) || slices.ContainsFunc(own.credits, isSameAuthor))
	return offered.state == live && own.IsFuzzy() && !wasWithdrawn
}

// breaksFormat reports whether msgfmt might refuse a translation for an entry that
// another program has flagged as a format string, which help never is.
func (r ruling) breaksFormat(flags []string) bool {
	isFormat := func(flag string) bool { return strings.HasSuffix(flag, "-format") && !strings.HasPrefix(flag, "no-") }
	return !r.isMessage && strings.Contains(r.ID+r.entry.Forms.String(), "%") && slices.ContainsFunc(flags, isFormat)
}

func (r ruling) note(report Report) {
	switch {
	case r.outcome == Misfit:
		report.note(Misfit, r.name())
	case r.entry.state != live:
		report.note(Fuzzy, r.name())
	case r.outcome == Cosmetic:
		report.note(Imported, r.name())
		report.note(Cosmetic, r.name())
	default:
		report.note(Imported, r.name())
	}
}
