package lint

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/runtime/suggest"
	"github.com/paramcat/paramcat/internal/translate"
)

// The rules in this file are about what a translation must copy from the English.

// mostSuspects is how many names of one entry are compared with every word of its translation.
const mostSuspects = 20

func suspectsAmong(lost []string, isSuspect func(string) bool) []string {
	suspects := slices.DeleteFunc(lost, func(term string) bool { return !isSuspect(term) })
	slices.Sort(suspects)
	suspects = slices.Compact(suspects)
	return suspects[:min(len(suspects), mostSuspects)]
}

func (l *Linter) alteredNames(p *pair) {
	source := terms(p.english)
	target := terms(p.text)
	strangers := lists.Without(target, source)
	isName := func(term string) bool {
		return isOption(term) || l.looksLikeParameter(term) || strings.Contains(term, "_")
	}
	for _, term := range suspectsAmong(lists.Without(source, target), isName) {
		if hasTerm(target, term) {
			continue
		}
		typed := isOption(term) || l.params[term] != nil
		d := warning(AlteredName, "%s is missing from the translation", term)
		if altered := suggest.Nearest(term, strangers); altered != "" && (typed || strings.Count(altered, "-") == strings.Count(term, "-")) {
			d.Message = term + " has become " + altered + " in the translation"
		} else if !typed {
			continue // words that only may be a name can be translated
		}
		p.mistakes.Add(d.WithHint("copy the name from the English, letter for letter"))
	}
}

// withoutSynopsis drops a leading "--param=NAME=[...]" from the English if the
// translation lacks it, since help shows the name and the choices anyway.
func withoutSynopsis(english, translation string) string {
	if _, rest, found := strings.Cut(english, " "); found && strings.HasPrefix(english, "--param=") && !strings.Contains(translation, "--param") {
		return rest
	}
	return english
}

// translatedChoices looks for a list of choices in the English, since a single
// choice, such as "all", may be just a word.
func (l *Linter) translatedChoices(p *pair) {
	const shortestList = 3 // unless the list has every choice
	option := l.params[p.name]
	if option == nil {
		return
	}
	isChoice := make(map[string]bool)
	for _, choice := range option.Kind.Domain().Choices {
		isChoice[choice] = true
	}
	english := lists.Without(terms(p.english), []string{"and", "or"})
	var listed []string
	for i := 1; i < len(english); i++ {
		if isChoice[english[i-1]] && isChoice[english[i]] {
			listed = append(listed, english[i-1], english[i])
		}
	}
	listed = slices.Compact(listed)
	lost := lists.Without(listed, terms(p.text))
	if len(listed) >= min(len(isChoice), shortestList) && len(lost) > 0 {
		p.mistakes.Add(warning(TranslatedChoice, "the translation lacks what users must type: %s", strings.Join(lost, ", ")).
			WithHint("copy the choices from the English, letter for letter"))
	}
}

func changedNumbers(p *pair) {
	source := numbers(p.english)
	if len(source) == 0 {
		return
	}
	target := numbers(p.text)
	lost := lists.Without(source, target)
	gained := lists.Without(target, source)
	switch {
	case len(lost) > 0 && len(gained) > 0:
		p.quote(ChangedNumber, "the number %s has become %s in the translation", lost[0], gained[0])
	case slices.ContainsFunc(lost, func(n string) bool { return len(n) > 1 }): // a one-digit number may be spelt out
		p.quote(ChangedNumber, "the translation lacks the number %s", strings.Join(lost, " and "))
	}
}

// A directive's parts are its argument's number, in C's or in Go's way, and its verb.
var directive = regexp.MustCompile(`%(?:%|(\d+\$)?[-+#0]*\d*(?:\.\d+)?(\[\d+\])?[lhz]*([a-zA-Z]))`)

