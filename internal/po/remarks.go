package po

import (
	"slices"
	"strings"
	"unicode"
)

// Remarks is what an entry's comment lines say. The lists may be replaced or
// appended to, but not changed in place.
type Remarks struct {
	Comments   []string // "# ", the translator's
	Extracted  []string // "#."
	References []string // "#:", split at spaces
	Flags      []string // "#,", other than fuzzy
}

const fuzzyFlag = "fuzzy"

func (r Remarks) equal(other Remarks) bool {
	return slices.Equal(r.Comments, other.Comments) && slices.Equal(r.Extracted, other.Extracted) &&
		slices.Equal(r.References, other.References) && slices.Equal(r.Flags, other.Flags)
}

func parseRemarks(comments string) *Remarks {
	var r Remarks
	for line := range strings.Lines(comments) {
		line = bareComment(line)
		switch {
		case !strings.HasPrefix(line, "#") || strings.HasPrefix(line, "#|"):
		case strings.HasPrefix(line, "#."):
			r.Extracted = append(r.Extracted, strings.TrimPrefix(line[2:], " "))
		case strings.HasPrefix(line, "#:"):
			r.References = append(r.References, strings.Fields(line[2:])...)
		case isFlagLine(line):
			r.Flags = append(r.Flags, otherFlags(line)...)
		default:
			r.Comments = append(r.Comments, strings.TrimPrefix(line[1:], " "))
		}
	}
	return &Remarks{slices.Clip(r.Comments), slices.Clip(r.Extracted), slices.Clip(r.References), slices.Clip(r.Flags)}
}

// bareComment returns a line without its indent, its end and any leading "#~",
// since msgfmt reads what follows that mark.
func bareComment(line string) string {
	line = strings.TrimRight(strings.TrimLeft(line, " \t"), "\r\n")
	if strings.HasSuffix(line, `\ `) {
		line = strings.TrimSuffix(line, " ") // writeComment adds this space
	}
	for strings.HasPrefix(line, "#~") {
		line = strings.TrimLeft(line[len("#~"):], " \t")
	}
	return line
}

// isFlagLine knows gettext's old mark "#!" and its new mark "#=" too. A line
// such as "#=====" is a translator's ornament.
func isFlagLine(line string) bool {
	return strings.HasPrefix(line, "#,") || strings.HasPrefix(line, "#!") || strings.HasPrefix(line, "#=") && !strings.HasPrefix(line, "#==")
}

// otherFlags returns the flags of a line but for fuzzy. A flag may have a
// space in it, as "range: 1..9" does.
func otherFlags(line string) []string {
	var flags []string
	for flag := range strings.SplitSeq(line[len("#,"):], ",") {
		words := slices.DeleteFunc(strings.Fields(flag), func(word string) bool { return word == fuzzyFlag })
		if len(words) > 0 {
			flags = append(flags, strings.Join(words, " "))
		}
	}
	return flags
}

// marksFuzzy takes white space as a separator too, as msgfmt does.
func marksFuzzy(line string) bool {
	if !isFlagLine(line) || !strings.Contains(line, fuzzyFlag) {
		return false
	}
	for flag := range strings.FieldsFuncSeq(line[len("#,"):], func(c rune) bool { return c == ',' || unicode.IsSpace(c) }) {
		if flag == fuzzyFlag {
			return true
		}
	}
	return false
}
