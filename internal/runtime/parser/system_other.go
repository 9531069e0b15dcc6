//go:build !(windows || linux || darwin || dragonfly || freebsd || netbsd || openbsd)

package parser

func systemLanguages() string { return "" }

func columnsOf(uintptr) int { return 0 }
