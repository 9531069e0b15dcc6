package helptext

import (
	"regexp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/prose"
)

func optionalFlags(blocks []Block) map[string]bool {
	isBare := make(map[string]bool)
	for _, b := range blocks {
		for _, t := range b.Terms {
			isBare[t.Flag] = isBare[t.Flag] || t.Value == ""
		}
	}
	optional := make(map[string]bool)
	for _, b := range blocks {
		for _, t := range b.Terms {
			optional[t.Flag] = optional[t.Flag] || t.Value != "" && isBare[t.Flag] && strings.HasPrefix(t.Flag, "--")
		}
	}
	return optional
}

// isLiteral tells a value that stands for itself, as in --check=quiet, from a word such as FILE.
func (t Term) isLiteral() bool {
	return catalog.ValidName(t.Value) && t.Value == strings.ToLower(t.Value)
}

// isWord reports whether a flag has one dash and more than a letter.
func (t Term) isWord() bool { return len(t.Flag) > len("-o") && !strings.HasPrefix(t.Flag, "--") }

// numberFlag stands for a dash and any number, as in grep -12.
const numberFlag = "-NUM"

// withNumberJoined moves a row such as "-NUM  same as --context=NUM" into the row that it names.
func withNumberJoined(blocks []Block) []Block {
	number := slices.IndexFunc(blocks, func(b Block) bool { return b.IsSwitch(numberFlag) })
	if number < 0 {
		return blocks
	}
	flag, _ := strings.CutSuffix(strings.TrimPrefix(blocks[number].Text, "same as "), "=NUM")
	named := slices.IndexFunc(blocks, func(b Block) bool { return slices.Contains(b.Terms, Term{flag, "NUM", Equals}) })
	if named < 0 {
		return blocks
	}
	blocks[named].Terms = append(blocks[named].Terms, Term{Flag: numberFlag})
	return slices.Delete(blocks, number, number+1)
}

// written returns a term as a params.def would have it.
func (d *definer) written(t Term) string {
	value := strings.ReplaceAll(t.Value, " ", "_")
	if d.optional[t.Flag] && (value == "" || t.isLiteral()) {
		value = unnamedValue
	}
	name, _, hasImpliedValue := strings.Cut(value, `[="`) // cobra writes --color string[="always"]
	isLong := strings.HasPrefix(t.Flag, "--")
	switch {
	case value == "":
		return t.Flag
	case isLong && t.Joint == Space && hasImpliedValue:
		return t.Flag + "[=" + name + "]"
	case isLong && (t.Joint == Optional || d.optional[t.Flag]):
		return t.Flag + "[=" + value + "]"
	case t.Joint == Optional:
		return t.Flag + "[" + strings.NewReplacer("[", "", "]", "").Replace(value) + "]"
	case len(t.Flag) == len("-o"):
		return t.Flag + " " + value
	case t.Joint == Attached:
		return t.Flag + value
	case t.Joint == Space && !isLong && !d.isGoFlag:
		return t.Flag + " " + strings.Trim(value, "<>")
	default:
		return t.Flag + "=" + value
	}
}

func (d *definer) spelling(t Term) (s catalog.Spelling, isValid bool) {
	s, err := catalog.ParseSpelling(d.written(t))
	standsForNumber := s.Form == catalog.WordForm && s.Word == strings.ToUpper(s.Word) && t.Value == "" || s.Form == catalog.DigitsForm && d.isGoFlag
	losesValue := t.Value != "" && s.Placeholder == ""
	return s, err == nil && s.Dashed() == t.Flag && !losesValue && !standsForNumber && t.Flag != "--param"
}

var digitRange = regexp.MustCompile(`^-(\d) ?\.\.\.? ?-(\d)\b ?`)

// addRows makes a switch of each digit in a row such as "-0 ... -9".
func (d *definer) addRows(b Block) {
	row := b.Terms[0].Flag + b.Terms[0].Value + " " + b.Text
	digits := digitRange.FindStringSubmatch(row)
	if digits == nil {
		d.addRow(b)
		return
	}
	for digit := digits[1][0]; digit <= digits[2][0]; digit++ {
		d.addRow(Block{Terms: []Term{{Flag: "-" + string(digit)}}, Text: row[len(digits[0]):]})
	}
}

func (d *definer) addRow(b Block) {
	switch {
	case b.IsSwitch("--help") || b.IsSwitch("--help -h"):
		return
	case b.IsSwitch("--version") && d.owners["--version"] == "":
		d.owners["--version"] = "--version"
		d.statements = append(d.statements, `DEFVERSION ("unknown")`)
		return
	}
	var spellings []catalog.Spelling
	var setting string
	isOwn := make(map[string]bool)
	for _, t := range b.Terms {
		s, isValid := d.spelling(t)
		isOpposite := isOwn[strings.Replace(t.Flag, "--no-", "--", 1)] // argparse puts --color and --no-color in one row
		switch {
		case isOwn[t.Flag] || setting != "" && d.owners[t.Flag] != "":
		case d.isString[d.owners[t.Flag]] && t.isLiteral() && len(spellings) > 0:
			setting = d.owners[t.Flag] + "=" + t.Value
		case d.owners[t.Flag] != "" || !isValid || isOpposite || strings.Contains(b.Flags(), "--help"):
			d.giveUp(strings.TrimSpace(t.Flag+" "+t.Value) + ": " + b.Text)
		default:
			spellings = append(spellings, s)
			isOwn[t.Flag] = true
		}
	}
	if spellings != nil {
		d.addOption(b, spellings, setting)
	}
}

func (d *definer) addOption(b Block, spellings []catalog.Spelling, setting string) {
	p := catalog.Param{Name: catalog.NameOf(spellings), Spellings: spellings, Kind: catalog.Bool{}}
	p.Symbol = symbolOf(p.Name)
	identifier := strings.ToLower(prose.CamelCase(p.Identifier()))
	if !catalog.ValidName(p.Name) || d.identifiers[identifier] || d.identifiers[p.Symbol] {
		d.giveUp(b.Flags() + ": " + b.Text)
		return
	}
	d.identifiers[identifier] = true
	d.identifiers[p.Symbol] = true
	for _, s := range spellings {
		d.owners[s.Dashed()] = p.Name
	}
	takesValue := slices.ContainsFunc(spellings, func(s catalog.Spelling) bool { return s.Placeholder != "" || s.Form == catalog.DigitsForm })
	if takesValue && hasUnclearValue(b) || !takesValue && setting == "" && d.mayTakeValue(b) {
		d.statements = append(d.statements, "// Check: does this take no value, one, or several?")
		d.result.Guessed++
	}
	switch {
	case takesValue:
		p.Kind = catalog.String{}
		d.isString[p.Name] = true
		d.statements = append(d.statements, statement("DEFPARAMSTRING", p.Symbol, quote(p.Usage()), quote(b.Text), `""`))
	case setting != "":
		d.statements = append(d.statements, statement("DEFSHORTCUT", quote(p.Usage()), quote(b.Text), quote(setting)))
	default:
		d.statements = append(d.statements, statement("DEFPARAMBOOL", p.Symbol, quote(p.Usage()), quote(b.Text), "false"))
	}
}

// symbolOf tells -r from -R.
func symbolOf(name string) string {
	if len(name) == 1 && name != strings.ToLower(name) {
		return "OPT_CAPITAL_" + name
	}
	return "OPT_" + strings.ToUpper(prose.SnakeCase(name))
}
