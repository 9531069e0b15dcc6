package catalog

import (
	"fmt"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// MaxSetChoices is the greatest number of choices in a set, which has a bit for each.
const MaxSetChoices = 63

// Set is the kind of some words from a list, written with commas between them,
// as GCC's EnumSet has it. A setting adds its words, and removes their rivals.
type Set struct {
	Enum
	// Rivalry has a number for each choice. Those with the same number exclude each other.
	Rivalry []int
}

// Name implements [Kind].
func (Set) Name() KindName { return "set" }

// Parse implements [Kind].
func (k Set) Parse(text string) (Value, error) {
	if text == "" {
		return Unset, nil
	}
	chosen := make(map[int]string)
	for word := range strings.SplitSeq(text, ",") {
		choice, _ := k.Enum.Parse(word)
		i := slices.Index(k.Choices, string(choice))
		if i < 0 || i >= len(k.Rivalry) || chosen[k.Rivalry[i]] != "" {
			return Unset, fmt.Errorf("%.140q is not a set of %s", text, k.Domain())
		}
		chosen[k.Rivalry[i]] = string(choice)
	}
	var words []string
	for i, rivalry := range k.Rivalry[:min(len(k.Rivalry), len(k.Choices))] {
		if chosen[rivalry] == k.Choices[i] {
			words = append(words, k.Choices[i])
		}
	}
	return Value(strings.Join(words, ",")), nil
}

// Contains implements [Kind].
func (Set) Contains(Value) bool { return true }

// Domain implements [Kind].
func (k Set) Domain() Domain {
	d := k.Enum.Domain()
	d.Rivalry = k.Rivalry
	return d
}

func (Set) withDomain(d Domain) Kind {
	return Set{Enum{Choices: d.Choices, Synonyms: d.Synonyms, IgnoreCase: d.IgnoreCase}, d.Rivalry}
}

func (k Set) validate(p *Param) []error {
	if len(k.Choices) == 0 || len(k.Choices) > MaxSetChoices || len(k.Rivalry) != len(k.Choices) {
		return []error{diag.Errorf(p.Pos, "the set %q needs from 1 to %d choices, and a rivalry for each", p.Name, MaxSetChoices)}
	}
	return slices.Concat(k.validateChoices(p), k.validateSynonyms(p), []error{p.checkDefault()})
}

func (k Set) covers(other Kind, initial Value) bool {
	if old, isSet := other.(Set); isSet {
		other = old.Enum
	}
	return k.Enum.covers(other, initial)
}
