package paramsdef

import (
	"regexp"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// headings has the class that each heading of --help introduces, in the C
// locale. It is "" for a list that mixes classes.
var headings = map[string]Class{
	"The --param option recognizes the following as parameters": Params, // to GCC 9
	"The following options control parameters":                  Params,
	"The following options take joined arguments":               "",
	optimizersHeading: Optimizers,
}

func headingOf(line string) (class Class, isHeading bool) {
	class, isHeading = headings[strings.TrimSuffix(strings.TrimSpace(line), ":")]
	return class, isHeading
}

func isListing(text string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	_, isHeading := headingOf(first)
	return isHeading
}

type listingRow struct {
	class      Class
	term, text string
	tabbed     bool // a tab comes before the text, as it does before a value
	pos        diag.Position
}

type rowReader struct {
	rows     []listingRow
	class    Class
	text     strings.Builder // of the last row
	skipping bool            // in a mixed list, only the parameters are wanted
}

func readRows(source *diag.Source, problems *diag.Diagnostics) []listingRow {
	var r rowReader
	number := 0
	for line := range strings.Lines(source.Text) {
		number++
		if problems.Full() || len(r.rows) > maxRecords {
			break
		}
		switch class, isHeading := headingOf(line); {
		case isHeading:
			r.class = class
		case strings.TrimSpace(line) == "" || r.skipping && indentOf(line) > 2:
		case indentOf(line) == 2:
			r.start(line, source.Line(number, 3))
		case indentOf(line) > 2 && len(r.rows) > 0:
			r.extend(line)
		default:
			problems.Add(diag.Errorf(source.Line(number, 1), "this line is not part of a list of parameters"))
		}
	}
	return r.rows
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func (r *rowReader) start(line string, pos diag.Position) {
	content := strings.TrimSpace(line)
	r.skipping = r.class == "" && !strings.HasPrefix(content, "-"+paramPrefix)
	if r.skipping {
		return
	}
	size := strings.IndexAny(content+" ", " \t")
	rest := strings.TrimLeft(line[2:], " \t\v\f")[size:]
	r.rows = append(r.rows, listingRow{class: r.class, term: content[:size], tabbed: strings.HasPrefix(strings.TrimLeft(rest, " "), "\t"), pos: pos})
	r.text.Reset()
	r.extend(content[size:])
}

func (r *rowReader) extend(text string) {
	if r.text.Len() > 0 && !brokenInsideWord(r.text.String()) {
		r.text.WriteByte(' ')
	}
	r.text.WriteString(strings.TrimSpace(text))
	r.rows[len(r.rows)-1].text = r.text.String()
}

var endsInsideWord = regexp.MustCompile(`^[A-Za-z][-/]$`)

// brokenInsideWord reports whether the next line continues this one without a
// space. GCC also wraps after a hyphen or a slash that follows a letter.
func brokenInsideWord(line string) bool {
	return endsInsideWord.MatchString(line[max(len(line)-2, 0):])
}

// split returns a row's title, and what its term says of the value.
func (row listingRow) split() (t title, syntax string) {
	if row.class == Params && !strings.HasPrefix(row.term, "-") {
		return title(paramPrefix + row.term + "="), ""
	}
	if setting, isParam := strings.CutPrefix(row.term, "-"+paramPrefix); isParam {
		end := strings.IndexAny(setting+"=", "=<[")
		return title(paramPrefix + setting[:end] + "="), strings.TrimPrefix(setting[end:], "=")
	}
	term := strings.TrimPrefix(row.term, "-")
	end := strings.IndexAny(term+"<", "=<[")
	if strings.HasPrefix(term[end:], "=") {
		end++
	}
	return title(term[:end]), term[end:]
}
