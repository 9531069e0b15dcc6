package parser

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// maxSettingLength is the length in bytes of the longest "name=value".
const maxSettingLength = 4096

// resolve checks a setting, and returns its parameter's index and its value.
func (t *table) resolve(setting string) (index, value int, err *Error) {
	name, written, hasValue := strings.Cut(setting, "=")
	fail := func(kind ErrorKind, suggestion string) (int, int, *Error) {
		return 0, 0, &Error{Kind: kind, Name: name, Value: written, Suggestion: suggestion, table: t}
	}
	switch {
	case setting == "":
		return fail(MissingArgument, "")
	case len(setting) > maxSettingLength:
		return fail(TooLong, "")
	}

	index, found := t.find(name)
	if !found {
		return fail(t.explainUnknown(name))
	}
	p := &t.Params[index]
	if !hasValue || written == "" {
		return fail(MissingValue, "")
	}
	if p.Values != nil {
		if value = slices.Index(p.Values, written); value < 0 {
			return fail(UnknownValue, nearest(written, len(p.Values), func(i int) string { return p.Values[i] }))
		}
		return index, value, nil
	}
	n, ok := parseInteger(written)
	if !ok {
		return fail(NotInteger, "")
	}
	if n != int64(p.Default) && (n < int64(p.Min) || n > int64(p.Max)) {
		return fail(OutOfRange, "")
	}
	return index, int(n), nil
}

func (t *table) explainUnknown(name string) (kind ErrorKind, suggestion string) {
	for _, r := range t.Retired {
		if r.Name == name && r.Successor == "" {
			return Removed, ""
		} else if r.Name == name {
			return Renamed, r.Successor
		}
	}
	return UnknownName, nearest(name, len(t.Params), func(i int) string {
		if t.Params[i].Hidden {
			return ""
		}
		return t.Params[i].Name
	})
}

// parseInteger reads decimal or 0x hexadecimal digits after an optional minus.
// What overflows 32 bits comes back outside them, and so outside every range.
func parseInteger(s string) (n int64, ok bool) {
	s, negative := strings.CutPrefix(s, "-")
	digits := "0123456789"
	if len(s) > 2 && s[0] == '0' && fold(s[1]) == 'x' {
		s, digits = s[2:], "0123456789abcdef"
	}
	for i := 0; i < len(s); i++ {
		digit := strings.IndexByte(digits, fold(s[i]))
		if digit < 0 {
			return 0, false
		}
		n = min(n*int64(len(digits))+int64(digit), math.MaxUint32)
	}
	if negative {
		n = -n
	}
	return n, s != ""
}

// parse hands each --param setting in args to set, and returns the rest.
func (t *table) parse(args []string, set func(string) error) ([]string, error) {
	var rest []string
	for i := 0; i < len(args); i++ {
		setting, joined := strings.CutPrefix(args[i], "--param=")
		switch {
		case joined:
		case args[i] == "--":
			return append(rest, args[i:]...), nil
		case args[i] != "--param":
			rest = append(rest, args[i])
			continue
		case i+1 == len(args):
			setting = ""
		default:
			i++
			setting = args[i]
		}
		if err := set(setting); err != nil {
			return nil, err
		}
	}
	return rest, nil
}

// format returns a value as it is written on the command line.
func (p *param) format(value int) string {
	if 0 <= value && value < len(p.Values) {
		return p.Values[value]
	}
	return strconv.Itoa(value)
}
