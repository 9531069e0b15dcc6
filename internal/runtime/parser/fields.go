package parser

import (
	"strings"
	"unsafe"
)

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

// fields reaches the fields of a struct Params by their offsets. A switch with
// a case for each would take the compiler minutes where there are thousands.
type fields struct {
	start   unsafe.Pointer
	origins []OptionOrigin
	held    []bool // for each preset, whether its conditions held after the last change
}

// A storage is the Go type of a field.
type storage uint8

const (
	inInt storage = iota
	inInt64
	inFloat
	inBool
	inString
	inList
)

func fieldOf[T int | int64 | float64 | bool | string | []string](f fields, o *option) *T {
	return (*T)(unsafe.Add(f.start, o.Offset))
}

// load returns a list with commas between its items.
func (f fields) load(o *option) value {
	var v value
	switch kinds[o.Kind].storage {
	case inInt:
		v.Int = int64(*fieldOf[int](f, o))
	case inInt64:
		v.Int = *fieldOf[int64](f, o)
	case inFloat:
		v.Float = *fieldOf[float64](f, o)
	case inBool:
		v = boolValue(*fieldOf[bool](f, o))
	case inString:
		v.Text = *fieldOf[string](f, o)
	case inList:
		v.Text = strings.Join(*fieldOf[[]string](f, o), ",")
	}
	return v
}

// store adds to a list.
func (f fields) store(o *option, v value) {
	switch kinds[o.Kind].storage {
	case inInt:
		*fieldOf[int](f, o) = int(v.Int)
	case inInt64:
		*fieldOf[int64](f, o) = v.Int
	case inFloat:
		*fieldOf[float64](f, o) = v.Float
	case inBool:
		*fieldOf[bool](f, o) = v.Int != 0
	case inString:
		*fieldOf[string](f, o) = v.Text
	case inList:
		list := fieldOf[[]string](f, o)
		*list = append(*list, v.Text)
	}
}

func (f fields) reset(o *option) {
	if o.Kind == ListOption {
		*fieldOf[[]string](f, o) = nil
		return
	}
	f.store(o, o.Default)
}
