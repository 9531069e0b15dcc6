package vet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

// A Judge rules on flags with the code of the generated parser.
type Judge struct {
	Tally
	model   *gen.Model
	lang    parser.Language
	allowed []string

	words    []string // the catalog's options, to match misspellings against
	families Families
	others   map[string]bool          // options of the compiler's that the catalog leaves out
	refusals map[string]*parser.Error // of unknown names
}

// NewJudge returns a judge that gives its causes in lang, and passes the options with the allowed names.
func NewJudge(m *gen.Model, lang parser.Language, allowed []string) *Judge {
	j := &Judge{model: m, lang: lang, allowed: lists.Map(allowed, bareName), others: make(map[string]bool), refusals: make(map[string]*parser.Error)}
	for _, s := range m.Root().Row.Flags.Spellings {
		if strings.HasPrefix(s.Text, "-") && !strings.HasPrefix(s.Text, "--") {
			j.words = append(j.words, s.Text)
		}
	}
	for _, word := range j.words {
		if m.Catalog.Program == nil && !j.families.has(word) {
			j.families += Families(word[1:2])
		}
	}
	for _, other := range m.Catalog.Others {
		j.others[other] = true
	}
	return j
}

// Families returns those of the options that a build may use besides --param.
func (j *Judge) Families() Families { return j.families }

func bareName(text string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(text, paramFlag+"="), "=")
	return strings.TrimLeft(positive(name), "-")
}

// positive returns an option without the "no-" of its negation.
func positive(word string) string {
	if len(word) > len("-fno-") && word[0] == '-' && word[2:5] == "no-" {
		return word[:2] + word[5:]
	}
	return word
}

type outcome int

const (
	notOurs outcome = iota
	unjudged
	good
	bad
)

type verdict struct {
	outcome outcome
	finding diag.Diagnostic
}

func (j *Judge) verdictOn(f flag) verdict {
	switch {
	case slices.Contains(j.allowed, bareName(f.text)):
		return verdict{outcome: notOurs}
	case f.role == mentioning && f.isParam:
		return verdict{outcome: unjudged}
	case !f.isParam:
		return j.onOption(f)
	case f.mishap != nil && f.mishap != maybeDeduplicated:
		return j.onMishap(f)
	default:
		return j.onParam(f)
	}
}

// isCertain reports whether a flag is sure to reach the program that the catalog
// is for: a compiler if the catalog is GCC's, and otherwise a program of any name.
func (j *Judge) isCertain(f flag) bool {
	switch f.role {
	case compiling:
		return true
	case listing:
		return !j.model.Catalog.GCC || !f.isParam || j.isLikeOurs(f.name())
	case running:
		return !j.model.Catalog.GCC
	default:
		return false
	}
}

// isLikeOurs reports whether a name is or was a parameter's, or nearly so.
func (j *Judge) isLikeOurs(name string) bool {
	if j.model.Table.Knows(name) {
		return true
	}
	err := j.refusalOf(name)
	return err.Kind == parser.Renamed || err.Kind == parser.Removed || err.Suggestion != "" && suggest.Within(2, name, err.Suggestion)
}

func (j *Judge) refusalOf(name string) *parser.Error {
	// Each search for a suggestion goes through the whole catalog.
	const mostSearches = 200
	if j.refusals[name] == nil && len(j.refusals) < mostSearches {
		j.refusals[name] = j.model.Table.Check(paramFlag + "=" + name + "=")
	}
	return cmp.Or(j.refusals[name], j.model.Table.Refusal(parser.UnknownName, name, ""))
}

func (j *Judge) refusing(err *parser.Error) verdict {
	return verdict{bad, diag.Errorf(diag.Position{}, "%s", err.Localize(j.lang))}
}

func (j *Judge) onMishap(f flag) verdict {
	isOurs := j.model.Table.Knows(f.name()) || f.role == compiling && f.mishap != flagLost || f.role == listing && f.mishap == settingLost
	if !isOurs {
		return verdict{outcome: notOurs}
	}
	return verdict{bad, *f.mishap}
}

