package parser

// An OptionKind is the type of an option's value.
type OptionKind uint8

// The kinds of option.
const (
	IntOption OptionKind = iota
	Int64Option
	FloatOption
	BoolOption
	StringOption
	ListOption
	EnumOption
	SetOption
	CountOption
	SizeOption
	DurationOption
)

// String returns a name such as "int".
func (k OptionKind) String() string {
	return [...]string{"int", "int64", "float", "bool", "string", "list", "enum", "set", "count", "size", "duration"}[k]
}

// A kind is all that the parser knows of one type of value.
type kind struct {
	name OptionKind
	// A kind that isText takes a value of any length, even an empty one.
	isNumber, isText bool
	// parse gives the value even if it is out of range.
	parse  func(o *optionRow, text string) (value, ErrorKind)
	format func(o *optionRow, v value) string

	// combine returns the value after a setting, or is nil if the setting's value
	// just replaces the old one. isFirst says that the old one has another origin.
	combine func(o *optionRow, old value, s setting, isFirst bool) value
}

// tooLarge is OutOfRange for a value that the type cannot hold.
const tooLarge ErrorKind = -1

func (o *optionRow) format(v value) string { return o.Kind.format(o, v) }

const mask = "***"

// shown is format for a listing.
func (o *optionRow) shown(v value) string {
	//paramcat:only secrets
	if o.Secret && o.format(v) != "" {
		return mask
	}
	return o.format(v)
}

// checkRange accepts the default even if it is outside the range. A number that
// does not fit in an int64 is outside any.
func (o *optionRow) checkRange(n int64, fits bool) (value, ErrorKind) {
	if !fits {
		return value{Int: n}, tooLarge
	}
	if n != o.Default.Int && (n < o.Min.Int || n > o.Max.Int) {
		return value{Int: n}, OutOfRange
	}
	return value{Int: n}, accepted
}
