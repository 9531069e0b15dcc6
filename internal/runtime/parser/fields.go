package parser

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

// A value holds a value of any kind, in one of its fields.
type value struct {
	Int   int64
	Float float64
	Text  string
	Items []string
}

// A scalar is a value that is no list. It is small enough to be passed in registers.
type scalar struct {
	Int   int64
	Float float64
	Text  string
}

func (s scalar) asValue() value { return value{Int: s.Int, Float: s.Float, Text: s.Text} }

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
		v.Items = *field
	}
	return v
}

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
		*field = v.Items
	}
	p.origins[id] = origin
}
