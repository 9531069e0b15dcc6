package vet

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

// A Judge rules on flags with the code of the generated parser.
type Judge struct {
	Tally
	model   *gen.Model
	lang    parser.Language
	allowed []string

	words       []string        // the catalog's options, which others may be misspellings of
	others      map[string]bool // options of the compiler's that the catalog leaves out
	suggestions int
}

// NewJudge returns a judge that gives its causes in lang, and passes the options with the allowed names.
func NewJudge(m *gen.Model, lang parser.Language, allowed []string) *Judge {
	j := &Judge{model: m, lang: lang, others: make(map[string]bool)}
	for _, name := range allowed {
		j.allowed = append(j.allowed, bareName(name))
	}
	for _, s := range slices.Concat(m.Table.Spellings...) {
		if strings.HasPrefix(s.Text, "-") && !strings.HasPrefix(s.Text, "--") {
			j.words = append(j.words, s.Text)
		}
	}
	for _, other := range m.Catalog.Others {
		j.others[other] = true
	}
	return j
}

// JudgesOptions reports whether the catalog has more for a build to use than --param.
func (j *Judge) JudgesOptions() bool { return len(j.words) > 0 && j.model.Catalog.Program == nil }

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
	case !f.isParam:
		return j.onOption(f)
	case f.mishap != noMishap && f.mishap != maybeDeduplicated:
		return j.onMishap(f)
	default:
		return j.onParam(f)
	}
}

func (j *Judge) refusing(err *parser.Error) verdict {
	return verdict{bad, diag.Errorf(diag.Position{}, "%s", err.Localize(j.lang))}
}

func (j *Judge) onMishap(f flag) verdict {
	isOurs := j.model.Table.Knows(f.name()) || f.isForCompiler() && f.mishap != flagLost
	if f.mishap == settingLost && !f.foreign {
		isOurs = true
	}
	if !isOurs {
		return verdict{outcome: notOurs}
	}
	finding := mishaps[f.mishap]
	finding.Severity = diag.Error
	return verdict{bad, finding}
}

// mostSuggestions bounds the searches, each of which goes through the whole catalog.
const mostSuggestions = 200

func (j *Judge) onParam(f flag) verdict {
	name := f.name()
	o := j.model.Table.OptionOf(name)
	switch {
	case !j.model.Table.HasParams:
		return verdict{outcome: notOurs}
	case o == nil && f.computed && isComputed(word{text: name, unfinished: name == f.text}):
		return verdict{outcome: unjudged}
	case o == nil:
		return j.onUnknownParam(f)
	default:
		return j.onValue(f, o, paramFlag+"="+f.text)
	}
}

func (j *Judge) onValue(f flag, o *parser.Option, argument string) verdict {
	option := j.model.Option(o.Name)
	if f.computed || option.Unknown.Domain() && !strings.HasSuffix(f.text, "=") && strings.Contains(f.text, "=") {
		return verdict{outcome: unjudged}
	}
	err := j.model.Table.Check(argument)
	switch {
	case err != nil && err.Kind == parser.UnknownValue && !f.isParam && strings.Contains(f.text, ","):
		return verdict{outcome: unjudged} // a listing does not show which enums are sets
	case err != nil:
		return j.refusing(err)
	case option.Warning != "":
		return verdict{bad, diag.Warningf(diag.Position{}, "", "%s: %s", f.name(), option.Warning)}
	case f.mishap == maybeDeduplicated:
		finding := mishaps[f.mishap]
		finding.Severity = diag.Warning
		return verdict{bad, finding}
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
	isOurs := f.isForCompiler() || name != f.text && j.mayOwn(f)
	if j.suggestions == mostSuggestions {
		if isOurs {
			return j.refusing(j.model.Table.Refusal(parser.UnknownName, name, ""))
		}
		return verdict{outcome: notOurs}
	}
	j.suggestions++
	err := j.model.Table.Check(paramFlag + "=" + f.text)
	if isOurs || err.Kind == parser.Renamed || err.Kind == parser.Removed || err.Suggestion != "" && suggest.Within(2, name, err.Suggestion) {
		return j.refusing(err)
	}
	return verdict{outcome: notOurs}
}

// mayOwn is for a setting with no compiler in sight. GCC's look like its names,
// and no other program runs them. Any other catalog's program may have any name.
func (j *Judge) mayOwn(f flag) bool {
	const inEveryGCC = "max-inline-insns-single"
	if j.model.Table.Knows(inEveryGCC) {
		return !f.foreign && strings.Contains(f.name(), "-")
	}
	return !f.hasOwnParam
}

func (j *Judge) onOption(f flag) verdict {
	word := f.text
	if equals := strings.IndexByte(word, '='); equals >= 0 {
		word = word[:equals+1]
	}
	switch o := j.model.Table.OptionOf(word); {
	case f.foreign || !j.JudgesOptions() || strings.HasPrefix(word, "--"):
		return verdict{outcome: notOurs}
	case o != nil:
		return j.onValue(f, o, f.text)
	case j.others[word] || j.others[positive(word)] || isComputed(wordOf(word)):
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

func wordOf(text string) word { return word{text: text} }

// meantFor is strict, since the compiler has options that the catalog has never heard of.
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
		if suggest.Within(allowed, word, candidate) {
			return candidate
		}
	}
	return ""
}
