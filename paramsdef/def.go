package paramsdef

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/suggest"
	"github.com/paramcat/paramcat/paramsdef/internal/cpp"
)

type defReader struct {
	*cpp.Preprocessor
	current cpp.Token
	catalog catalog.Catalog
	*mentions
	problems *diag.Diagnostics

	// These are for the statements that follow.
	command catalog.Path
	group   string
	// isGroupNew says that nothing has come since the DEFGROUP, so that it may head commands.
	isGroupNew bool
	// commandGroups has the group that each command's next commands are in.
	commandGroups map[catalog.Path]string
}

type call struct {
	macro  cpp.Token
	args   []cpp.Expression
	advice string
}

func readDef(source *diag.Source, options Options, m *mentions, problems *diag.Diagnostics) *catalog.Catalog {
	r := &defReader{Preprocessor: cpp.New(source, cpp.NewMacros(options.Defines), isDefMacro, problems), mentions: m, problems: problems}
	r.commandGroups = make(map[catalog.Path]string)
	r.advance()
	for count := 0; r.current.Kind != cpp.EndOfFile; count++ {
		if count == MaxParams {
			r.Report(cpp.Fatalf(r.current, "more definitions than the limit of %d", MaxParams))
			break
		}
		c, f := r.call()
		if f != nil {
			r.recoverFrom(f)
			continue
		}
		macroNamed(c.macro.Text).read(r, c)
		r.isGroupNew = c.macro.Text == "DEFGROUP"
		// Only now, since the next directive may undefine what the arguments use.
		r.advance()
	}
	r.catalog.GCC = strings.Contains(source.Text, "This file is part of GCC.")
	return &r.catalog
}

func (r *defReader) advance() { r.current = r.Next() }

func (r *defReader) recoverFrom(f *cpp.Fault) {
	r.Report(f)
	for r.current.Kind != cpp.EndOfFile && !r.atDefinition() {
		r.advance()
	}
}

// atDefinition also takes a word that starts a line, which may be a misspelt macro.
func (r *defReader) atDefinition() bool {
	return r.current.Kind == cpp.Identifier && (isDefMacro(r.current.Text) || r.Position(r.current).Column == 1)
}

// call reads a macro and its arguments, and stops on the closing parenthesis.
func (r *defReader) call() (call, *cpp.Fault) {
	name := r.current
	r.advance()
	m := macroNamed(name.Text)
	switch {
	case name.Is(";"):
		return call{}, cpp.Faultf(name, "a definition does not end with ';'").Hint("remove it")
	case name.Kind != cpp.Identifier:
		return call{}, cpp.Faultf(name, "expected DEFPARAM, found %s", name.Describe()).
			Hint("nothing but comments and directives may stand between definitions")
	case m == nil:
		return call{}, unknownMacro(name)
	case !r.current.Is("("):
		return call{}, cpp.Faultf(name, "expected '(' after %s", name.Text)
	}
	args, f := r.arguments(name)
	if f != nil {
		return call{}, f
	}
	if !slices.Contains(m.counts, len(args)) {
		return call{}, cpp.Faultf(name, "%s takes %d arguments, not %d", name.Text, m.counts[0], len(args)).Hint("write %s %s", name.Text, m.usage)
	}
	return call{name, args, adviceIn(r.TakeComments())}, nil
}

func unknownMacro(name cpp.Token) *cpp.Fault {
	f := cpp.Faultf(name, "unknown macro %s", name.Describe())
	names := append(slices.Sorted(maps.Keys(macros)), enumMacro+"<N>")
	if name.Text == "DEFPARAMINT" {
		return f.Hint("an integer is a DEFPARAM")
	}
	if nearest := suggest.Nearest(name.Text, names); nearest != "" {
		return f.Hint("did you mean %s?", nearest)
	}
	return f.Hint("the macros are %s", strings.Join(names, ", "))
}

func (r *defReader) arguments(name cpp.Token) ([]cpp.Expression, *cpp.Fault) {
	args := []cpp.Expression{{Before: r.current}}
	depth := 0
	for range cpp.MaxTokens {
		r.advance()
		switch t := r.current; {
		case t.Kind == cpp.Malformed:
			return nil, cpp.Faultf(t, "unexpected here: %s", t.Text)
		case t.Kind == cpp.EndOfFile || t.Kind == cpp.Identifier && isDefMacro(t.Text):
			return nil, cpp.Faultf(name, "this %s is never closed", name.Text).Hint("add a ')' after its last argument")
		case depth == 0 && t.Is(")"):
			return args, nil
		case depth == 0 && t.Is(","):
			args = append(args, cpp.Expression{Before: t})
			continue
		case t.Is("("):
			depth++
		case t.Is(")"):
			depth--
		}
		last := &args[len(args)-1]
		last.Tokens = append(last.Tokens, r.current)
	}
	return nil, cpp.Fatalf(name, "this %s is longer than the limit of %d tokens", name.Text, cpp.MaxTokens)
}

// choiceCount returns the N of DEFPARAMENUM<N>, or 0 for any other name.
func choiceCount(name string) int {
	digits, isEnum := strings.CutPrefix(name, enumMacro)
	n, err := strconv.ParseUint(digits, 10, 16)
	if !isEnum || err != nil {
		return 0
	}
	return int(n)
}

// adviceIn returns what follows "TRANSLATORS:" in some comments. As for
// xgettext, that runs on through the comments after it.
func adviceIn(comments []string) string {
	lines := lists.Map(strings.SplitAfter(strings.Join(comments, "\n"), "\n"), func(line string) string { return strings.TrimLeft(line, " \t*") })
	_, advice, _ := strings.Cut(strings.Join(lines, ""), "TRANSLATORS:")
	return prose.Reflow(strings.ToValidUTF8(advice, "\uFFFD"))
}
