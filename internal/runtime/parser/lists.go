package parser

import "slices"

var listKind = kind{name: ListOption, isText: true, parse: parseText, format: formatText}

func (p *Params) items(id Option) *[]string { return p.field(id).(*[]string) }

// appendItem takes all of a list's items from one origin.
func (p *Params) appendItem(id Option, item string, origin OptionOrigin) {
	if origin != p.origins[id] {
		p.store(id, value{}, origin)
	}
	*p.items(id) = append(*p.items(id), item)
}

// clipLists keeps two copies of a Params from appending to the same array. A list that is not set starts afresh anyway.
func (t *table) clipLists(p *Params) {
	for _, id := range t.Lists {
		if p.origins[id] != SetByDefault {
			*p.items(id) = slices.Clip(*p.items(id))
		}
	}
}
