package paramsdef

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
)

// The headings of --help=params in the C locale.
const (
	oldHeading = "The --param option recognizes the following as parameters:" // to GCC 9
	newHeading = "The following options control parameters:"
)

const noHelp = "This option lacks documentation."

func isListing(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, oldHeading) || strings.HasPrefix(text, newHeading)
}

// A listingReader merges what a compiler prints for --help=params, which has
// the help, and for -Q --help=params, which has the defaults.
type listingReader struct {
	problems *diag.Diagnostics
	byName   map[string]*listed
}

type listed struct {
	catalog.Param
	hasHelp, hasValue bool
	oldFormat         bool
}

// A listingRow is one parameter's lines, joined.
type listingRow struct {
	term, text string
	tabbed     bool // a tab comes before the text, as it does before a value
	pos        diag.Position
}

func newListingReader(problems *diag.Diagnostics) *listingReader {
	return &listingReader{problems, make(map[string]*listed)}
}

// read returns the names that no earlier listing had.
func (l *listingReader) read(source *diag.Source) []string {
	var names []string
	for _, row := range l.rows(source) {
		name, syntax, isNew := strings.Cut(strings.TrimPrefix(row.term, "--param="), "=")
		p := l.byName[name]
		if p == nil {
			unknown := catalog.Unknown{Default: true, Range: true}
			p = &listed{Param: catalog.Param{Name: name, Kind: catalog.Int, Unknown: unknown, Pos: row.pos}, oldFormat: !isNew}
			l.byName[name], names = p, append(names, name)
		}
		if problem := p.merge(row, syntax); problem != "" {
			if l.problems.Add(diag.Errorf(row.pos, "%s", problem)); l.problems.Full() {
				break
			}
		}
	}
	return names
}

func (l *listingReader) rows(source *diag.Source) []listingRow {
	var rows []listingRow
	var text strings.Builder // of the last row
	number := 0
	for line := range strings.Lines(source.Text) {
		number++
		content := strings.TrimSpace(line)
		switch indent := span(line, func(c byte) bool { return c == ' ' }); {
		case l.problems.Full() || len(rows) > MaxParams:
			return rows
		case content == "" || content == oldHeading || content == newHeading:
			continue
		case indent == 2:
			size := span(content, func(c byte) bool { return c != ' ' && c != '\t' })
			rest := strings.TrimLeft(content[size:], " ")
			rows = append(rows, listingRow{term: content[:size], tabbed: strings.HasPrefix(rest, "\t"), pos: source.Line(number, indent+1)})
			text.Reset()
			content = strings.TrimSpace(rest)
		case indent < 2 || len(rows) == 0:
			l.problems.Add(diag.Errorf(source.Line(number, 1), "this line is not part of a list of parameters"))
			continue
		case !brokenInsideWord(text.String()):
			text.WriteByte(' ')
		}
		text.WriteString(content)
		rows[len(rows)-1].text = text.String()
	}
	return rows
}

// brokenInsideWord reports whether a line that ends so goes on without a
// space. GCC also wraps after a hyphen or a slash that follows a letter.
func brokenInsideWord(line string) bool {
	n := len(line)
	return n == 0 || n > 1 && (line[n-1] == '-' || line[n-1] == '/') && isLetter(line[n-2])
}

var (
	oldValues   = lazyRegexp(`^default (-?\d+) minimum (-?\d+) maximum (-?\d+)$`)
	rangeSyntax = lazyRegexp(`^<(-?\d+),(-?\d+)>$`)
	wordList    = lazyRegexp(`\((\w+(?:, \w+)+)\)\.?$`)
)

func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// merge adds what a row says, and returns what is wrong with it.
func (p *listed) merge(row listingRow, syntax string) (problem string) {
	integer := func(digits string) int32 {
		n, err := strconv.ParseInt(digits, 0, 32)
		if err != nil {
			problem = strconv.Quote(digits) + " is not a 32-bit integer"
		}
		return int32(n)
	}

	if m := rangeSyntax().FindStringSubmatch(syntax); m != nil {
		p.Range, p.Unknown.Range = catalog.Range{Min: integer(m[1]), Max: integer(m[2]), Bounded: true}, false
	} else if strings.HasPrefix(syntax, "[") && strings.HasSuffix(syntax, "]") {
		p.Kind, p.Values, p.Unknown.Range = catalog.Enum, strings.Split(syntax[1:len(syntax)-1], "|"), false
	}

	seen := &p.hasValue
	switch m := oldValues().FindStringSubmatch(row.text); {
	case m != nil:
		p.Default, p.Range, p.Unknown = integer(m[1]), gccRange(integer(m[2]), integer(m[3])), catalog.Unknown{}
	case !row.tabbed:
		seen = &p.hasHelp
		if p.Undocumented = row.text == noHelp; !p.Undocumented {
			p.Help = row.text
		}
	case row.text == "" || row.text[0] == '[': // such as "[available in C++]"
	case p.Kind == catalog.Int && (isDigit(row.text[0]) || row.text[0] == '-'):
		p.Default, p.Unknown = integer(row.text), catalog.Unknown{}
	default:
		p.Kind, p.DefaultValue, p.Unknown = catalog.Enum, row.text, catalog.Unknown{Values: p.Values == nil}
	}
	if *seen {
		return "duplicate parameter " + strconv.Quote(p.Name)
	}
	*seen = true
	return problem
}

func (l *listingReader) params(names []string) []catalog.Param {
	params := make([]catalog.Param, len(names))
	for i, name := range names {
		p := l.byName[name]
		if p.disguisedEnum() {
			p.Kind, p.Default, p.Range = catalog.Enum, 0, catalog.Range{}
			p.Unknown = catalog.Unknown{Default: true, Values: true}
		}
		params[i] = p.Param
	}
	return params
}

// disguisedEnum reports whether this is an enum in the old format, which
// prints one as the integers from 0 although it accepts only names. The sign
// is help that ends with as many names as there are integers.
func (p *listed) disguisedEnum() bool {
	m := wordList().FindStringSubmatch(p.Help)
	return p.oldFormat && m != nil && p.Range.Min == 0 && int(p.Range.Max) == strings.Count(m[1], ",")
}
