//go:build linux || darwin || dragonfly || freebsd || netbsd || openbsd

//paramcat:only languages|program

package parser

import (
	"syscall"
	"unsafe"
)

// systemLanguages has nothing to add to the environment.
//
//paramcat:only languages
func systemLanguages() string { return "" }

// columnsOf returns the width of a terminal, or 0 for any other file.
//
//paramcat:only program
func columnsOf(file uintptr) int {
	var size struct{ _, columns, _, _ uint16 }
	_, _, _ = syscall.Syscall(syscall.SYS_IOCTL, file, syscall.TIOCGWINSZ, uintptr(unsafe.Pointer(&size))) // a failure leaves 0
	return int(size.columns)
}