// directives returns each directive of a format as its argument's number and its verb, as in "2s".
func directives(format string) []string {
	var found []string
	argument := 0
	for _, parts := range directive.FindAllStringSubmatch(format, -1) {
		if parts[0] == "%%" {
			continue
		}
		argument++
		if stated, err := strconv.Atoi(strings.Trim(parts[1]+parts[2], "[]$")); err == nil {
			argument = stated
		}
		found = append(found, strconv.Itoa(argument)+parts[3])
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// isFormat reports whether a text is a message that the program hands to printf or its like.
func (p *pair) isFormat() bool { return translate.IsMessage(p.name) && len(directives(p.english)) > 0 }

func changedDirectives(p *pair) {
	if p.isFormat() && !slices.Equal(directives(p.english), directives(p.text)) {
		p.quote(ChangedDirective, "the translation does not have the %% directives of the English, in their order")
	}
}

// englishValueWords finds help that says FILE, where the option is shown as --output=DATEI.
func (l *Linter) englishValueWords(p *pair, sheet *translate.Sheet) {
	option := l.params[p.name]
	if option == nil {
		return
	}
	for _, s := range option.Spellings {
		shown := sheet.Find(translate.PlaceholderText(s.Placeholder, option.Pos)).Text
		if shown != "" && slices.Contains(p.textWords, s.Placeholder) && !strings.Contains(p.text, shown) {
			p.mistakes.Add(warning(EnglishValueWord, "the help says %s, but the option is shown with %s", s.Placeholder, shown).
				WithHint("use one word in both entries"))
			return
		}
	}
}

// An alteration is an acronym of the English, and a near miss in the translation.
type alteration struct{ from, to string }

// alteredAcronyms passes an alteration that the file makes more than once. A repeated change is the
// language's own acronym, as Swedish has GB for BB, unless both acronyms have uses of their own.
func alteredAcronyms(pairs []*pair, entries []*translate.Entry) {
	v := vocabularyOf(entries)
	isKept := make(map[string]bool)
	firstUse := make(map[alteration]*translate.Entry)
	isRepeated := make(map[alteration]bool)
	for _, p := range pairs {
		for _, a := range v.alterations(p) {
			firstUse[a] = cmp.Or(firstUse[a], p.entry)
			isRepeated[a] = firstUse[a] != p.entry
		}
		for _, acronym := range acronyms(p.textWords) {
			isKept[acronym] = true
		}
	}
	for _, p := range pairs {
		for _, a := range v.alterations(p) {
			if !translate.IsInCapitals(p.name) && (!isRepeated[a] || isKept[a.from] && v.isAcronym[a.to]) {
				p.quote(AlteredAcronym, "%s has become %s in the translation", a.from, a.to)
			}
		}
	}
}

// A vocabulary is how the English of a whole file uses its words.
type vocabulary struct {
	isPlain   map[string]bool // in capitals: it stands for a value, or is written in small letters too
	isAcronym map[string]bool
}

func vocabularyOf(entries []*translate.Entry) vocabulary {
	v := vocabulary{make(map[string]bool), make(map[string]bool)}
	for _, e := range entries {
		english := words(e.ID)
		for _, word := range english {
			const shortestWord = 4 // "if" and "ssa" say nothing of IF and SSA
			singular := strings.TrimSuffix(word, "s")
			if translate.IsInCapitals(e.Name()) || len(singular) >= shortestWord && word == strings.ToLower(word) {
				v.isPlain[strings.ToUpper(word)] = true
				v.isPlain[strings.ToUpper(singular)] = true
			}
		}
		for _, acronym := range acronyms(english) {
			v.isAcronym[acronym] = true
		}
	}
	return v
}

// alterations finds a near miss, or another of the file's acronyms in place of the only one that is lost.
func (v vocabulary) alterations(p *pair) []alteration {
	isPlain := func(word string) bool { return v.isPlain[word] }
	source := acronyms(p.englishWords)
	target := acronyms(p.textWords)
	strangers := slices.DeleteFunc(lists.Without(target, source), isPlain)
	lost := slices.DeleteFunc(suspectsAmong(lists.Without(source, target), isAcronym), isPlain)
	var found []alteration
	for _, acronym := range lost {
		isAltered := func(s string) bool { return isSlip(acronym, s) || len(lost) == 1 && v.isAcronym[s] }
		if i := slices.IndexFunc(strangers, isAltered); i >= 0 {
			found = append(found, alteration{acronym, strangers[i]})
		}
	}
	return found
}

// acronyms returns the acronyms among words, without the s of a plural.
func acronyms(words []string) []string {
	singulars := lists.Map(words, func(word string) string { return strings.TrimSuffix(word, "s") })
	return lists.Filter(singulars, isAcronym)
}

func isAcronym(word string) bool {
	const longest = 5
	isForeign := func(c rune) bool { return c > unicode.MaxASCII || unicode.IsLower(c) }
	return 2 <= len(word) && len(word) <= longest && unicode.IsUpper(rune(word[0])) && !strings.ContainsFunc(word, isForeign)
}

// isSlip reports whether one letter is wrong, or two neighbours have changed
// places. A changed digit is left to the rule for numbers.
func isSlip(word, other string) bool {
	if len(word) != len(other) {
		return false
	}
	var wrong []int
	for i := range len(word) {
		if word[i] != other[i] {
			wrong = append(wrong, i)
		}
	}
	if len(wrong) == 2 {
		return wrong[1] == wrong[0]+1 && word[wrong[0]] == other[wrong[1]] && word[wrong[1]] == other[wrong[0]]
	}
	return len(wrong) == 1 && unicode.IsLetter(rune(word[wrong[0]]))
}
