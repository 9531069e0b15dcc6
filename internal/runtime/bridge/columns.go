package bridge

import (
	"strings"
	"unicode"

	"github.com/spf13/pflag"
)

type row struct {
	term, help string
}

// columns lays rows out as pflag does, but counts terminal cells where that counts bytes.
func columns(rows []row) string {
	const gap = 3
	widest := 0
	for _, r := range rows {
		widest = max(widest, cells(r.term))
	}
	var out strings.Builder
	for _, r := range rows {
		help := strings.ReplaceAll(r.help, "\n", "\n"+strings.Repeat(" ", widest+gap))
		out.WriteString(r.term + strings.Repeat(" ", widest+gap-cells(r.term)) + help + "\n")
	}
	return out.String()
}

// cells returns the width of a word. The letters and marks of Chinese, Japanese and Korean take two cells.
func cells(word string) (count int) {
	for _, c := range word {
		switch {
		case unicode.In(c, unicode.Mn, unicode.Me, unicode.Cf):
		case 0x2E80 <= c && c <= 0xA4CF, 0xAC00 <= c && c <= 0xD7A3, 0xFF01 <= c && c <= 0xFF60, unicode.Is(unicode.Han, c):
			count += 2
		default:
			count++
		}
	}
	return count
}

// flagUsages takes the place of pflag's. The phrase has {default} in it.
func flagUsages(flags *pflag.FlagSet, defaultPhrase string) string {
	var rows []row
	flags.VisitAll(func(f *pflag.Flag) {
		if !f.Hidden {
			rows = append(rows, flagRow(*f, defaultPhrase))
		}
	})
	return columns(rows)
}

// flagRow has pflag write a flag by itself, with a mark in place of its help.
func flagRow(f pflag.Flag, defaultPhrase string) row {
	const mark = "\x01"
	word, help := pflag.UnquoteUsage(&f)
	if noted := f.Annotations[valueWordNote]; noted != nil && (word == typeWord(f) || word == noted[0]) {
		word = noted[1]
	}
	f.Usage = mark + "`" + word + "`" + mark
	alone := pflag.NewFlagSet("", pflag.ContinueOnError)
	alone.AddFlag(&f)
	term, rest, _ := strings.Cut(alone.FlagUsages(), mark)
	details := strings.TrimSpace(rest[strings.LastIndex(rest, mark)+1:])
	if value, isDefault := strings.CutPrefix(details, "(default "); isDefault {
		details = strings.ReplaceAll(defaultPhrase, "{default}", strings.TrimSuffix(value, ")"))
	}
	return row{strings.TrimRight(term, " "), strings.TrimRight(help+" "+details, " ")}
}

// typeWord returns what pflag calls a flag's value if no word is backquoted.
func typeWord(f pflag.Flag) string {
	f.Usage = ""
	word, _ := pflag.UnquoteUsage(&f)
	return word
}
