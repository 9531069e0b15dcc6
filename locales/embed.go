// Package locales holds the translations of this repository's own text.
//
// Each language has three gettext domains: paramcat.po for the messages of
// every generated parser, params.po for the optimizer's parameters, and
// optimizer.po for the rest of the optimizer's text. The parameters reach the
// optimizer through generated code, so they are not embedded.
package locales

import "embed"

//go:generate go run ../tools/messages

// Files holds LANG/paramcat.po and LANG/optimizer.po.
//
//go:embed */paramcat.po */optimizer.po
var Files embed.FS
