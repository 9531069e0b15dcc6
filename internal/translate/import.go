package translate

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/po"
)

// An Offer is what another file has for a template. It shares no memory with
// that file, which may be large.
type Offer struct {
	Header     po.Header
	creditLine string // for each entry that is taken, or ""
	items      []offered
}

type offered struct {
	*unit
	text     string
	comments []string
	draft    bool
	previous *po.Key
	cosmetic bool
}

// Offer applies the rules of [Template.Update] to a file without changing it.
func (t *Template) Offer(f *po.File) *Offer {
	header := f.Header()
	o := &Offer{Header: po.Header{Message: po.Message{Text: strings.Clone(header.Text), Remarks: po.Remarks{Comments: cloneAll(header.Comments)}}}}
	o.creditLine = creditLine(o.Header)
	s := t.survey(f)
	for _, u := range s.units {
		r := s.rule(u)
		// Another project's fuzzy entries are msgmerge's guesses from other texts.
		if r.message.Text == "" || r.from.Plural != nil || r.message.Fuzzy && s.owners[r.from] == nil {
			continue
		}
		item := offered{
			unit:     u,
			text:     strings.Clone(fitEdges(withoutUsage(r.message.Text), u.key.ID)),
			comments: cloneAll(r.message.Comments),
			draft:    r.message.Fuzzy,
			cosmetic: r.outcome == Cosmetic,
		}
		if previous := r.message.Previous; item.draft && previous != nil {
			item.previous = new(po.In(strings.Clone(previous.Context), strings.Clone(previous.ID)))
		}
		if fault(u.key, item.text) != nil {
			// Even in a draft, msgfmt would refuse its separator of contexts.
			item.text, item.draft, item.previous = strings.ReplaceAll(item.text, "\x04", ""), true, nil
		}
		o.items = append(o.items, item)
	}
	return o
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
	e := newEditor(t.survey(f))
	for _, item := range o.items {
		home := e.byKey[item.key]
		m := po.Message{Key: item.key}
		if home != nil {
			if m = home.Message(); breaksFormat(m, item.text) {
				item.draft, item.previous = true, nil
			}
		} else if shared := e.byKey[po.In("", item.key.ID)]; shared != nil && shared.Live() {
			// A new override would hide the translation that users see now.
			item.draft, item.previous = true, nil
		}
		switch doubted := m.Fuzzy && m.Previous == nil && (m.Text == item.text || o.gave(m)); {
		case m.Text != "" && !m.Fuzzy:
			if m.Text != item.text && !item.draft {
				e.report.note(Kept, item.name())
			}
			continue
		case m.Text != "" && (item.draft || doubted):
			continue
		}

		m.Text, m.Fuzzy, m.Previous, m.Obsolete = item.text, item.draft, item.previous, false
		m.Comments = union(m.Comments, o.credited(item.comments))
		t.label(&m, item.unit)
		if home == nil {
			e.after[nil] = append(e.after[nil], po.NewEntry(m))
		} else {
			e.keepDraft(home, &m)
			e.replaced[home] = home.With(m)
		}
		item.note(e.report)
	}
	e.apply()
	if len(e.report[Imported])+len(e.report[Fuzzy]) > 0 {
		o.credit(f)
	}
	return e.report
}

// breaksFormat reports whether msgfmt might refuse a text for an entry that
// another program has flagged as a format string, which help never is.
func breaksFormat(m po.Message, text string) bool {
	isFormat := func(flag string) bool { return strings.HasSuffix(flag, "-format") && !strings.HasPrefix(flag, "no-") }
	return m.Context != messages.Context && strings.Contains(m.ID+text, "%") && slices.ContainsFunc(m.Flags, isFormat)
}

func (item *offered) note(report Report) {
	if item.draft {
		report.note(Fuzzy, item.name())
		return
	}
	if report.note(Imported, item.name()); item.cosmetic {
		report.note(Cosmetic, item.name())
	}
}
