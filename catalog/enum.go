package catalog

import (
	"maps"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/prose"
)

// MaxChoices is the greatest number of words that an enum takes.
const MaxChoices = 1000

// Enum is the kind of one word from a list.
type Enum struct {
	Choices    []string
	Synonyms   map[string]string // other words for some choices
	IgnoreCase bool              // what the user writes is put in lower case
}

// Name implements [Kind].
func (Enum) Name() KindName { return "enum" }

// Parse implements [Kind].
func (k Enum) Parse(text string) (Value, error) {
	if k.IgnoreCase {
		text = strings.ToLower(text)
	}
	if choice, isSynonym := k.Synonyms[text]; isSynonym {
		return Value(choice), nil
	}
	return Value(text), nil
}

// Contains implements [Kind].
func (k Enum) Contains(v Value) bool { return slices.Contains(k.Choices, string(v)) }

// Domain implements [Kind].
func (k Enum) Domain() Domain {
	return Domain{Choices: k.Choices, Synonyms: k.Synonyms, IgnoreCase: k.IgnoreCase}
}

func (Enum) withDomain(d Domain) Kind {
	return Enum{Choices: d.Choices, Synonyms: d.Synonyms, IgnoreCase: d.IgnoreCase}
}

func (k Enum) validate(p *Param) []error {
	switch {
	case p.Unknown.Values && p.Default != Unset && !ValidName(p.DefaultText()):
		return []error{badName(p.Pos, "%.140q is not a valid default for %q", p.Default, p.Name)}
	case p.Unknown.Values:
		return nil
	case len(k.Choices) == 0:
		return []error{diag.Errorf(p.Pos, "the enum %q has no choices", p.Name)}
	case len(k.Choices)+len(k.Synonyms) > MaxChoices:
		return []error{diag.Errorf(p.Pos, "the enum %q has more choices than the limit of %d", p.Name, MaxChoices)}
	}
	errs := slices.Concat(k.validateChoices(p), k.validateSynonyms(p))
	if p.Default != Unset && !k.Contains(p.Default) {
		errs = append(errs, diag.Errorf(p.Pos, "the default %.140q of %q is not one of its choices", p.Default, p.Name).
			WithHint("choose from %s", k.Domain()))
	}
	return errs
}

// furtherMarks are those that a choice may have, and a name may not.
var furtherMarks = strings.NewReplacer("/", "-", "+", "-", "#", "-", ":", "-", "@", "-")

func (k Enum) validateChoices(p *Param) []error {
	var errs []error
	byGoName := make(map[string]string, len(k.Choices))
	for _, choice := range k.Choices {
		goName := prose.CamelCase(choice)
		switch first, seen := byGoName[goName]; {
		case !ValidName(furtherMarks.Replace(choice)):
			errs = append(errs, diag.Errorf(p.Pos, "%.140q is not a valid choice for %q", choice, p.Name).
				WithHint("use up to %d ASCII letters, digits and marks among -_./+#:@, starting with a letter or digit", MaxNameLength))
		case first == choice:
			errs = append(errs, diag.Errorf(p.Pos, "duplicate choice %q for %q", choice, p.Name).WithHint("remove one"))
		case seen:
			errs = append(errs, diag.Errorf(p.Pos, "choices %q and %q of %q collide: both would be %s in Go", first, choice, p.Name, goName).
				WithHint("rename one"))
		}
		byGoName[goName] = choice
	}
	return errs
}

func (k Enum) validateSynonyms(p *Param) []error {
	var errs []error
	for _, word := range slices.Sorted(maps.Keys(k.Synonyms)) {
		if !isToken(word) || k.Contains(Value(word)) || !k.Contains(Value(k.Synonyms[word])) {
			errs = append(errs, diag.Errorf(p.Pos, "the synonym %.140q must be a new word for a choice of %q", word, p.Name))
		}
	}
	return errs
}

func (k Enum) covers(other Kind, _ Value) bool {
	old, isEnum := other.(Enum)
	refuses := func(word string) bool {
		value, _ := k.Parse(word)
		return !k.Contains(value)
	}
	words := slices.Concat(old.Choices, slices.Collect(maps.Keys(old.Synonyms)))
	return isEnum && !slices.ContainsFunc(words, refuses) && (k.IgnoreCase || !old.IgnoreCase)
}
