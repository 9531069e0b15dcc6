package paramsdef

import (
	"fmt"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/paramsdef/internal/cpp"
)

// A macro is one sort of definition.
type macro struct {
	counts []int // of arguments
	usage  string
	read   func(r *defReader, c call)
}

const (
	enumMacro   = "DEFPARAMENUM" // followed by the number of choices
	numberUsage = `(SYMBOL, "name", "help", default, min, max), or leave out both min and max`
)

var macros = map[string]*macro{
	"DEFPARAM":         {[]int{6, 4}, numberUsage, option(readInt)},
	"DEFPARAM64":       {[]int{6, 4}, numberUsage, option(readInt64)},
	"DEFPARAMFLOAT":    {[]int{6, 4}, numberUsage, option(readFloat)},
	"DEFPARAMBOOL":     {[]int{4}, `(SYMBOL, "--name", "help", true or false)`, option(readBool)},
	"DEFPARAMSTRING":   {[]int{4}, `(SYMBOL, "--name=VALUE", "help", "default")`, option(readString)},
	"DEFPARAMLIST":     {[]int{3}, `(SYMBOL, "--name=VALUE", "help")`, option(readList)},
	"DEFPARAMCOUNT":    {[]int{3}, `(SYMBOL, "-v, --verbose", "help")`, option(readCount)},
	"DEFPARAMSIZE":     {[]int{4, 6}, `(SYMBOL, "--name=SIZE", "help", "64K"), and then any min and max`, option(readSize)},
	"DEFPARAMDURATION": {[]int{4, 6}, `(SYMBOL, "--name=TIME", "help", "30s"), and then any min and max`, option(readDuration)},
	"DEFPROGRAM":       {[]int{3}, `("name", "[OPTION...] FILE", "summary")`, (*defReader).readProgram},
	"DEFGROUP":         {[]int{2}, `("name", "heading")`, (*defReader).readGroup},
	"DEFPRESET":        {[]int{2}, `("name=value", "name=value name=value")`, (*defReader).readPreset},
	"DEFMESSAGE":       {[]int{2}, `(SYMBOL, "text with {placeholders}")`, (*defReader).readMessage},
	"DEFPLURAL":        {[]int{3}, `(SYMBOL, "{count} file", "{count} files")`, (*defReader).readMessage},
	"DEFSHORTCUT":      {[]int{3}, `("-q, --quiet", "help", "name=value name=value")`, (*defReader).readShortcut},
	"DEFVERSION":       {[]int{1}, `("1.0")`, (*defReader).readVersion},
	"DEFENVIRONMENT":   {[]int{1, 2}, `("PREFIX"), or ("PREFIX name name")`, (*defReader).readEnvironment},
	"DEFSETTINGS":      {[]int{1}, `("name")`, (*defReader).readSettingsFile},
	"DEFSYNTAX":        {[]int{1}, `("abbreviations options-first")`, (*defReader).readSyntax},
	"DEFCOMMAND":       {[]int{3}, `("name", "[OPTION...] FILE", "summary")`, (*defReader).readCommand},
	"DEFOPERANDS":      {[]int{2}, `(least, most)`, (*defReader).readOperands},
	"DEFSECTION":       {[]int{2}, `("heading", "text")`, (*defReader).readSection},
	"DEFREQUIRED":      {[]int{1}, `("name name")`, constraint(catalog.Required)},
	"DEFEXCLUSIVE":     {[]int{1}, `("name name")`, constraint(catalog.Exclusive)},
	"DEFDEPRECATED":    {[]int{1}, `("old=new name")`, (*defReader).readDeprecated},
	"DEFTUNE":          {[]int{1}, `("name=10..400 name")`, (*defReader).readTunings},
	"DEFHIDDEN":        {[]int{1}, `("name name")`, marking(hiding)},
	"DEFLOCAL":         {[]int{1}, `("name name")`, marking(localizing)},
	"DEFSECRET":        {[]int{1}, `("name name")`, marking(concealing)},
}

