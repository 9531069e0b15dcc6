package parser

import (
	"io"
	"slices"
)

// An Info describes a parameter, for shell completion and the like.
type Info struct {
	Name    string
	Help    string
	Default string
	Values  []string // the choices of an enum; nil for an integer
}

func (t *table) describe(lang Language) []Info {
	locales := t.Chain(lang)
	infos := make([]Info, 0, len(t.Params))
	for i := range t.Params {
		if p := &t.Params[i]; !p.Hidden {
			infos = append(infos, Info{p.Name, locales.Help(i).Chars, p.format(p.Default), slices.Clone(p.Values)})
		}
	}
	return infos
}

// WriteHelp writes the heading, and a row for each documented parameter.
func (t *table) WriteHelp(w io.Writer, lang Language, width int) error {
	locales := t.Chain(lang)
	page := t.helpPage(width)
	page.write(locales.text(func(l *locale) text { return l.Heading }))
	page.endLine()
	for i := range t.Params {
		if p := &t.Params[i]; !p.Hidden {
			page.row(p.Name, locales.Help(i), locales.Details(i))
		}
	}
	_, err := io.WriteString(w, page.out.String())
	return err
}

// helpPage returns an empty page with its columns set for the parameters.
func (t *table) helpPage(width int) *page {
	page := newPage(width)
	for i := range t.Params {
		if p := &t.Params[i]; !p.Hidden {
			page.fitColumn(p.Name)
		}
	}
	return page
}
