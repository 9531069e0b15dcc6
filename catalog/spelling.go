package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/lists"
)

// A Form is a way to write an option on a command line.
type Form int

// The forms.
const (
	ParamForm    Form = iota // --param word=VALUE
	ShortForm                // -o VALUE, which may be part of a cluster
	LongForm                 // --word VALUE, or --word=VALUE
	WordForm                 // -word, or -word=VALUE
	JoinedForm               // -wordVALUE, written "-word<VALUE>"
	SuffixForm               // -word or -wordVALUE, written "-word[VALUE]"
	SeparateForm             // -word VALUE
	DigitsForm               // -12, written "-NUM"
	OperandForm              // no option, but an argument: "<NAME>" or "[NAME]"
)

// negation marks where a word has "no-" when it turns an option off.
const negation = "[no-]"

// A Spelling is one way to write an option.
type Spelling struct {
	Form        Form
	Word        string // without dashes; it may hold "[no-]"
	Placeholder string // what help calls the value, such as FILE
	Optional    bool   // for --word[=VALUE] and [NAME]
	Repeats     bool   // for <NAME>...
}

// IsOptional reports whether the spelling shows a value that may be left out.
func (s Spelling) IsOptional() bool { return s.Optional || s.Form == SuffixForm }

// ParseSpellings reads an option as help shows it, such as "-o, --output=FILE".
func ParseSpellings(written string) ([]Spelling, error) {
	var spellings []Spelling
	for item := range strings.SplitSeq(written, ", ") {
		s, err := ParseSpelling(strings.TrimSpace(item))
		if err != nil {
			return nil, err
		}
		spellings = append(spellings, s)
	}
	return spellings, nil
}

// ParseSpelling reads one of them.
func ParseSpelling(written string) (Spelling, error) {
	s := splitSpelling(written)
	if err := s.check(); err != nil {
		return Spelling{}, fmt.Errorf("%.140q %w", written, err)
	}
	return s, nil
}

func splitSpelling(written string) Spelling {
	if s, isOperand := splitOperand(written); isOperand {
		return s
	}
	rest, hasDash := strings.CutPrefix(written, "-")
	if !hasDash {
		word, placeholder, _ := strings.Cut(written, "=")
		return Spelling{Form: ParamForm, Word: word, Placeholder: placeholder}
	}
	if long, isLong := strings.CutPrefix(rest, "-"); isLong {
		return splitLong(long)
	}
	switch word, placeholder, isParted := strings.Cut(rest, " "); {
	case len(word) == 1:
		return Spelling{Form: ShortForm, Word: word, Placeholder: placeholder}
	case isParted:
		return Spelling{Form: SeparateForm, Word: word, Placeholder: placeholder}
	case word == "NUM":
		return Spelling{Form: DigitsForm, Word: word}
	}
	if word, placeholder, found := cutBracketed(rest, "[", "]"); found && word != "" && !strings.HasSuffix(rest, negation) {
		return Spelling{Form: SuffixForm, Word: word, Placeholder: placeholder}
	}
	if word, placeholder, found := cutBracketed(rest, "<", ">"); found && !strings.HasSuffix(word, "=") {
		return Spelling{Form: JoinedForm, Word: word, Placeholder: placeholder}
	}
	word, placeholder, _ := strings.Cut(rest, "=")
	return Spelling{Form: WordForm, Word: word, Placeholder: placeholder}
}

func splitLong(written string) Spelling {
	word, placeholder, _ := strings.Cut(strings.Replace(written, " ", "=", 1), "=")
	if strings.HasSuffix(word, "[") && strings.HasSuffix(placeholder, "]") {
		return Spelling{Form: LongForm, Word: word[:len(word)-1], Placeholder: placeholder[:len(placeholder)-1], Optional: true}
	}
	return Spelling{Form: LongForm, Word: word, Placeholder: placeholder}
}

func cutBracketed(text, opening, closing string) (before, inside string, found bool) {
	start := strings.LastIndex(text, opening)
	if start < 0 || !strings.HasSuffix(text, closing) {
		return "", "", false
	}
	return text[:start], text[start+1 : len(text)-1], true
}

