package parser

import (
	"errors"
	"strconv"

	"github.com/paramcat/paramcat/internal/runtime/numeral"
)

var intKind = kind{name: IntOption, isNumber: true, parse: parseInteger, format: formatInteger}

var int64Kind = kind{name: Int64Option, isNumber: true, parse: parseInteger, format: formatInteger}

func parseInteger(o *optionRow, text string) (value, ErrorKind) {
	//paramcat:only go-flag
	if o.GoLiterals {
		return o.checkInteger(strconv.ParseInt(text, 0, 64))
	}
	//paramcat:only exponents
	if o.Exponents {
		return o.checkInteger(numeral.Scientific(text))
	}
	return o.checkInteger(numeral.Integer(text))
}

func (o *optionRow) checkInteger(n int64, err error) (value, ErrorKind) {
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return value{}, NotInteger
	}
	return o.checkRange(n, err == nil)
}

func formatInteger(_ *optionRow, v value) string { return strconv.FormatInt(v.Int, 10) }
