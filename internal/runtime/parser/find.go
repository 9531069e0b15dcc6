package parser

import "bytes"

// An index has a digest of each of its spellings, since bytes are searched many at a
// time. Unlike a map, it is constant data. Unlike a sorted list, it keeps the source's order.
type index struct {
	Spellings []spelling
	Digests   []byte
}

func digestOf(text string) (digest byte) {
	for i := 0; i < len(text); i++ {
		digest = digest*31 + text[i]
	}
	return digest
}

// Find returns the spelling with a text, or nil.
func (x *index) Find(text string) *spelling {
	digest := digestOf(text)
	for i := 0; ; i++ {
		skipped := bytes.IndexByte(x.Digests[i:], digest)
		if skipped < 0 {
			return nil
		}
		i += skipped
		if x.Spellings[i].Text == text {
			return &x.Spellings[i]
		}
	}
}

// A scope is the table as the program, or one of its commands, sees it.
type scope struct {
	*table
	id nodeID
}

func (t *table) In(id nodeID) scope { return scope{t, id} }

func (in scope) node() *node { return &in.Nodes[in.id] }

func (in scope) lineage() []*node {
	if in.id == root {
		return []*node{in.node()}
	}
	return append([]*node{in.node()}, in.In(in.node().Parent).lineage()...)
}

func (in scope) isWithin(ancestor nodeID) bool {
	for in.id != ancestor && in.id != root {
		in.id = in.node().Parent
	}
	return in.id == ancestor
}

// mayChoose reports whether a node or one under it has been chosen, or whether that is not known yet.
func (p *Params) mayChoose(id nodeID) bool { return !p.isParsed || paramTable.In(p.node).isWithin(id) }

// Find returns the nearest spelling or name with a text, or nil.
func (in scope) Find(text string) *spelling {
	s := in.node().Flags.Find(text)
	//paramcat:only commands
	for s == nil && in.id != root {
		in.id = in.node().Parent
		if s = in.node().Flags.Find(text); s != nil && s.Local {
			s = nil
		}
	}
	return s
}

// named is Find for names only.
func (in scope) named(name string) *spelling {
	if s := in.Find(name); s != nil && s.Form <= paramForm {
		return s
	}
	return nil
}

func (in scope) spellingsThat(takes func(*spelling) bool) (texts []string) {
	for owner := in; ; owner.id = owner.node().Parent {
		for i := range owner.node().Flags.Spellings {
			if s := &owner.node().Flags.Spellings[i]; takes(s) && in.Find(s.Text) == s {
				texts = append(texts, s.Text)
			}
		}
		if owner.id == root {
			return texts
		}
	}
}

// suggestible is spellingsThat for those that help shows.
func (in scope) suggestible(takes func(*spelling) bool) []string {
	return in.spellingsThat(func(s *spelling) bool { return takes(s) && in.isShown(s) })
}

func (t *table) isShown(s *spelling) bool {
	return !s.Alias && (s.Option < 0 || !t.Options[s.Option].Hidden)
}
