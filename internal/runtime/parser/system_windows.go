//go:build windows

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

// columnsOf returns the width of a console, or 0 for any other file.
func columnsOf(file uintptr) int {
	var info struct{ columns, _, _, _, _, _, _, _, _, _, _ int16 }
	_, _, _ = syscall.NewLazyDLL("kernel32.dll").NewProc("GetConsoleScreenBufferInfo").Call(file, uintptr(unsafe.Pointer(&info))) // a failure leaves 0
	return int(info.columns)
}
