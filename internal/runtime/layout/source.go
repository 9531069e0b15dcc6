// Package layout wraps text that has been measured, in paragraphs and in two
// columns. It needs no Unicode tables; package measure has those.
package layout

import _ "embed"

// Source is the text of layout.go, which every generated Go package includes.
//
//go:embed layout.go
var Source string
