//go:build !(windows || linux || darwin || dragonfly || freebsd || netbsd || openbsd)

//paramcat:only languages|program

package parser

//paramcat:only languages
func systemLanguages() string { return "" }

//paramcat:only program
func columnsOf(uintptr) int { return 0 }
