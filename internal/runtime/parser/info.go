package parser

import (
	"slices"
	"strings"
)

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
	// Spellings is what a user can type, such as "-o", and Forms is how each takes its value.
	Spellings []string
	Forms     []SpellingForm
	Group     string
	// Usage, Details and Heading are what help shows beside the Help.
	Usage, Details, Heading string
	Hidden                  bool

	// Placeholder is what help calls the value, such as FILE.
	//paramcat:only cobra
	Placeholder string

	// Command is the one that has the option.
	//paramcat:only commands
	Command Command

	// Value and Origin are filled in by ListOptions.
	Value  string
	Origin OptionOrigin
}

func (t *table) describeAll(lang Language) []Info {
	locales := t.chain(lang)
	headings := make(map[string]string)
	for _, s := range t.Sections {
		headings[s.Group] = measured(locales.phrase(s.Heading)).Chars
	}
	var infos []Info
	for id := range t.Options {
		o := &t.Options[id]
		usage, help, details := locales.row(optionID(id))
		info := Info{
			Name: o.Name, Default: o.format(o.Default), Values: slices.Clone(o.Choices), Kind: o.Kind.name, Hidden: o.Hidden,
			Group: o.Group, Heading: headings[o.Group], Usage: usage.Chars, Help: help.Chars, Details: details.Chars,
		}
		if o.Kind.isNumber {
			info.Min = o.format(o.Min)
			info.Max = o.format(o.Max)
		}
		//paramcat:only floats
		info.MinExcluded = o.MinExcluded
		//paramcat:only floats
		info.MaxExcluded = o.MaxExcluded
		//paramcat:only cobra
		info.Placeholder = locales.phrase(o.Placeholder)
		//paramcat:only commands
		info.Command = t.Spellings[id][0].Command
		for _, s := range t.Spellings[id] {
			if s.Form != nameSpelling {
				info.Spellings = append(info.Spellings, s.Text)
				info.Forms = append(info.Forms, s.Form)
			}
		}
		infos = append(infos, info)
	}
	return infos
}

func (t *table) describe(lang Language) []Info {
	return slices.DeleteFunc(t.describeAll(lang), func(info Info) bool { return info.Hidden })
}

func (t *table) list(p *Params, lang Language) []Info {
	infos := t.describeAll(lang)
	for id := range infos {
		infos[id].Value = t.Options[id].format(p.load(optionID(id)))
		infos[id].Origin = p.origins[id]
	}
	return infos
}

func (t *table) isSet(p *Params, name string) bool {
	s := t.named(name)
	return s != nil && p.origins[s.Option] > SetByPreset
}

func (t *table) get(p *Params, name string) (text string, found bool) {
	s := t.named(name)
	if s == nil {
		return "", false
	}
	return t.Options[s.Option].format(p.load(s.Option)), true
}

// summary returns the options that the user has set, as in "a=1,b=2".
func (t *table) summary(p *Params) string {
	var settings []string
	for id := range t.Options {
		if o := &t.Options[id]; p != nil && p.origins[id] > SetByPreset {
			settings = append(settings, o.Name+"="+o.format(p.load(optionID(id))))
		}
	}
	return strings.Join(settings, ",")
}
