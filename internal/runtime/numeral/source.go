// Package numeral reads and writes numbers as a command line has them. Sources
// and generated parsers share it, so that they agree.
package numeral

import _ "embed"

// Source is the text of numeral.go, which every generated Go package includes.
//
//go:embed numeral.go
var Source string
