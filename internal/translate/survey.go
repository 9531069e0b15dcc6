package translate

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// A survey is what a file holds for a template, before anything is changed.
type survey struct {
	template *Template
	file     *po.File
	units    []*unit // the template's, and then this file's overrides
	wanted   map[po.Key]bool
	byKey    map[po.Key]*po.Entry
	owners   map[*po.Entry][]string // the names that each of paramcat's entries serves
	notes    map[*po.Entry][]string // and its other extracted comments
	claims   map[claim]bool         // owners as a set; made on first use
	renamed  map[string]string      // old names of parameters that have an override
	approved map[po.Key][]donor     // by the gist of the English; made on first use
	byOwner  map[owner]*po.Entry    // made on first use, with the next
	byGist   map[po.Key]*po.Entry   // paramcat's entries that are no longer wanted
}

// An owner is a name that a marker gives, and the context of the entry.
type owner struct {
	context, name string
}

type claim struct {
	entry *po.Entry
	name  string
}

// A donor is an entry whose translation was approved for some English.
type donor struct {
	*po.Entry
	english string
}

func (t *Template) survey(f *po.File) *survey {
	s := &survey{
		template: t, file: f, units: slices.Clip(t.units),
		wanted:  make(map[po.Key]bool, len(t.units)),
		byKey:   make(map[po.Key]*po.Entry, len(t.units)),
		owners:  make(map[*po.Entry][]string, len(t.units)),
		notes:   make(map[*po.Entry][]string),
		renamed: make(map[string]string),
	}
	for _, u := range t.units {
		s.wanted[u.key] = true
	}
	var contextual []*po.Entry
	for _, e := range f.Entries {
		if e.Plural == nil && e.ID != "" && e.CommentsContain(markerPrefix) {
			if names, notes := splitMarkers(e.Message().Extracted); names != nil {
				if s.owners[e] = names; notes != nil {
					s.notes[e] = notes
				}
			}
		}
		if e.Plural == nil && e.Context != "" && e.Context != messages.Context {
			contextual = append(contextual, e)
		}
		if s.wanted[e.Key] || e.HasContext || s.owners[e] != nil {
			s.byKey[e.Key] = e
		}
	}
	if len(contextual) > 0 {
		s.indexOurs()
		for _, e := range contextual {
			s.noteOverride(e)
		}
		s.byOwner = nil // the overrides have outdated it
	}
	return s
}

// noteOverride wants an entry for the parameter that e's msgctxt names, if e
// is that parameter's override. Translators add overrides without a marker.
func (s *survey) noteOverride(e *po.Entry) {
	if shared := s.byOwner[owner{name: e.Context}]; s.owners[e] == nil && !e.Obsolete && shared != nil && shared.ID == e.ID {
		s.owners[e] = []string{e.Context}
	}
	current := s.owners[e] != nil && !e.Obsolete

	u := s.template.params[e.Context]
	if u == nil && current {
		if u = s.successor(e); u != nil {
			s.renamed[e.Context] = u.name()
		}
	}
	if u == nil || s.wanted[u.key] {
		return
	}
	english, _ := approvedFor(e)
	if current || (e.Text != "" || !e.Obsolete) && (prose.Gist(e.ID) == u.gist.ID || prose.Gist(english.ID) == u.gist.ID) {
		s.units, s.wanted[u.key] = append(s.units, u), true
	}
}

// successor returns the override for the new name of e's parameter: if that is
// declared, or if exactly one name with that help went and exactly one came.
func (s *survey) successor(e *po.Entry) *unit {
	if name, declared := s.template.newNames[e.Context]; declared {
		return s.template.params[name]
	}
	before := s.owners[s.byKey[po.In("", e.ID)]]
	went := slices.DeleteFunc(slices.Clone(before), func(name string) bool { return s.template.params[name] != nil })
	var came []string
	for _, u := range s.template.byGist[gistOf(po.In("", e.ID))] {
		for _, m := range u.markers {
			if s.byOwner[owner{name: m.name}] == nil {
				came = append(came, m.name)
			}
		}
	}
	if len(went) != 1 || len(came) != 1 {
		return nil
	}
	return s.template.params[came[0]]
}

// approvedFor returns the English that an entry's translation is known to fit.
func approvedFor(e *po.Entry) (english po.Key, known bool) {
	switch {
	case e.Text == "" || e.Plural != nil:
		return po.Key{}, false
	case !e.Fuzzy:
		return e.Key, e.ID != ""
	case e.Previous != nil:
		return *e.Previous, true
	default:
		return po.Key{}, false
	}
}

// discarded reports whether an entry is a draft that another project went on
// to drop, which is too doubtful to go live.
func (s *survey) discarded(e *po.Entry) bool { return e.Fuzzy && e.Obsolete && s.owners[e] == nil }

// follow returns a key with its context under the parameter's new name.
func (s *survey) follow(key po.Key) po.Key {
	if name := s.renamed[key.Context]; name != "" {
		key.Context = name
	}
	return key
}

// donors returns the entries that were approved for English with u's gist.
func (s *survey) donors(u *unit) []donor {
	if s.approved != nil {
		return s.approved[u.gist]
	}
	s.approved = make(map[po.Key][]donor, len(s.units))
	for _, e := range s.file.Entries {
		key, known := approvedFor(e)
		if !known || s.discarded(e) {
			continue
		}
		key = s.follow(key)
		for _, english := range [...]string{key.ID, afterUsage(key.ID)} {
			if english == "" {
				continue
			}
			if gist := gistOf(po.Key{Context: key.Context, HasContext: key.HasContext, ID: english}); gist.HasContext || s.template.byGist[gist] != nil {
				s.approved[gist] = append(s.approved[gist], donor{e, english})
			}
		}
	}
	return s.approved[u.gist]
}

// afterUsage returns the text of option help in the form "-usage<TAB>text", or "".
func afterUsage(help string) string {
	if !strings.HasPrefix(help, "-") {
		return ""
	}
	_, text, _ := strings.Cut(help, "\t")
	return text
}

// indexOurs indexes the entries of paramcat's that are not obsolete.
func (s *survey) indexOurs() {
	s.byOwner, s.byGist = make(map[owner]*po.Entry, len(s.owners)), make(map[po.Key]*po.Entry)
	for _, e := range s.file.Entries {
		if s.owners[e] == nil || e.Obsolete {
			continue
		}
		key := s.follow(e.Key)
		for _, name := range s.owners[e] {
			if s.renamed[e.Context] != "" {
				name = key.Context
			}
			// msgmerge can leave an empty entry beside the one that has the work.
			if o := (owner{key.Context, name}); s.byOwner[o] == nil || s.byOwner[o].Text == "" {
				s.byOwner[o] = e
			}
		}
		if !s.wanted[e.Key] {
			s.byGist[gistOf(key)] = e
		}
	}
}
