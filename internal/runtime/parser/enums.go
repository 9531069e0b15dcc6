package parser

import (
	"slices"
	"strconv"
)

var enumKind = kind{name: EnumOption, parse: parseEnum, format: formatEnum}

func parseEnum(o *optionRow, text string) (value, ErrorKind) {
	//paramcat:only synonyms
	text = o.choiceFor(text)
	if index := slices.Index(o.Choices, text); index >= 0 {
		return value{Int: int64(index)}, accepted
	}
	return value{}, UnknownValue
}

// formatEnum gives "" for the value after the last choice, which means unset.
func formatEnum(o *optionRow, v value) string {
	switch count := int64(len(o.Choices)); {
	case v.Int == count:
		return ""
	case v.Int < 0 || v.Int > count:
		return strconv.FormatInt(v.Int, 10)
	default:
		return o.Choices[v.Int]
	}
}
