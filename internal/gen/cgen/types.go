package cgen

import (
	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

type cType struct {
	name      string // "params" stands for the prefix
	constants bool   // its choices have names
	isEnum    bool   // and it is a type of its own
	literal   func(f *field, v parser.Value) string
}

var types = map[catalog.KindName]cType{
	"int":      {name: "int", literal: integerLiteral},
	"int64":    {name: "long long", literal: integerLiteral},
	"count":    {name: "int", literal: integerLiteral},
	"size":     {name: "long long", literal: integerLiteral},
	"duration": {name: "long long", literal: integerLiteral},
	"float":    {name: "double", literal: func(_ *field, v parser.Value) string { return double(v.Float) }},
	"bool":     {name: "int", literal: integerLiteral},
	"string":   {name: "const char *", literal: func(_ *field, v parser.Value) string { return quote(v.Text) }},
	"list":     {name: "struct params_string_list", literal: func(*field, parser.Value) string { return "{0, {NULL}}" }},
	"enum":     {constants: true, isEnum: true, literal: func(f *field, v parser.Value) string { return f.Constants[v.Int] }},
	"set":      {name: "long long", constants: true, literal: integerLiteral},
}

func integerLiteral(_ *field, v parser.Value) string { return integer(v.Int) }