func macroNamed(name string) *macro {
	if n := choiceCount(name); n > 0 {
		return &macro{[]int{4 + n}, fmt.Sprintf(`(SYMBOL, "name", "help", default, and then %d choices)`, n), option(readEnum)}
	}
	return macros[name]
}

func isDefMacro(name string) bool { return strings.HasPrefix(name, enumMacro) || macros[name] != nil }

// A kindReader reads the arguments that follow an option's help.
type kindReader func(r *defReader, args []cpp.Expression) (catalog.Kind, catalog.Value)

// option reports each faulty argument. It keeps the option even so if the name
// is known, so that duplicates are found in the same run.
func option(readKind kindReader) func(*defReader, call) {
	return func(r *defReader, c call) {
		p := catalog.Param{Symbol: r.symbol(c.args[0]), Command: r.command, Group: r.group, Advice: c.advice, Pos: r.Position(c.macro)}
		spellings := r.spellings(c.args[1])
		p.Help = r.text(c.args[2], "help")
		p.Kind, p.Default = readKind(r, c.args[3:])
		if spellings == nil {
			return
		}
		p.Name = r.command.Qualify(p.OwnName(spellings))
		if len(spellings) > 1 || spellings[0] != p.Shown()[0] {
			p.Spellings = spellings
		}
		r.catalog.Params = append(r.catalog.Params, p)
	}
}

func (r *defReader) symbol(e cpp.Expression) string {
	if len(e.Tokens) != 1 || e.Start().Kind != cpp.Identifier {
		r.Report(cpp.Faultf(e.Start(), "the first argument must be a symbol, such as PARAM_MAX_DEPTH"))
		return ""
	}
	return e.Start().Text
}

func (r *defReader) text(e cpp.Expression, what string) string {
	text, f := r.Macros.String(e, what)
	r.Report(f)
	return text
}

func (r *defReader) spellings(e cpp.Expression) []catalog.Spelling {
	written, f := r.Macros.String(e, "name")
	if f != nil {
		r.Report(f)
		return nil
	}
	spellings, err := catalog.ParseSpellings(written)
	if err != nil {
		r.Report(cpp.Faultf(e.Start(), "%v", err).Hint(`write it as help shows it: "max-depth", "-o, --output=FILE" or "--[no-]elim"`))
	}
	return spellings
}

func (r *defReader) readGroup(c call) {
	g := catalog.Group{Name: r.text(c.args[0], "name"), Heading: r.text(c.args[1], "heading"), Advice: c.advice, Place: r.place(c)}
	r.group = g.Name
	r.catalog.Groups = append(r.catalog.Groups, g)
}

func (r *defReader) readPreset(c call) {
	when, conditionsAreGood := r.settings(c.args[0], "condition")
	sets, settingsAreGood := r.settings(c.args[1], "list of settings")
	if conditionsAreGood && settingsAreGood {
		r.catalog.Presets = append(r.catalog.Presets, catalog.Preset{When: when, Sets: sets, Place: r.place(c)})
	}
}

func (r *defReader) settings(e cpp.Expression, what string) (settings catalog.Settings, good bool) {
	settings, err := catalog.ParseSettings(r.text(e, what))
	r.noteSettings(e, settings, err)
	return settings, err == nil
}

func (r *defReader) noteSettings(e cpp.Expression, settings catalog.Settings, err error) {
	if err != nil {
		r.Report(cpp.Faultf(e.Start(), "%v", err).Hint("spaces part the settings, so a value cannot have one"))
	}
	for i := range settings {
		r.refer(&settings[i].Name)
	}
}

func (r *defReader) readMessage(c call) {
	m := catalog.Message{Symbol: r.symbol(c.args[0]), Text: r.text(c.args[1], "message"), Advice: c.advice, Pos: r.Position(c.macro)}
	for _, arg := range c.args[2:] {
		m.Plural = r.text(arg, "plural")
		if strings.TrimSpace(m.Plural) == "" {
			r.Report(cpp.Faultf(arg.Start(), "the plural is empty"))
		}
	}
	r.catalog.Messages = append(r.catalog.Messages, m)
}
