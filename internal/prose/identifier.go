package prose

import (
	"strings"
	"unicode"
)

// spelt tells c++ and c# from c.
var spelt = strings.NewReplacer("+", "-plus-", "#", "-sharp-")

func words(name string) []string {
	return strings.FieldsFunc(spelt.Replace(name), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
}

// CamelCase returns an ASCII name as Go spells it: "max-depth" is "MaxDepth".
func CamelCase(name string) string {
	var b strings.Builder
	for _, word := range words(name) {
		b.WriteString(strings.ToUpper(word[:1]))
		b.WriteString(word[1:])
	}
	return b.String()
}

// SnakeCase returns a name as C spells it: "max-depth" is "max_depth".
func SnakeCase(name string) string { return strings.ToLower(strings.Join(words(name), "_")) }
