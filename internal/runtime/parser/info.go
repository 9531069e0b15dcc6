//paramcat:only listing

package parser

import (
	"slices"

	"github.com/paramcat/paramcat/internal/runtime/layout"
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
	// Spellings is what a user can type, such as "-o".
	Spellings []string
	Group     string
	// Usage, Details and Heading are what help shows beside the Help.
	Usage, Details, Heading string
	Hidden                  bool

	// Command is the one that has the option.
	//paramcat:only commands
	Command Command

	// Value and Origin are filled in by ListOptions.
	Value  string
	Origin OptionOrigin
}

func (t *table) describeAll(lang Language) []Info {
	locales := t.Chain(lang)
	infos := make([]Info, len(t.Options))
	for id := range t.Options {
		infos[id] = t.Options[id].describe(locales.Row(Option(id)))
	}
	for n := range t.Nodes {
		for _, s := range t.Nodes[n].Sections {
			for _, id := range s.Rows {
				if int(id) < len(infos) && t.Options[id].Node == nodeID(n) {
					infos[id].Heading = measured(locales.phrase(s.Heading)).Chars
				}
			}
		}
		for _, s := range t.Nodes[n].Flags.Spellings {
			if s.Form != nameForm && s.Option >= 0 {
				infos[s.Option].Spellings = append(infos[s.Option].Spellings, s.Text)
			}
		}
	}
	return infos
}

func (o *optionRow) describe(usage, help, details layout.Text) Info {
	info := Info{
		Name: o.Name, Default: o.format(o.Default), Values: slices.Clone(o.Choices), Kind: o.Kind.name, Hidden: o.Hidden, Group: o.Group,
		Usage: usage.Chars, Help: help.Chars, Details: details.Chars, MinExcluded: o.MinExcluded, MaxExcluded: o.MaxExcluded,
	}
	if o.Kind.isNumber {
		info.Min = o.format(o.Min)
		info.Max = o.format(o.Max)
	}
	//paramcat:only commands
	info.Command = Command(o.Node)
	return info
}

// Describe returns the documented options, with their help in lang.
func Describe(lang Language) []Info {
	return slices.DeleteFunc(paramTable.describeAll(lang), func(info Info) bool { return info.Hidden })
}

// ListOptions returns every option, with its value and where that came from.
func (p *Params) ListOptions(lang Language) []Info {
	infos := paramTable.describeAll(lang)
	for id := range infos {
		infos[id].Value = paramTable.Options[id].shown(p.load(Option(id)))
		infos[id].Origin = p.origins[id]
	}
	return infos
}
