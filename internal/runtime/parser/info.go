package parser

import "slices"

// An Info describes an option, for shell completion, an autotuner and the
// like. Values are written as on the command line.
type Info struct {
	Name    string
	Help    string
	Default string
	// Values has the choices of an enum or a set.
	Values []string

	Kind OptionKind
	// Min and Max are "" unless it is a number. With no bound, they are those of the type.
	Min, Max                 string
	MinExcluded, MaxExcluded bool
	// Spellings is what a user can type, such as "-o". One with no dash follows --param.
	Spellings []string
	Group     string
	// Usage, Details and Heading are what help shows beside the Help.
	Usage, Details, Heading string
	Hidden                  bool

	// Value and Origin are filled in by ListOptions.
	Value  string
	Origin OptionOrigin
}

func (t *table) describeAll(lang Language) []Info {
	texts := t.Chain(lang).all()
	headings := make(map[string]string)
	for _, s := range t.Sections {
		headings[s.Group] = texts[s.Heading].Chars
	}
	infos := make([]Info, len(t.Options))
	for i := range t.Options {
		o := &t.Options[i]
		infos[i] = Info{
			Name: o.Name, Default: o.format(o.Default), Values: slices.Clone(o.Choices), Kind: o.Kind,
			MinExcluded: o.MinExcluded, MaxExcluded: o.MaxExcluded, Group: o.Group, Heading: headings[o.Group], Hidden: o.Hidden,
			Usage: texts[o.Text].Chars, Help: texts[o.Text+1].Chars, Details: texts[o.Text+2].Chars,
		}
		if kinds[o.Kind].hasRange {
			infos[i].Min = o.format(o.Min)
			infos[i].Max = o.format(o.Max)
		}
	}
	for _, s := range t.Spellings {
		if s.Option != helpOption && s.Form != formName {
			infos[s.Option].Spellings = append(infos[s.Option].Spellings, s.Text)
		}
	}
	return infos
}

func (t *table) describe(lang Language) []Info {
	return slices.DeleteFunc(t.describeAll(lang), func(info Info) bool { return info.Hidden })
}

func (t *table) list(f fields, lang Language) []Info {
	infos := t.describeAll(lang)
	for i := range infos {
		o := &t.Options[i]
		infos[i].Value = o.format(f.load(o))
		infos[i].Origin = f.origins[i]
	}
	return infos
}
