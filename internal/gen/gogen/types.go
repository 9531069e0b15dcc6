package gogen

import (
	"strconv"
	"strings"
	"time"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

type goType struct {
	name string
	// constants is the expression that numbers the choices, for a kind that
	// gets a type of its own.
	constants string
	// storage is the type that the parser sees, if that is another.
	storage string
	literal func(f *field, v parser.Value) string // for a default that is not zero
}

var types = map[catalog.KindName]goType{
	"int":      {name: "int", literal: integerLiteral},
	"int64":    {name: "int64", literal: integerLiteral},
	"count":    {name: "int", literal: integerLiteral},
	"size":     {name: "int64", literal: integerLiteral},
	"duration": {name: "time.Duration", storage: "int64", literal: durationLiteral},
	"float":    {name: "float64", literal: func(_ *field, v parser.Value) string { return floatLiteral(v.Float) }},
	"bool":     {name: "bool", literal: func(_ *field, v parser.Value) string { return strconv.FormatBool(v.Int != 0) }},
	"string":   {name: "string", literal: func(_ *field, v parser.Value) string { return strconv.Quote(v.Text) }},
	"list":     {name: "[]string", literal: func(*field, parser.Value) string { return "nil" }},
	"enum":     {name: "int", storage: "int", constants: "iota", literal: func(f *field, v parser.Value) string { return f.Constants[v.Int] }},
	"set":      {name: "int64", storage: "int64", constants: "1 << iota", literal: setLiteral},
}

func integerLiteral(_ *field, v parser.Value) string { return strconv.FormatInt(v.Int, 10) }

func durationLiteral(_ *field, v parser.Value) string {
	for _, unit := range []struct {
		name   string
		length time.Duration
	}{{"Hour", time.Hour}, {"Minute", time.Minute}, {"Second", time.Second}, {"Millisecond", time.Millisecond}} {
		if v.Int%int64(unit.length) == 0 {
			return strconv.FormatInt(v.Int/int64(unit.length), 10) + " * time." + unit.name
		}
	}
	return strconv.FormatInt(v.Int, 10)
}

func floatLiteral(x float64) string {
	return strings.Replace(strings.TrimPrefix(strconv.FormatFloat(x, 'g', -1, 64), "+"), "Inf", "infinity", 1)
}

func setLiteral(f *field, v parser.Value) string {
	var chosen []string
	for i, constant := range f.Constants {
		if v.Int&(1<<i) != 0 {
			chosen = append(chosen, constant)
		}
	}
	return strings.Join(chosen, " | ")
}
