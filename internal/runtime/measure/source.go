// Package measure works out the widths and line breaks of text, for package layout.
package measure

import _ "embed"

// Source is the text of measure.go, which every generated cobra bridge includes.
//
//go:embed measure.go
var Source string
