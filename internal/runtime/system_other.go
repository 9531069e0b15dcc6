//go:build !windows

package runtime

// systemLanguages has nothing to add to the environment.
func systemLanguages() string { return "" }
