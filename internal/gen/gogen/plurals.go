package gogen

import (
	"fmt"
	"go/format"
	"strings"

	"github.com/paramcat/paramcat/internal/plural"
)

var goSyntax = plural.Syntax{Number: "%d", Truth: "pluralBit(true) == %d", Bit: "pluralBit(%s)", Choice: "[]uint64{%[3]s, %[2]s}[pluralBit(%[1]s)]"}

// pluralFunction asks gofmt, which spaces an expression by its depth.
func pluralFunction(rule *plural.Rule) (string, error) {
	const start = "package p\n\nvar _ = "
	var body strings.Builder
	for _, c := range rule.Cases(goSyntax) {
		if c.Condition == "" {
			fmt.Fprintf(&body, "return %s\n", c.Form)
		} else {
			fmt.Fprintf(&body, "if %s {\nreturn %s\n}\n", c.Condition, c.Form)
		}
	}
	formatted, err := format.Source([]byte(start + "func(n uint64) uint64 {\n" + body.String() + "}\n"))
	if err != nil {
		return "", fmt.Errorf("a bug in paramcat: a plural rule does not parse: %w", err)
	}
	return strings.ReplaceAll(strings.TrimSpace(string(formatted[len(start):])), "\n", "\n\t\t"), nil
}
