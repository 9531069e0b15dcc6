package parser

import "strings"

// An OptionOrigin says where a value came from. A value gives way only to one
// from the same origin or a later one in this list.
type OptionOrigin uint8

// The origins.
const (
	SetByDefault OptionOrigin = iota
	SetByPreset
	SetByFile
	SetByEnvironment
	SetByCommandLine
)

// String returns a name such as "preset".
func (o OptionOrigin) String() string {
	return [...]string{"default", "preset", "file", "environment", "command line"}[o]
}

func (p *Params) isGiven(id Option) bool { return p.origins[id] > SetByPreset }

// A value holds a value of any kind, in one of its fields. It is small enough to be passed in registers.
type value struct {
	Int   int64
	Float float64
	Text  string
}

// load joins a list's items with commas.
func (p *Params) load(id Option) (v value) {
	switch field := p.field(id).(type) {
	case *int:
		v.Int = int64(*field)
	//paramcat:only wide
	case *int64:
		v.Int = *field
	//paramcat:only floats
	case *float64:
		v.Float = *field
	case *bool:
		v.Int = bitOf(*field)
	case *string:
		v.Text = *field
	//paramcat:only lists
	case *[]string:
		v.Text = strings.Join(*field, ",")
	}
	return v
}

// store empties a list.
func (p *Params) store(id Option, v value, origin OptionOrigin) {
	switch field := p.field(id).(type) {
	case *int:
		*field = int(v.Int)
	//paramcat:only wide
	case *int64:
		*field = v.Int
	//paramcat:only floats
	case *float64:
		*field = v.Float
	case *bool:
		*field = v.Int != 0
	case *string:
		*field = v.Text
	//paramcat:only lists
	case *[]string:
		*field = nil
	}
	p.origins[id] = origin
}
