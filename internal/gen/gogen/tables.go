package gogen

import (
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/parser"
)

// tablesFile writes the table by hand, and so that nothing needs aligning:
// gofmt would take longer over it than all the rest of a run.
func tablesFile(head string, t *parser.Table) string {
	var w writer
	w.Grow(sizeOf(t))
	w.add(head, "// paramTable is constant data, which the linker lays out.\nvar paramTable = table{\n\tParams: []param{\n")
	for _, p := range t.Params {
		w.add("\t\t{Name: ", strconv.Quote(p.Name), ", Default: ", strconv.Itoa(p.Default), ", Min: ", strconv.Itoa(p.Min), ", Max: ", strconv.Itoa(p.Max))
		if p.Values != nil {
			w.add(`, Values: []string{"`, strings.Join(p.Values, `", "`), `"}`)
		}
		if p.Hidden {
			w.add(", Hidden: true")
		}
		w.add("},\n")
	}
	w.add("\t},\n\tByName: []int{")
	for i, index := range t.ByName {
		separator := " "
		if i%16 == 0 {
			separator = "\n\t\t"
		}
		w.add(separator, strconv.Itoa(index), ",")
	}
	w.add("\n\t},\n")
	if len(t.Retired) > 0 {
		w.add("\tRetired: []retired{\n")
		for _, r := range t.Retired {
			w.add("\t\t{", strconv.Quote(r.Name), ", ", strconv.Quote(r.Successor), "},\n")
		}
		w.add("\t},\n")
	}
	w.add("\tLocales: []locale{\n")
	for i := range t.Locales {
		w.locale(&t.Locales[i])
	}
	w.add("\t},\n}\n")
	return w.String()
}

// sizeOf is a little over the usual size of the file, which saves copying it as it grows.
func sizeOf(t *parser.Table) int {
	size := 100 * len(t.Params)
	for i := range t.Locales {
		size += 2000
		for j, help := range t.Locales[i].Help {
			details := t.Locales[i].Details[j]
			size += len(help.Chars) + len(help.Shape) + len(details.Chars) + len(details.Shape) + 32
		}
	}
	return size
}

type writer struct{ strings.Builder }

func (w *writer) add(parts ...string) {
	for _, part := range parts {
		w.WriteString(part)
	}
}

func (w *writer) locale(l *parser.Locale) {
	w.add("\t\t{\n\t\t\tName: ", strconv.Quote(l.Name), ",\n\t\t\tMessages: [messageCount]string{\n")
	for _, message := range l.Messages {
		w.add("\t\t\t\t", strconv.Quote(message), ",\n")
	}
	w.add("\t\t\t},\n\t\t\tHeading: text{", strconv.Quote(l.Heading.Chars), ", ", strconv.Quote(l.Heading.Shape), "},\n")
	w.texts("Help", l.Help)
	w.texts("Details", l.Details)
	w.add("\t\t},\n")
}

func (w *writer) texts(name string, texts []parser.Text) {
	w.add("\t\t\t", name, ": []text{\n")
	for _, t := range texts {
		if t.Chars == "" {
			w.add("\t\t\t\t{},\n")
		} else {
			w.add("\t\t\t\t{\"", escape(t.Chars), `", "`, t.Shape, "\"},\n")
		}
	}
	w.add("\t\t\t},\n")
}

// escape is the inside of [strconv.Quote], sped up for the usual text that
// needs no escapes.
func escape(s string) string {
	for _, c := range s {
		if c == '"' || c == '\\' || (c < ' ' || c > '~') && !strconv.IsPrint(c) {
			quoted := strconv.Quote(s)
			return quoted[1 : len(quoted)-1]
		}
	}
	return s
}
