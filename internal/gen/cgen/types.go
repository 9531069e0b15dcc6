package cgen

import "github.com/paramcat/paramcat/catalog"

// A cType is how C holds one kind.
type cType struct {
	name      string // "params" stands for the prefix
	constants bool   // its choices have names
	isEnum    bool   // and it is a type of its own
}

var types = map[catalog.KindName]cType{
	"int":    {name: "int"},
	"int64":  {name: "long long"},
	"float":  {name: "double"},
	"bool":   {name: "int"},
	"string": {name: "const char *"},
	"list":   {name: "struct params_string_list"},
	"enum":   {constants: true, isEnum: true},
	"set":    {name: "long long", constants: true},
}
