package translate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/po"
)

// texts returns the texts that a sheet was last updated for.
func (s *Sheet) texts() []Text {
	var texts []Text
	for _, e := range s.entries {
		for i, m := range e.markers {
			if e.obsolete || e.Context == m.name { // an override follows its option's help
				continue
			}
			text := Text{Name: m.name, Role: roleOf(m.name), Key: e.Key, Plural: e.Plural, Note: m.note, Source: strings.Join(e.references, " ")}
			if i < len(e.advice) {
				text.Advice = strings.TrimSpace(strings.TrimPrefix(e.advice[i], advicePrefix))
			}
			texts = append(texts, text)
		}
	}
	return texts
}

// renamesSince finds the declared renames that a branch has applied. Each shows
// as a new name whose "#|" is the English of a name that has gone.
func (s *Sheet) renamesSince(base *Sheet) map[string]string {
	before := textsByName(base.texts())
	now := textsByName(s.texts())
	gone := make(map[po.Key][]string)
	for name, text := range before {
		if _, stays := now[name]; !stays {
			gone[text.Key] = append(gone[text.Key], name)
		}
	}
	renames := make(map[string]string)
	for _, e := range s.entries {
		_, isOld := before[e.Name()]
		if !isOld && !e.obsolete && len(e.markers) == 1 && e.Previous != nil && len(gone[e.Previous.Key]) == 1 {
			renames[gone[e.Previous.Key][0]] = e.Name()
		}
	}
	return renames
}

// mergeTexts does to three lists of texts what git does to their sources. Where
// both sides changed a text, ours stands until the next update.
func mergeTexts(ours, theirs, base []Text) []Text {
	our := textsByName(ours)
	their := textsByName(theirs)
	before := textsByName(base)

	// A text that only their side has goes after the text that precedes it in their file.
	added := make(map[string][]Text)
	anchor := ""
	for _, text := range theirs {
		if _, weHaveIt := our[text.Name]; weHaveIt {
			anchor = text.Name
		} else if text.english() != before[text.Name].english() {
			added[anchor] = append(added[anchor], text)
		}
	}

	merged := slices.Clone(added[""])
	for _, text := range ours {
		other, theyHaveIt := their[text.Name]
		old := before[text.Name]
		if theyHaveIt {
			text.Key = changed(text.Key, other.Key, old.Key)
			text.Plural = changed(text.Plural, other.Plural, old.Plural)
			text.Note = changed(text.Note, other.Note, old.Note)
			text.Advice = changed(text.Advice, other.Advice, old.Advice)
			text.Source = cmp.Or(text.Source, other.Source, old.Source) // a draft has no references to give the source
		}
		if theyHaveIt || text.english() != old.english() {
			merged = append(merged, text)
		}
		merged = append(merged, added[text.Name]...)
	}
	return merged
}

func textsByName(texts []Text) map[string]Text {
	byName := make(map[string]Text, len(texts))
	for _, text := range texts {
		byName[text.Name] = text
	}
	return byName
}