func (s Spelling) check() error {
	word := s.plainWord()
	switch {
	case s.Form == ParamForm && !ValidName(s.Word):
		return errors.New("is not a valid parameter name")
	case s.Form == OperandForm && !isToken(s.Word):
		return errors.New("is not a valid name for an operand")
	case s.Form == OperandForm:
		return nil
	case s.Optional && (s.Form != LongForm || s.Placeholder == ""):
		return errors.New("must show its optional value as in --word[=VALUE]")
	case !isToken(word) || strings.HasPrefix(word, "-") || strings.ContainsAny(word, ",=[]<>") && s.Form != ShortForm:
		return errors.New("is not a valid spelling")
	case s.Placeholder != "" && (!isToken(s.Placeholder) || strings.HasSuffix(s.Placeholder, ",")):
		return errors.New("must name its value in one ASCII word")
	default:
		return nil
	}
}

// plainWord leaves out the marks at the ends of ---word, -word=[VALUE] and -word,<VALUE>.
func (s Spelling) plainWord() string {
	switch s.Form {
	case LongForm:
		return strings.TrimPrefix(s.Positive(), "-")
	case SuffixForm:
		return strings.TrimSuffix(s.Positive(), "=")
	case JoinedForm:
		return strings.TrimSuffix(s.Positive(), ",")
	default:
		return s.Positive()
	}
}

// isWord reports whether the spelling says enough to name an option.
func (s Spelling) isWord() bool { return s.Form != ShortForm && s.Form != DigitsForm }

// Positive returns the word that turns the option on.
func (s Spelling) Positive() string { return strings.Replace(s.Word, negation, "", 1) }

// Negative returns the word that turns the option off, or "".
func (s Spelling) Negative() string {
	if !strings.Contains(s.Word, negation) {
		return ""
	}
	return strings.Replace(s.Word, negation, "no-", 1)
}

// Dashed returns the word that turns the option on, with its dashes and without any value.
func (s Spelling) Dashed() string { return flagText(s.Form, s.Positive(), NoValue) }

// Format is the inverse of [ParseSpelling].
func (s Spelling) Format(takesValue bool) string {
	value := ""
	if s.Placeholder != "" || takesValue && s.Form == WordForm {
		value = "=" + s.Placeholder
	}
	if s.Optional {
		value = "[" + value + "]"
	}
	switch s.Form {
	case ShortForm, SeparateForm, DigitsForm:
		return strings.TrimSpace("-" + s.Word + " " + s.Placeholder)
	case OperandForm:
		return s.formatOperand()
	case LongForm:
		return "--" + s.Word + value
	case WordForm:
		return "-" + s.Word + value
	case JoinedForm:
		return "-" + s.Word + "<" + s.Placeholder + ">"
	case SuffixForm:
		return "-" + s.Word + "[" + s.Placeholder + "]"
	default:
		return s.Word + value
	}
}

// NameOf returns the name of an option with some spellings: the first that is
// more than a letter, without its dashes.
func NameOf(spellings []Spelling) string {
	for _, s := range spellings {
		if s.isWord() && (s.Form != SuffixForm || len(s.Word) > 1) {
			return s.plainWord()
		}
	}
	return spellings[0].Word
}

// OwnName is [NameOf], or else the option's symbol if it is spelt only as -@, -NUM or <USER@HOST> is.
func (p *Param) OwnName(spellings []Spelling) string {
	name := NameOf(spellings)
	isNamed := func(s Spelling) bool { return s.isWord() && s.Form != OperandForm }
	if !slices.ContainsFunc(spellings, isNamed) && (!ValidName(name) || spellings[0].Form == DigitsForm) {
		return strings.ReplaceAll(p.SymbolWords(), "_", "-")
	}
	return name
}

// Usage returns the option as its source writes it, such as "-o, --output=FILE".
func (p *Param) Usage() string { return formatAll(p.Shown(), !p.Kind.Domain().Switch) }

func formatAll(spellings []Spelling, takeValues bool) string {
	return strings.Join(lists.Map(spellings, func(s Spelling) string { return s.Format(takeValues) }), ", ")
}
