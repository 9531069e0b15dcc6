package status

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/paramcat/paramcat/internal/testenv"
)

func TestAChangeShowsOnlyTheWordsThatDiffer(t *testing.T) {
	got := diffWords("Set the second limit, at last.", "Now set the next limit, at last.")
	want := []span{
		{Text: "Set", Removed: true}, {Text: "Now set", Added: true}, {Text: "the"},
		{Text: "second", Removed: true}, {Text: "next", Added: true}, {Text: "limit, at last."},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAChangeHoldsBothTexts(t *testing.T) {
	testenv.Seed(t)
	words := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b", "c", "d"}), 1, 400)
	rapid.Check(t, func(t *rapid.T) {
		before := strings.Join(words.Draw(t, "before"), " ")
		after := strings.Join(words.Draw(t, "after"), " ") + " end"
		var old, now []string
		for _, s := range diffWords(before, after) {
			if !s.Added {
				old = append(old, s.Text)
			}
			if !s.Removed {
				now = append(now, s.Text)
			}
		}
		if strings.Join(old, " ") != before || strings.Join(now, " ") != after {
			t.Errorf("the change goes from %q to %q", old, now)
		}
	})
}
