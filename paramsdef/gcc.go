package paramsdef

import (
	"strings"
	"unicode"

	"github.com/paramcat/paramcat/catalog"
)

// This file has what .opt files and a compiler's listings share: GCC's way of
// naming and spelling options.

// A title is what GCC calls an option: its spelling without the first dash,
// such as "fgcse", "ffp-contract=" or "-param=max-depth=".
type title string

const paramPrefix = "-param="

func (t title) isParam() bool { return strings.HasPrefix(string(t), paramPrefix) && t != paramPrefix }

func (t title) lacksEquals() bool { return t.isParam() && !strings.HasSuffix(string(t), "=") }

func (t title) word() string {
	return strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(string(t), paramPrefix), "-"), "=")
}

// identifier returns what stands for the option in GCC's C code, after "OPT_".
func (t title) identifier() string {
	return strings.Map(func(c rune) rune {
		if c > unicode.MaxASCII || !unicode.IsLetter(c) && !unicode.IsDigit(c) {
			return '_'
		}
		return c
	}, string(t))
}

// name returns the option's name in a catalog. Where GCC has both -fx and -fx=,
// the second is "fx-value".
func (t title) name(isOption func(title) bool) string {
	name := strings.TrimRight(strings.ReplaceAll(t.word(), "+", "p"), "-")
	switch {
	case t.isParam():
		return t.word()
	case strings.HasSuffix(string(t), "=") && isOption(t[:len(t)-1]):
		return name + "-value"
	default:
		return name
	}
}

// negated returns the "no-" form, or "" for an option that cannot have one.
func (t title) negated() title {
	if len(t) < 2 || !strings.ContainsRune("fgWm", rune(t[0])) || strings.HasPrefix(string(t[1:]), "no-") {
		return ""
	}
	return t[:1] + "no-" + t[1:]
}

// An argumentStyle says how an option takes its value.
type argumentStyle int

const (
	noArgument argumentStyle = iota
	joinedArgument
	optionalArgument
)

func (t title) spelling(style argumentStyle) catalog.Spelling {
	const placeholder = "X"
	switch {
	case t.isParam():
		return catalog.Spelling{Form: catalog.ParamForm, Word: t.word()}
	case t[0] == '-':
		return catalog.Spelling{Form: catalog.LongForm, Word: t.word()}
	case style == optionalArgument:
		return catalog.Spelling{Form: catalog.SuffixForm, Word: string(t), Placeholder: placeholder}
	case style == joinedArgument && !strings.HasSuffix(string(t), "="):
		return catalog.Spelling{Form: catalog.JoinedForm, Word: string(t), Placeholder: placeholder}
	case len(t) == 1:
		return catalog.Spelling{Form: catalog.ShortForm, Word: string(t)}
	default:
		return catalog.Spelling{Form: catalog.WordForm, Word: t.word()}
	}
}

// spell gives an option its spellings. GCC takes the "no-" form of an option
// with a value too. That form removes the value from a set, and otherwise stores it.
func spell(p *catalog.Param, t title, style argumentStyle, negatable bool) {
	if t.isParam() {
		return
	}
	s := t.spelling(style)
	switch {
	case !negatable || t.negated() == "":
	case style == noArgument:
		s.Word = s.Word[:1] + "[no-]" + s.Word[1:]
	default:
		_, isSet := p.Kind.(catalog.Set)
		p.Aliases = append(p.Aliases, catalog.Alias{Spelling: t.negated().spelling(style), Removes: isSet})
	}
	p.Spellings = []catalog.Spelling{s}
}

// An alias is an option that stands for another.
type alias struct {
	title     title
	style     argumentStyle
	negatable bool
	// What the plain and the "no-" form stand for, if the alias takes no value.
	positive, negative string
}

func (a alias) addTo(target *catalog.Param) error {
	forms := map[title]string{a.title: a.positive}
	titles := []title{a.title}
	if negated := a.title.negated(); a.negatable && negated != "" && (a.style != noArgument || a.negative != "") {
		forms[negated] = a.negative
		titles = append(titles, negated)
	}
	for _, t := range titles {
		next := catalog.Alias{Spelling: t.spelling(a.style)}
		if a.style == noArgument {
			value, err := target.Accept(forms[t])
			if err != nil {
				return err
			}
			next.Implies = value
		}
		target.Aliases = append(target.Aliases, next)
	}
	return nil
}
