//go:build windows

//paramcat:only languages

package parser

import (
	"strings"
	"syscall"
	"unicode/utf16"
	"unsafe"
)

// systemLanguages returns the user's display languages, as in "de-DE:en-US".
func systemLanguages() string {
	const muiLanguageName = 8
	ask := syscall.NewLazyDLL("kernel32.dll").NewProc("GetUserPreferredUILanguages")
	if ask.Find() != nil {
		return ""
	}
	var count uint32
	var names [512]uint16
	size := uint32(len(names))
	succeeded, _, _ := ask.Call(muiLanguageName, uintptr(unsafe.Pointer(&count)), uintptr(unsafe.Pointer(&names)), uintptr(unsafe.Pointer(&size)))
	if succeeded == 0 {
		return ""
	}
	return strings.ReplaceAll(strings.TrimRight(string(utf16.Decode(names[:size])), "\x00"), "\x00", ":")
}
