//go:build !windows

//paramcat:only languages

package parser

// systemLanguages has nothing to add to the environment.
func systemLanguages() string { return "" }
