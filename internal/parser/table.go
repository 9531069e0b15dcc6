package parser

import "sort"

// A table holds all that is known about the parameters. It is never changed.
type table struct {
	Params  []param
	ByName  []int // indexes into Params, sorted by name
	Retired []retired
	Locales []locale // English comes first, and has every text
}

type param struct {
	Name              string
	Default, Min, Max int      // for an enum, Default is an index into Values
	Values            []string // nil for an integer
	Hidden            bool     // accepted, but neither listed nor suggested
}

type retired struct {
	Name      string
	Successor string // "" if the parameter was removed
}

// A locale holds one language's texts. Those it lacks are empty.
type locale struct {
	Name     string
	Messages [messageCount]string
	Heading  text
	Help     []text // by parameter
	Details  []text // by parameter: the default, and the range or choices
}

type messageID int

const (
	messageMissingArgument messageID = iota
	messageMissingValue
	messageUnknownName
	messageNotInteger
	messageOutOfRange
	messageUnknownValue
	messageRenamed
	messageRemoved
	messageTooLong
	messageSuggestion
	messageCount
)

// find returns the index of the named parameter.
func (t *table) find(name string) (index int, found bool) {
	i := sort.Search(len(t.ByName), func(i int) bool { return t.Params[t.ByName[i]].Name >= name })
	if i == len(t.ByName) || t.Params[t.ByName[i]].Name != name {
		return 0, false
	}
	return t.ByName[i], true
}

// A chain is the locales to try for each text, ending with English.
type chain []*locale

// Chain returns the locales that serve a language.
func (t *table) Chain(lang Language) chain {
	var c chain
	for _, name := range lang.Names() {
		for i := 1; i < len(t.Locales); i++ {
			if equalFolded(t.Locales[i].Name, name) {
				c = append(c, &t.Locales[i])
			}
		}
	}
	return append(c, &t.Locales[0])
}

func (c chain) text(pick func(*locale) text) text {
	for _, l := range c {
		if t := pick(l); t.Chars != "" {
			return t
		}
	}
	return text{}
}

func (c chain) message(id messageID) string {
	return c.text(func(l *locale) text { return text{Chars: l.Messages[id]} }).Chars
}

// Help returns a parameter's help.
func (c chain) Help(index int) text {
	return c.text(func(l *locale) text { return l.Help[index] })
}

// Details returns a parameter's default, and its range or choices.
func (c chain) Details(index int) text {
	return c.text(func(l *locale) text { return l.Details[index] })
}
