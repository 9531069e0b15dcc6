// Package parser is the fixed half of every generated Go package: it reads
// settings, chooses a language and lays out help, all from a table.
//
// The generator copies the other files into the user's package. They must build
// with Go 1.21, export only what the user should see, and import only the
// standard library and their neighbours under internal/runtime. This file opens
// them to paramcat, so that preview and vet run the very code that users get.
package parser

import (
	"io"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/layout"
)

// Params stands in for the generated struct, which has a field for each option.
type Params struct {
	fields         []any
	origins        []OptionOrigin
	held           []bool
	lines          []int32
	deprecatedUses []deprecatedUse
	prefix, file   string
	node           nodeID
	isParsed       bool
	Command        Command
}

// Command stands in for the generated type, which has a constant for each.
type Command int

// These stand in for the generated data.
var (
	paramTable        table
	defaultParams     Params
	completionScripts []completionScript
)

func (p *Params) field(id Option) any { return p.fields[id] }

//nolint:revive // each is described where it is defined
type (
	Table        = table
	Node         = node
	NodeID       = nodeID
	Index        = index
	OptionRow    = optionRow
	Form         = form
	Constraint   = constraint
	Synonym      = synonym
	Value        = value
	Spelling     = spelling
	Section      = section
	Passage      = passage
	Rule         = rule
	Link         = link
	Assignment   = assignment
	Retired      = retired
	SettingsFile = settingsFile
	Locale       = locale
	Translation  = translation
	Chain        = chain
)

// FormSeparator parts the forms of a plural.
const FormSeparator = formSeparator

// The forms.
const (
	NameForm    = nameForm
	ParamForm   = paramForm
	BareForm    = bareForm
	SwitchForm  = switchForm
	LongForm    = longForm
	ShortForm   = shortForm
	WordForm    = wordForm
	JoinedForm  = joinedForm
	SuffixForm  = suffixForm
	OperandForm = operandForm
)

// Root is the node of the program itself.
const Root = root

// These stand for no option at all, and for --help and --version.
const (
	NoOption      = noOption
	HelpOption    = helpOption
	VersionOption = versionOption
)

// Name returns the word that a form's constants are named after.
func (f form) Name() string {
	return [...]string{"name", "param", "bare", "switch", "long", "short", "word", "joined", "suffix", "operand"}[f]
}

// kinds has each under the word that its variable is named after, in Go and in C.
var kinds = map[string]*kind{
	"int": &intKind, "int64": &int64Kind, "byte-size": &byteSizeKind, "float": &floatKind, "bool": &boolKind,
	"string": &stringKind, "list": &listKind, "enum": &enumKind, "set": &setKind,
	"count": &countKind, "size": &sizeKind, "duration": &durationKind,
}

// SetKind gives an option the kind with a name. A test requires that there is one for each of the catalog's.
func (o *optionRow) SetKind(name string) { o.Kind = kinds[name] }

// Read parses a value that the catalog has validated. It ignores a refusal, since
// the option's range may not be filled in yet.
func (o *optionRow) Read(text string) Value {
	if text == "" && o.Kind == &enumKind {
		return value{Int: int64(len(o.Choices))}
	}
	v, _ := o.Kind.parse(o, text)
	return v
}

// Add appends a spelling.
func (x *index) Add(s Spelling) {
	x.Spellings = append(x.Spellings, s)
	x.Digests = append(x.Digests, digestOf(s.Text))
}

// IsOffered reports whether completion needs a spelling's row of help.
func (s *spelling) IsOffered() bool {
	return !s.Alias && (s.Form != nameForm || s.Node != root) && s.Form != operandForm
}

// Check returns the error that a generated Parse would for one argument, or else any warning.
func (t *table) Check(arg string) *Error {
	s := Scanner{in: t.In(root), args: []string{arg}}
	if err := s.step(); err != nil || s.setting.spelling == nil || s.setting.spelling.Deprecated == "" {
		return err
	}
	return t.warning(new(Params), &t.Retired[t.deprecationOf(s.setting.spelling)], SetByCommandLine)
}

// OptionOf returns the option with a name or a spelling, or nil.
func (t *table) OptionOf(text string) *optionRow {
	if s := t.In(root).Find(text); s != nil && s.Option >= 0 {
		return &t.Options[s.Option]
	}
	return nil
}

// Knows reports whether a name or a spelling is in the table, without the
// search for a suggestion that an error costs.
func (t *table) Knows(text string) bool { return t.In(root).Find(text) != nil }

// Refusal returns an error as the parser would make it.
func (t *table) Refusal(kind ErrorKind, name, suggestion string) *Error {
	e := t.In(root).refuse(kind, nil, strings.TrimSuffix(name, "="), "")
	e.Suggestion = suggestion
	e.isOption = strings.HasPrefix(name, "-")
	return e
}

// WriteHelp writes one group or, for "", the usage and every group.
func (in scope) WriteHelp(w io.Writer, group string, lang Language, width int) error {
	return in.writeHelp(w, group, usualHost(lang), width)
}

// Text returns the heading or the paragraph of help with some English.
func (c chain) Text(english string) layout.Text { return measured(c.phrase(english)) }

// Lines is Text for one that may have several, as prose.Lines has them.
func (c chain) Lines(english string) (lines []layout.Text) {
	for _, line := range strings.Split(c.phrase(english), "\n") {
		lines = append(lines, measured(line))
	}
	return lines
}

// Fill replaces the {placeholders} of a message, given in pairs of name and value.
func Fill(message string, pairs ...string) string { return fill(message, pairs...) }
