package main

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime"
)

// The C is written in one style, in which indentation shows where each item ends.

var (
	included   = regexp.MustCompile(`^#include "(\w+\.c)"`)
	definition = regexp.MustCompile(`^[a-z][^=(]*[ *](\w+)(?:\(.*\)\n|(?:\[\w*\])* =)`)
	notCode    = regexp.MustCompile(`/\*.*?(\*/|$)|^ *\* .*|"(\\.|[^"\\])*"|'(\\.|[^'\\])'|(\.|->)\w+`)
	identifier = regexp.MustCompile(`[A-Za-z_]\w*`)
)

// cutC returns the pieces of params.h, and of params.c with the files that it includes.
func cutC(sources fs.FS) []runtime.Piece {
	return slices.Concat(readC(sources, "params.h").joined("params.h"), readC(sources, "params.c").joined("params.c"))
}

func readC(sources fs.FS, name string) lines {
	ls := linesOf(readSource(sources, "c/"+name))
	fileNeeds, hasFileGuard := guardIn(ls[0].Text)
	hasFileGuard = hasFileGuard && ls[1].Text == "\n"
	if hasFileGuard {
		ls = ls[2:]
	}
	if !strings.HasPrefix(name, "params.") {
		ls = slices.Insert(ls, 0, runtime.Piece{Text: "\n"})
	}
	for i := range ls {
		ls.markC(i)
	}
	if hasFileGuard {
		ls.need(fileNeeds)
	}
	var whole lines
	for _, line := range ls {
		if match := included.FindStringSubmatch(line.Text); match != nil {
			whole = append(whole, readC(sources, match[1])...)
		} else {
			whole = append(whole, line)
		}
	}
	return whole
}

func (ls lines) markC(i int) {
	text := ls[i].Text
	ls[i].Uses = strings.Join(identifier.FindAllString(notCode.ReplaceAllString(strings.TrimSuffix(text, "\n"), " "), -1), " ")
	if c, found := guardIn(text); found {
		ls.itemAt(i + 1).need(c)
	}
	if match := definition.FindStringSubmatch(text); match != nil {
		ls.itemAt(i).declare("", match[1])
	}
}

// itemAt returns the item that starts at a line, with the comments above it. It has the
// lines that are indented further, and those that carry it on, such as its last brace.
func (ls lines) itemAt(first int) lines {
	start := first
	for start > 0 && isComment(ls[start-1].Text) {
		start--
	}
	depth := indentOf(ls[first].Text)
	isOpen := opensBlock(ls[first].Text)
	end := first + 1
	for i := end; i < len(ls); i++ {
		text := strings.TrimSpace(ls[i].Text)
		indent := indentOf(ls[i].Text)
		if text == "" || text[0] == '#' && isOpen {
			continue
		}
		if indent < depth || indent == depth && !isOpen && text != "{" && !strings.HasPrefix(text, "else") {
			break
		}
		if indent == depth {
			isOpen = opensBlock(text) || isOpen && text[0] != '}'
		}
		end = i + 1
	}
	if end == len(ls) || ls[end].Text == "\n" { // it is a paragraph, or the end of one
		start = ls.withBlank(start)
	}
	return ls[start:end]
}

func isComment(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "/*") || strings.HasPrefix(line, "* ") || strings.HasPrefix(line, "*/")
}

func opensBlock(line string) bool {
	code, _, _ := strings.Cut(strings.TrimSpace(line), " /* ")
	return !isComment(line) && strings.HasSuffix(code, "{")
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
