package translate

import (
	"cmp"
	"slices"

	"github.com/paramcat/paramcat/internal/lists"
)

// The functions here merge two versions of a value, given the one that both started from.

// changed returns theirs if only their side changed a value, and otherwise ours.
func changed[T comparable](ours, theirs, base T) T {
	if ours == base {
		return theirs
	}
	return ours
}

// mergeLists returns ours, with their side's additions and without its removals.
func mergeLists(ours, theirs, base []string) []string {
	if slices.Equal(ours, base) {
		return theirs
	}
	return lists.Union(lists.Without(ours, lists.Without(base, theirs)), lists.Without(theirs, base))
}

// mergeRemarks is [mergeLists] for a kind of comment that some tools strip. A
// mailed file with no such comments leaves ours as they are.
func (m *merger) mergeRemarks(ours, theirs, base []string) []string {
	if !m.branches && len(theirs) == 0 {
		return ours
	}
	return mergeLists(ours, theirs, base)
}

// A splitter reads an item, such as a line of a header, as a name and a value.
// An item with an empty value counts as absent.
type splitter func(item string) (name, value string)

func (split splitter) values(items []string) map[string]string {
	values := make(map[string]string, len(items))
	for _, item := range slices.Backward(items) {
		name, value := split(item)
		values[name] = value
	}
	return values
}

// mergeNamed merges items name by name. Where both sides changed one, ours stays
// and theirs is in lost. What a mailed file lacks stays too, since editors drop
// the flags and fields that they do not know.
func (m *merger) mergeNamed(split splitter, ours, theirs, base []string) (merged, lost []string) {
	our := split.values(ours)
	their := split.values(theirs)
	before := split.values(base)
	taken := make(map[string]string)
	var added []string
	for _, item := range theirs {
		name, value := split(item)
		_, weHaveIt := our[name]
		switch {
		case value != their[name] || value == "" || value == before[name] || value == our[name]:
		case our[name] != before[name]:
			lost = append(lost, item)
		case weHaveIt:
			taken[name] = item
		default:
			added = append(added, item)
		}
	}
	for _, item := range ours {
		name, value := split(item)
		theyRemovedIt := m.branches && their[name] == "" && value != "" && value == before[name]
		if !theyRemovedIt {
			merged = append(merged, cmp.Or(taken[name], item))
		}
	}
	return append(merged, added...), lost
}
