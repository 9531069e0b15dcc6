package parser

import (
	"slices"
	"strings"
)

var listKind = kind{name: ListOption, isText: true, parse: parseText, format: formatList, combine: appendItem}

func formatList(_ *optionRow, v value) string { return strings.Join(v.Items, ",") }

// appendItem takes all of a list's items from one origin.
func appendItem(_ *optionRow, old value, s setting, isFirst bool) value {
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
