package gen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/prose"
)

// A nameSet holds names as Go and C would see them.
type nameSet map[string]bool

func keyOf(name string) string { return strings.ToLower(prose.CamelCase(name)) }

// unique returns the first of some names that is free, or else the last with a number.
func (s nameSet) unique(names ...string) string {
	name := names[0]
	for i := 1; s[keyOf(name)]; i++ {
		if i < len(names) {
			name = names[i]
		} else {
			name = names[len(names)-1] + "-" + strconv.Itoa(i-len(names)+2)
		}
	}
	s[keyOf(name)] = true
	return name
}

// nameEverything gives the plain name to what is nearest the root, where "a b" and "a-b" would be alike.
func (m *Model) nameEverything() {
	commands := nameSet{}
	options := nameSet{}
	byDepth := func(a, b *Node) int { return cmp.Compare(len(a.Lineage()), len(b.Lineage())) }
	for _, n := range slices.SortedStableFunc(slices.Values(m.Nodes), byDepth) {
		members := nameSet{}
		for _, o := range n.Fields {
			members[keyOf(o.Member())] = true
			o.Words = options.unique(o.Identifier(), n.Words+"-sub-"+o.Member())
			if n.Parent == nil {
				o.Words = o.Identifier() // a back end reports two that are alike
			}
		}
		for _, child := range n.Children {
			word := child.Path.Word()
			child.Words = commands.unique(strings.TrimPrefix(n.Words+"-"+word, "-"), strings.TrimPrefix(n.Words+"-sub-"+word, "-"))
			child.Member = members.unique(word, word+"-command")
		}
	}
}
