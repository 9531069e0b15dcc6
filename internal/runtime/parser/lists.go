//paramcat:only lists

package parser

import (
	"slices"
	"strings"
)

var listKind = kind{name: ListOption, isText: true, parse: parseText, format: formatList, combine: appendItem}

func formatList(_ *option, v value) string { return strings.Join(v.Items, ",") }

// appendItem takes all of a list's items from one origin.
func appendItem(_ *option, old value, s setting, isFirst bool) value {
	if isFirst {
		old.Items = nil
	}
	return value{Items: append(old.Items, s.value.Text)}
}

// clipLists keeps two copies of a Params from appending to the same array.
func (t *table) clipLists(p *Params) {
	for _, id := range t.Lists {
		list := p.field(id).(*[]string)
		*list = slices.Clip(*list)
	}
}

// setDecodedList takes a single item too. An empty list overrules a preset.
func (t *table) setDecodedList(p *Params, s *spelling, decoded any) (errs []error) {
	if p.origins[s.Option] < SetByFile {
		p.store(s.Option, value{}, SetByFile)
	}
	switch list := decoded.(type) {
	case []any:
		for _, item := range list {
			errs = append(errs, t.setDecoded(p, s, item))
		}
	case []string:
		for _, item := range list {
			errs = append(errs, t.setDecoded(p, s, item))
		}
	default:
		errs = append(errs, t.setDecoded(p, s, decoded))
	}
	return errs
}
