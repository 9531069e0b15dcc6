package helptext

import (
	"regexp"
	"slices"
	"strings"
)

// A Term is one spelling in a row, such as -o or --output=FILE.
type Term struct {
	Flag, Value string
	Joint       Joint
}

// A Joint is what stands between a flag and its value.
type Joint int

// The joints.
const (
	Equals   Joint = iota // --output=FILE
	Space                 // --output FILE
	Attached              // -D<macro>
	Optional              // --color[=WHEN], or -i[SUFFIX]
)

// The parts of the patterns below. Brackets keep spaces inside a word, as in <file name>.
const (
	inBrackets = `<[^<>]*>|\{[^{}]*\}|\[[^\[\]]*\]`
	inWord     = `(?:` + inBrackets + `|\S)`
	anyWord    = `(?:` + inBrackets + `|[^\s,-])` + inWord + `*?`
	// A formal word has no letters but capitals outside its brackets. Chinese, which has no case, is not formal.
	formalWord  = `(?:` + inBrackets + `|[A-Z#\p{Lu}])(?:` + inBrackets + `|[^\p{Ll}\p{Lo}\s])*?`
	formalWords = formalWord + `(?: (?:` + formalWord + `|\.\.\.))*`
	wideGap     = `(?:\s\s|\t)`
	comma       = `(?: ?[,，、|/]\s*| or )`
)

var (
	// A flag, and whatever is joined to it.
	firstTerm = regexp.MustCompile(`^(-{1,3}(?:\[no-\])?\w(?:[\w.+-]*[\w+])?|-[^\s\w,-][^\s,]*)(` + inWord + `*?)(?:` + comma + `-|[,，、]?(?:\s|$))`)
	// What makes a word after one space a value, in the order of trust. The last is only a guess.
	spacedValues = []*regexp.Regexp{
		regexp.MustCompile(`^ (` + formalWords + `|` + anyWord + `)(?:,\s*-|,?` + wideGap + `| --)`),
		regexp.MustCompile(`^ (` + formalWords + `|[!-+.-~]+?),?$`),
		regexp.MustCompile(`^ (` + anyWord + `(?: ` + anyWord + `)? [^\s.]+)` + wideGap),
		regexp.MustCompile(`^ ([<{\[]` + `\S*[>}\]]|` + formalWord + `) `),
	}
	// Help may start with an option too, so a gap stands for a comma only before another column.
	nextTerm   = regexp.MustCompile(`^(` + comma + `)-|^(\s+)-\S+(?: \S+)?` + wideGap)
	nextLetter = regexp.MustCompile(`^( {1,3})-`)
)

const maxTerms = 16

func cutTerms(line string) (terms []Term, rest string) {
	rest = line
	for len(terms) < maxTerms {
		t, after := cutTerm(line)
		if t.Flag == "" {
			break
		}
		terms = append(terms, t)
		rest = after
		separator := nextTerm.FindStringSubmatch(rest)
		if separator == nil && len(t.Flag) == len("-o") {
			separator = nextLetter.FindStringSubmatch(rest)
		}
		if separator == nil {
			break
		}
		line = rest[len(strings.Join(separator[1:], "")):]
	}
	return withLettersParted(terms), rest
}

// cutTerm returns no flag if the text does not start with a term.
func cutTerm(text string) (t Term, rest string) {
	match := firstTerm.FindStringSubmatch(text)
	if match == nil || len(match[2]) == 1 && strings.ContainsAny(match[2], `.;)'"`) { // a sentence ends with the flag
		return Term{}, text
	}
	t = joinedTerm(match[1], match[2])
	rest = text[len(match[1]+match[2]):]
	patterns := spacedValues
	if t.Value != "" {
		patterns = patterns[:2] // a translated value may have a second word
	}
	for _, pattern := range patterns {
		value := pattern.FindStringSubmatch(rest)
		switch {
		case value == nil:
			continue
		case t.Value == "":
			t = Term{t.Flag, value[1], Space}
		case value[1] == strings.ToUpper(value[1]):
			t.Value += " " + value[1]
		default:
			continue
		}
		return t, rest[len(" "+value[1]):]
	}
	return t, rest
}

func joinedTerm(flag, joined string) Term {
	switch {
	case joined == "" || joined == "..." || joined == ":": // clap's dots say that a switch may be repeated
		return Term{Flag: flag}
	case joined == "=":
		return Term{flag, unnamedValue, Equals}
	case joined[0] == '=':
		return Term{flag, joined[1:], Equals}
	case joined[0] == '[' && strings.HasSuffix(joined, "]") && len(joined) > len("[=]")-1:
		return Term{flag, strings.TrimPrefix(joined[1:len(joined)-1], "="), Optional}
	case joined[0] == ',' && len(joined) > 1:
		return Term{flag + ",", joined[1:], Attached}
	default:
		return Term{flag, joined, Attached}
	}
}

const unnamedValue = "VALUE"

// withLettersParted reads -kWORD as -k WORD, if the row also has --keyword=WORD.
func withLettersParted(terms []Term) []Term {
	for i, t := range terms {
		letter, value := t.Flag[:len("-k")], t.Flag[len("-k"):]
		isNamed := slices.ContainsFunc(terms, func(other Term) bool { return other.Value == value })
		if letter != "--" && value != "" && t.Value == "" && isNamed {
			terms[i] = Term{letter, value, Space}
		}
	}
	return terms
}