func (j *Judge) onParam(f flag) verdict {
	name := f.name()
	o := j.model.Table.OptionOf(name)
	switch {
	case !j.model.Table.HasParams:
		return verdict{outcome: notOurs}
	case o == nil && f.computed && (name == f.text || word{text: name}.isComputed()):
		return verdict{outcome: unjudged}
	case o == nil:
		return j.onUnknownParam(f)
	default:
		return j.onValue(f, o, paramFlag+"="+f.text)
	}
}

func (j *Judge) onValue(f flag, o *parser.OptionRow, argument string) verdict {
	option := j.model.Option(o.Name)
	if f.computed || option.Unknown.Domain() && !strings.HasSuffix(f.text, "=") && strings.Contains(f.text, "=") {
		return verdict{outcome: unjudged}
	}
	err := j.model.Table.Check(argument)
	switch {
	case err != nil && err.Kind == parser.UnknownValue && !f.isParam && strings.Contains(f.text, ","):
		return verdict{outcome: unjudged} // a listing does not show which enums are sets
	case err != nil && err.Kind == parser.Deprecated:
		return verdict{bad, diag.Warningf(diag.Position{}, "", "%s", err.Localize(j.lang))}
	case err != nil:
		return j.refusing(err)
	case option.Warning != "":
		return verdict{bad, diag.Warningf(diag.Position{}, "", "%s: %s", f.name(), option.Warning)}
	case f.mishap == maybeDeduplicated:
		return verdict{bad, *f.mishap}
	case f.isParam && isNegativeStandIn(option.Param, f.text):
		return verdict{bad, diag.Warningf(diag.Position{}, "", "%s is the default, but GCC refuses it on the command line", f.text)}
	default:
		return verdict{outcome: good}
	}
}

// isNegativeStandIn looks for a value such as -1 that is accepted only because it is the default.
func isNegativeStandIn(p *catalog.Param, setting string) bool {
	return strings.HasPrefix(string(p.Default), "-") && setting == p.Name+"="+string(p.Default) && !p.Kind.Contains(p.Default)
}

// onUnknownParam needs a sign that the flag is not another program's --param.
func (j *Judge) onUnknownParam(f flag) verdict {
	name := f.name()
	// Every parameter of GCC's has a hyphen in its name.
	mayBeOurs := name != f.text && (!j.model.Catalog.GCC || f.role != running && strings.Contains(name, "-"))
	if f.role == compiling || mayBeOurs || j.isLikeOurs(name) {
		return j.refusing(j.refusalOf(name))
	}
	return verdict{outcome: notOurs}
}

func (j *Judge) onOption(f flag) verdict {
	word := f.text
	if equals := strings.IndexByte(word, '='); equals >= 0 {
		word = word[:equals+1]
	}
	switch o := j.model.Table.OptionOf(word); {
	case f.role == running || f.role == mentioning || !j.families.has(word):
		return verdict{outcome: notOurs}
	case o != nil:
		return j.onValue(f, o, f.text)
	case j.others[word] || j.others[positive(word)] || f.computed:
		return verdict{outcome: notOurs}
	}
	if bare, hasValue := strings.CutSuffix(word, "="); hasValue && j.model.Table.Knows(bare) {
		return j.refusing(j.model.Table.Refusal(parser.UnwantedValue, bare, ""))
	}
	if j.model.Table.Knows(word + "=") {
		return j.refusing(j.model.Table.Refusal(parser.MissingValue, word, ""))
	}
	if meant := j.meantFor(word); meant != "" {
		return j.refusing(j.model.Table.Refusal(parser.UnknownOption, word, meant))
	}
	return verdict{outcome: notOurs}
}

// meantFor returns the option that a word misspells, or "". The match is strict,
// since the compiler has options that the catalog lacks.
// The first letter names a family of options, so -inline is no slip for -finline.
func (j *Judge) meantFor(word string) string {
	const shortest, longForTwo = 7, 20
	if j.model.Table.Knows(positive(word)) {
		return positive(word)
	}
	if len(positive(word)) < shortest {
		return ""
	}
	allowed := 1
	if len(positive(word)) >= longForTwo {
		allowed = 2
	}
	for _, candidate := range j.words {
		if candidate[1] == word[1] && suggest.Within(allowed, word, candidate) {
			return candidate
		}
	}
	return ""
}
