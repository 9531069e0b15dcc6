// Package locales holds the translations of this repository's own text.
//
// Each language has three gettext domains: paramcat.po for the messages of
// every generated parser, command.po for paramcat's own help, and params.po for
// the optimizer. The last reaches the optimizer through generated code, so it
// is not embedded. After a change to the English of the first two, run:
//
//	go test ./cmd/paramcat -run TestShippedTranslationsAreCurrent -update
package locales

import "embed"

// Files holds LANG/paramcat.po and LANG/command.po.
//
//go:embed */paramcat.po */command.po
var Files embed.FS
