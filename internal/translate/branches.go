package translate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/po"
)

// textsOf returns the texts that a file was last updated for.
func textsOf(f *po.File) []Text {
	if f == nil {
		return nil
	}
	var texts []Text
	labels := readLabels(f)
	for _, e := range f.Entries {
		l := labels[e]
		for i, m := range l.markers {
			if e.Obsolete || e.Context == m.name { // an override follows its option's help
				continue
			}
			text := Text{Name: m.name, Role: roleOf(m.name), Key: e.Key, Plural: pluralID(e.Plural), Note: m.note, Source: strings.Join(e.Message().References, " ")}
			if i < len(l.advice) {
				text.Advice = strings.TrimSpace(strings.TrimPrefix(l.advice[i], advicePrefix))
			}
			texts = append(texts, text)
		}
	}
	return texts
}

// renamesIn finds the declared renames that a branch has applied. Each shows
// as a new name whose "#|" is the English of a name that has gone.
func renamesIn(branch *po.File, texts, base []Text) map[string]string {
	renames := make(map[string]string)
	before := textsByName(base)
	now := textsByName(texts)
	gone := make(map[po.Key][]string)
	for _, text := range base {
		if _, stays := now[text.Name]; !stays {
			gone[text.Key] = append(gone[text.Key], text.Name)
		}
	}
	labels := readLabels(branch)
	for _, e := range branch.Entries {
		if e.Previous == nil || e.Obsolete || len(labels[e].markers) != 1 || len(gone[*e.Previous]) != 1 {
			continue
		}
		name := labels[e].markers[0].name
		if _, isOld := before[name]; !isOld {
			renames[gone[*e.Previous][0]] = name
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
		} else if text.Key != before[text.Name].Key {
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
		if theyHaveIt || text.Key != old.Key {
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
