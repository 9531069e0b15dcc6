package helptext

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/prose"
)

const preface = `/* This was written from the program's --help, which does not tell everything.
   - Each option with a value is a string. Make numbers DEFPARAM, choices
     DEFPARAMENUM<N>, and those that may be repeated DEFPARAMLIST or DEFPARAMCOUNT.
   - Give each option its default. Where one overrules another, use DEFSHORTCUT.
   - Fill in any DEFVERSION, and limit the operands with DEFOPERANDS.
   - A line that starts with "// Not placed:" is left to you, and one that
     starts with "// Check:" is about a guess in the statement under it. */
`

// A Definition is a params.def that was written from help.
type Definition struct {
	Text     string
	IsEmpty  bool // the help had neither a usage nor an option
	Unplaced int  // the things that became comments
	Guessed  int  // the options whose rows do not tell whether they take a value
}

type definer struct {
	program    catalog.Program
	statements []string
	sections   []string
	result     Definition

	owners      map[string]string // the option that has each flag
	isString    map[string]bool   // by the option's name
	groups      map[string]int    // how many headings have given each name
	identifiers map[string]bool
	optional    map[string]bool // the flags that help shows both with a value and without
	isGoFlag    bool
	hasWords    bool // some option is surely a word after one dash
}

// Define writes a params.def for a program's help, in English.
func Define(help string) Definition {
	help = usageHeading.ReplaceAllString(withoutControls(help), "Usage: $1")
	blocks := withNumberJoined(Split(help))
	d := &definer{
		owners: make(map[string]string), isString: make(map[string]bool), groups: make(map[string]int),
		identifiers: make(map[string]bool), optional: optionalFlags(blocks),
		isGoFlag: strings.Contains(help, "\n    \t"), // no other library indents help so
		hasWords: signOfWords.MatchString(help),
	}
	for i, b := range blocks {
		if b.Terms != nil {
			d.addRows(b)
		} else {
			d.addProse(b.Text, i+1 < len(blocks) && blocks[i+1].Terms != nil)
		}
	}
	d.result.IsEmpty = d.program.Name == "" && len(d.owners) == 0
	if !catalog.ValidName(d.program.Name) {
		d.giveUp("the program's name " + d.program.Name)
		d.program.Name = "program"
	}
	syntax := "abbreviations"
	if d.isGoFlag {
		syntax = "go-flag"
	}
	head := statement("DEFPROGRAM", quote(d.program.Name), quote(d.program.Usage), quote(d.program.Summary)) + "\n" + statement("DEFSYNTAX", quote(syntax))
	d.result.Text = preface + "\n" + head + "\n\n" + strings.TrimSpace(strings.Join(slices.Concat(d.statements, d.sections), "\n")) + "\n"
	return d.result
}

// usageHeading matches how Go's flag, cobra and clap start their usage.
var usageHeading = regexp.MustCompile(`(?im)^usage(?: of (\S+):$|:? *\n +)`)

var colours = regexp.MustCompile("\x1b\\[[0-9;]*m")

func withoutControls(text string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsControl(c) && c != '\n' && c != '\t' {
			return ' '
		}
		return c
	}, colours.ReplaceAllString(text, ""))
}

func (d *definer) giveUp(what string) {
	d.statements = append(d.statements, "// Not placed: "+strings.TrimRight(prose.Reflow(what), `\ `))
	d.result.Unplaced++
}

func (d *definer) addProse(text string, precedesRow bool) {
	if name, usages, rest := CutUsages(text); name != "" && d.program.Name == "" {
		d.program.Name = path.Base(name)
		d.program.Usage = strings.Join(usages, "\n")
		text = rest
	}
	heading := ""
	if precedesRow {
		text, heading = CutHeading(text)
	}
	isPlain := !slices.ContainsFunc(prose.Lines(text), prose.IsVerbatim)
	switch title, body := CutTitle(text); {
	case text == "":
	case isPlain && d.program.Summary == "" && d.statements == nil && d.sections == nil:
		d.program.Summary = prose.Reflow(text)
	default:
		d.sections = append(d.sections, "\n"+statement("DEFSECTION", quote(title), quote(body)))
	}
	if heading != "" {
		d.statements = append(d.statements, "\n"+statement("DEFGROUP", quote(d.groupName(heading)), quote(heading)))
	}
}

func (d *definer) groupName(heading string) string {
	const mostWords = 3
	words := strings.FieldsFunc(strings.ToLower(heading), func(c rune) bool { return c < 'a' || c > 'z' })
	words = slices.DeleteFunc(words, func(word string) bool { return word == "options" || word == "and" || word == "the" })
	base := cmp.Or(strings.Join(words[:min(len(words), mostWords)], "-"), catalog.OptionsGroup)
	d.groups[base]++
	if d.groups[base] > 1 {
		return fmt.Sprintf("%s-%d", base, d.groups[base])
	}
	return base
}
