// Package runtime holds all the code that is copied into users' programs.
package runtime

import "embed"

// C is the fixed half of generated C.
//
//go:embed c
var C embed.FS
