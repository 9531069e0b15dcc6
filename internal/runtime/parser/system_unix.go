//go:build linux || darwin || dragonfly || freebsd || netbsd || openbsd

package parser

import (
	"syscall"
	"unsafe"
)

// systemLanguages has nothing to add to the environment.
func systemLanguages() string { return "" }

// columnsOf returns the width of a terminal, or 0 for any other file.
func columnsOf(file uintptr) int {
	var size struct{ _, columns, _, _ uint16 }
	_, _, _ = syscall.Syscall(syscall.SYS_IOCTL, file, syscall.TIOCGWINSZ, uintptr(unsafe.Pointer(&size))) // a failure leaves 0
	return int(size.columns)
}
