package parser

import (
	"strconv"

	"github.com/paramcat/paramcat/internal/runtime/numeral"
)

var boolKind = kind{name: BoolOption, parse: parseBool, format: formatBool}

func parseBool(o *optionRow, text string) (value, ErrorKind) {
	on, err := numeral.Truth(text)
	//paramcat:only go-flag
	if o.GoLiterals {
		on, err = strconv.ParseBool(text)
	}
	if err != nil {
		return value{}, NotBool
	}
	return value{Int: bitOf(on)}, accepted
}

func bitOf(on bool) int64 {
	if on {
		return 1
	}
	return 0
}

func formatBool(_ *optionRow, v value) string { return strconv.FormatBool(v.Int != 0) }
